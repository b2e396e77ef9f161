"""Changing one key of a YAML text in place. Comments, layout and the other keys stay as they are.

Keys match as the reader matches them, so `max_lives` finds `Max Lives`. Each edit is read back,
and refused unless that key alone has changed.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.files.reading.spelling import folded
from game.files.reading.tree import TreeError, compose, is_empty

KeyPath = Sequence[str]
"""Such as `("arena", "map")`."""

_COMMENT_AFTER_KEY = re.compile(r" *:(?: +[|>][-+\d]*)?([ \t]+#.*)")
_COMMA = re.compile(r"\s*, *")
_BARE_KEY = re.compile(r"[^\W\d][\w-]*")


class EditError(Exception):
    """The text is not valid YAML, or the edit would change more than its key."""


def with_value(text: str, path: KeyPath, value: object) -> str:
    """Set a key, adding the groups that it needs. Raises EditError.

    Text that ends in a line feed is written as a `|` block, except inside braces.
    """
    group, pair, rest = _find(text, path)
    for name in reversed(rest[1:]):
        value = {name: value}
    edited = _replaced(text, group, pair, value) if pair else _added(text, group, rest[0], value)
    above = path[: len(path) - len(rest) + 1]
    return _checked(text, edited, above, _plain(_root(f"- {one_line(value)}").value[0]))


def with_rows(text: str, path: KeyPath, rows: Sequence[str]) -> str:
    """Set a key of a group to rows of text, in the form that it has. Raises EditError."""
    group, pair, rest = _find(text, path)
    block = "".join(f"{row}\n" for row in rows)
    if len(rest) > 1:
        if group.flow_style:
            return with_rows(with_value(text, path[:-1], {}), path, rows)
        value = _Group({path[-1]: block})
        edited = (
            _replaced(text, group, pair, value) if pair else _added(text, group, rest[0], value)
        )
        return _checked(text, edited, path[:-1], {folded(path[-1]): block[:-1]})
    old: Any = pair[1] if pair else None
    if isinstance(old, SequenceNode) and old.value:
        return _checked(text, _with_items(text, old, rows), path, list(rows))
    if isinstance(old, ScalarNode) and old.style == "|" and old.value.strip():
        start = text.index("\n", _offset(text, old.start_mark))
        margin = re.compile(r"\s*\n( *)").match(text, start)
        assert margin
        lines = f"\n{margin[1]}".join(rows)
        edited = text[: margin.end()] + lines + text[_end(text, old) :]
        return _checked(
            text, edited, path, old.value.rstrip("\n").replace(old.value.strip(), block[:-1])
        )
    return with_value(text, path, list(rows) if group.flow_style else block)


def without(text: str, path: KeyPath) -> str:
    """Delete a key, if it is there. Raises EditError."""
    group, pair, rest = _find(text, path)
    if not pair or len(rest) > 1:
        return text
    start, end = _offset(text, pair[0].start_mark), _end(text, pair[1])
    before, after = text[:start], text[end:]
    if not group.flow_style:
        remark, _, below = after.partition("\n")
        edited = before + after.lstrip() if remark.strip() else before.rstrip(" ") + below
    elif comma := _COMMA.match(after):
        edited = before + after[comma.end() :]
    else:
        edited = before.rstrip(" ").removesuffix(",") + after
    return _checked(text, edited, path, None)


def one_line(value: object) -> str:
    """A value in flow style. Text is always in quotes, so that no reader takes it for more."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(k)}: {one_line(v)}" for k, v in value.items()) + "}"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(one_line, value)) + "]"
    style = '"' if isinstance(value, str) else None
    return yaml.safe_dump([value], allow_unicode=True, default_style=style, width=10**7)[2:-1]


class _Group(dict[str, str]):
    """Keys to be written below their group's key, and not in braces."""


def _with_items(text: str, items: SequenceNode, rows: Sequence[str]) -> str:
    """Change a list item by item, so that the comments among them stay."""
    spans = [(_offset(text, item.start_mark), _end(text, item)) for item in items.value]
    start, end = spans[-1]
    lead = text[text.rfind("\n", 0, start) + 1 : start]
    quote = "'" if items.value[0].style == "'" else '"'
    written = [f"{quote}{row}{quote}" for row in rows]
    if items.flow_style:
        gap = ", " if lead.strip() else f",\n{lead}"
    else:
        gap, end = f"\n{lead}", (text + "\n").index("\n", end)
    text = text[:end] + "".join(gap + row for row in written[len(spans) :]) + text[end:]
    for number, (start, end) in reversed(list(enumerate(spans))):
        if number >= len(rows):
            between = text[spans[number - 1][1] : start]
            kept = between.rpartition("\n")[0] if "#" in between else ""
            if kept and items.flow_style:
                kept = re.sub(r"^\s*,", "", kept) + "\n" + lead
            elif "\n" in between and re.match(r",? +#", text[end:]):
                kept += "\n"
            text = text[: spans[number - 1][1]] + kept + text[end:]
        elif items.value[number].value != rows[number]:
            text = text[:start] + written[number] + text[end:]
    return text


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else one_line(name)


def _root(text: str) -> Node:
    try:
        root = compose(text)
    except (TreeError, yaml.YAMLError) as error:
        raise EditError(str(error)) from None
    return MappingNode("", []) if is_empty(root) else root


def _find(text: str, path: KeyPath) -> tuple[MappingNode, tuple[Node, Node] | None, KeyPath]:
    """The deepest group on the path, its entry for the next key, and the path from that key on."""
    group = _root(text)
    if not isinstance(group, MappingNode):
        raise EditError("the text is not a group of keys")
    while True:
        pairs = {_name(label): (label, value) for label, value in reversed(group.value)}
        pair = pairs.get(folded(path[0]))
        if not pair and "<<" in pairs:
            raise EditError(f"{path[0]} may come from another group, by <<")
        if not (pair and path[1:] and isinstance(pair[1], MappingNode)):
            return group, pair, path
        group, path = pair[1], path[1:]


def _replaced(text: str, group: MappingNode, pair: tuple[Node, Node], value: object) -> str:
    label, old = pair
    start, end = _offset(text, label.end_mark), _end(text, old)
    head, rows = _written(value, group, label.start_mark.column)
    remark, line_end, below = text[end:].partition("\n")
    if kept := _COMMENT_AFTER_KEY.match(text, start, end):
        remark = kept[1] + remark
    gap = re.match(r" *: +(?=[^\s#])", text[start:end])
    colon = ":" if not head else gap[0] if gap else ": "
    return f"{text[:start]}{colon}{head}{remark}{rows}{line_end}{below}"


def _added(text: str, group: MappingNode, name: str, value: object) -> str:
    column = group.value[0][0].start_mark.column if group.value else 0
    head, rows = _written(value, group, column)
    is_json = group.flow_style and re.match(r'\s*\{\s*"', text)
    entry = f"{one_line(name) if is_json else _key(name)}:{head and ' '}{head}{rows}"
    if group.flow_style:
        at = _end(text, group.value[-1][1]) if group.value else _end(text, group) - 1
        return f"{text[:at]}{', ' if group.value else ''}{entry}{text[at:]}"
    if text and not text.endswith("\n"):
        text += "\n"
    at = text.index("\n", _end(text, group)) + 1 if group.value else len(text)
    return f"{text[:at]}{' ' * column}{entry}\n{text[at:]}"


def _written(value: object, group: MappingNode, column: int) -> tuple[str, str]:
    """What goes on the key's line, and what goes below it."""
    if isinstance(value, _Group):
        entries = ((name, *_written(inner, group, column + 2)) for name, inner in value.items())
        return "", "".join(
            f"\n{' ' * column}  {name}: {head}{rows}" for name, head, rows in entries
        )
    if group.flow_style or not (isinstance(value, str) and re.fullmatch(r"(\S.*\n)+", value)):
        return one_line(value), ""
    return "|", "".join(f"\n{' ' * column}  {row}" for row in value[:-1].split("\n"))


def _offset(text: str, mark: Any) -> int:
    return sum(len(line) + 1 for line in text.split("\n")[: mark.line]) + int(mark.column)


def _end(text: str, node: Any) -> int:
    """Just after a value's last sign. A block's own mark lies beyond the comments below it."""
    while not (isinstance(node, ScalarNode) or node.flow_style):
        node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
    return len(text[: _offset(text, node.end_mark)].rstrip())


def _name(label: Node) -> str:
    return folded(label.value) if isinstance(label, ScalarNode) else repr(_plain(label))


def _plain(node: Node) -> Any:
    """What a node says. A key with nothing under it is the same as an empty group.

    The line feeds that end a block are left out, since a key that is added below can change them.
    """
    if isinstance(node, ScalarNode):
        return node.value.rstrip("\n") if node.value or node.style else {}
    if isinstance(node, MappingNode):
        return {_name(label): _plain(value) for label, value in reversed(node.value)}
    return [_plain(item) for item in node.value]


def _checked(text: str, edited: str, path: KeyPath, value: object) -> str:
    """The edited text, if it differs only in having this value there, or for None no key."""
    group = expected = _plain(_root(text))
    *above, name = map(folded, path)
    for step in above:
        group = group[step]
    group[name] = value
    if value is None:
        del group[name]
    if _plain(_root(edited)) != expected:
        raise EditError(f"{'.'.join(path)} cannot be changed alone")
    return edited
