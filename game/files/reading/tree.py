"""YAML text as a tree of nodes, built within limits so that a small file cannot ask for much work.

No node is given a type here, so `no` stays a word until a key says what it is.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.files.reading.plain_text import MAX_BYTES
from game.text import message

MAX_DEPTH = 20
MAX_VALUES = 30_000
"""Counted with every alias expanded. Each line of a block is one."""

TOO_DEEP = message("this is nested more than {most} levels deep", most=MAX_DEPTH)
TOO_MANY = message("the file unfolds to more than {most:,} values", most=MAX_VALUES)
NOTHING = ScalarNode("null", "")

_NULLS = ("", "~", "null", "Null", "NULL")
_TAGS = {
    f"tag:yaml.org,2002:{name}"
    for name in ("str", "int", "float", "bool", "null", "seq", "map", "merge")
}
"""The tags of plain data, which PyYAML writes in some styles. They are accepted and ignored."""
_TAG_DIRECTIVE = re.compile("^%TAG", re.MULTILINE)
_DECIMALS = re.compile(r"\d+ ?[a-zA-Z%]*")


class TreeError(Exception):
    """Well-formed YAML that is not read."""

    def __init__(self, line: int | None, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def line_of(node: Any) -> int:
    return int(node.start_mark.line) + 1


def is_empty(node: Node) -> bool:
    return node.tag == NOTHING.tag


def compose(text: str) -> Node:
    """Raises TreeError, or PyYAML's MarkedYAMLError."""
    # Refused before parsing, because libyaml takes quadratic time over many %TAG lines.
    if directive := _TAG_DIRECTIVE.search(text):
        raise TreeError(text.count("\n", 0, directive.start()) + 1, message("tags are not read"))
    # libyaml parses, for its speed. Its composer would recurse with no limit.
    events = yaml.parse(text, yaml.CSafeLoader)
    composer = _Composer(events)
    found: Node = NOTHING
    for start in events:
        if isinstance(start, yaml.DocumentStartEvent):
            node = composer.node(next(events), 0)
            if not (is_empty(found) or is_empty(node)):
                cause = message("a file holds one document; remove this ---")
                raise TreeError(line_of(start), cause)
            found = found if is_empty(node) else node
    return found


class _Composer:
    """Builds nodes from parser events, and counts their size with aliases expanded."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._values = self._characters = 0
        self._anchors: dict[str, tuple[Node, int, int]] = {}

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                cause = message("text that starts with * needs quotes, unless it names an &anchor")
                raise TreeError(line_of(event), cause)
            node, values, characters = self._anchors[str(event.anchor)]
            self._count(event, values, characters)
            return node
        if event.tag and event.tag not in _TAGS:
            cause = message("text that starts with ! needs quotes; tags are not read")
            raise TreeError(line_of(event), cause)
        values, characters = self._values, self._characters
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event)
        else:
            node = self._group(event, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values, self._characters - characters
        return node

    def _scalar(self, event: Any) -> ScalarNode:
        text, style = event.value, event.style
        self._count(event, 1 + text.count("\n"), len(text))
        if event.anchor and not (text or style):
            raise TreeError(line_of(event), message("text that starts with & needs quotes"))
        is_null = event.tag.endswith(":null") if event.tag else not style and text in _NULLS
        tag = NOTHING.tag if is_null else ""
        return ScalarNode(tag, text, event.start_mark, event.end_mark, style)

    def _group(self, event: Any, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise TreeError(line_of(event), TOO_DEEP)
        self._count(event, 1, 0)
        nodes = []
        while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
            nodes.append(self.node(inner, depth))
        marks: tuple[Any, Any] = event.start_mark, inner.end_mark
        if isinstance(event, yaml.SequenceStartEvent):
            return SequenceNode("", nodes, *marks, event.flow_style)
        return MappingNode("", _paired(nodes), *marks, event.flow_style)

    def _count(self, event: yaml.Event, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES:
            raise TreeError(line_of(event), TOO_MANY)
        if self._characters > MAX_BYTES:
            cause = message("the file unfolds to more than {size} MB", size=MAX_BYTES // 10**6)
            raise TreeError(line_of(event), cause)


def _paired(nodes: list[Node]) -> list[tuple[Node, Node]]:
    pairs: list[tuple[Node, Node]] = []
    for label, value in zip(nodes[::2], nodes[1::2], strict=True):
        if pairs and is_empty(value) and _is_cut_at_a_comma(pairs[-1][1], label):
            key, whole = pairs.pop()
            number = ScalarNode(
                "", f"{whole.value},{label.value}", whole.start_mark, label.end_mark
            )
            pairs.append((key, number))
        else:
            pairs.append((label, value))
    return pairs


def _is_cut_at_a_comma(whole: Node, decimals: Node) -> bool:
    """To YAML, `{seconds: 0,5}` is 0 seconds and a key called 5."""
    match whole.value, decimals.value:
        case str(before), str(after) if before.isdecimal() and _DECIMALS.fullmatch(after):
            return bool(decimals.start_mark.index == whole.end_mark.index + 1)
    return False
