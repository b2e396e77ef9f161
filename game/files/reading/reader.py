"""The one reader of files that people write. A msgspec type says what a file may hold.

Reading has three stages. `plain_text` decodes the bytes. `document` parses them into a tree of
untyped nodes that know their lines, and offers repaired readings if the text has typing mistakes.
This module then walks the type and the tree side by side. The key's type decides what a text
means, not YAML's own guess: so `no` can be a name, and `1:30` can be 90 seconds.

The walk goes on past a mistake, so that one reading finds them all, each with its line. The result
is plain data with only the keys that the file sets: the caller can see what was left out, and
`msgspec.convert` then fills in the defaults.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any

from msgspec import UNSET, inspect
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.files.problems import MAX_PROBLEMS, FileError, Problem, excerpt
from game.files.reading.comments import lost_row, lost_tag
from game.files.reading.document import Document
from game.files.reading.hints import hint, keys_of
from game.files.reading.scalars import (
    ScalarError,
    is_names,
    is_rows,
    read_number,
    read_scalar,
    wanted,
)
from game.files.reading.spelling import folded, meant, normalized
from game.files.reading.tree import is_empty, line_of
from game.sim.grid import MIN_SIDE
from game.text import joined, message

Data = dict[str, Any]
type_info = cache(inspect.type_info)
"""msgspec takes longer to describe a game's rules than the reader takes to read a file."""

_NEEDS_A_BAR = message(
    "write `map: |` and the rows below it, indented; without the |, # starts a comment"
)
_LOST_ROW = message(
    "YAML takes this row for a comment; put the rows below `map: |`, "
    "all indented alike and further than `map`, or put each row of a list in quotes"
)
_NO_ROWS = message(
    "has no rows; put them below `map: |`, all indented alike and further than `map`"
)
_SIGNS = message("draw floor as . (not as a space) and walls as #")
_NAME = re.compile(r"[^\s,;\u3001]+")
_CURLY_QUOTES = ("\u201c", "\u201d", "\u201e", "\u2018", "\u2019", "\u00ab", "\u00bb")


class Reader:
    """Reads one document against a type, and collects its problems and warnings.

    In its private methods, UNSET stands for a value that is wrong or left out.
    """

    def __init__(
        self,
        document: Document,
        partial: Collection[type] = (),
        other_games: Mapping[str, Collection[str]] | None = None,
    ) -> None:
        """`partial` names the sections whose missing keys the caller will fill in.

        `other_games` has the keys of each game that this file is not read for.
        """
        self.document = document
        self.problems = list(document.typos)
        self.warnings = list(document.warnings)
        self.unknown_keys = 0
        self._partial = partial
        self._other_games = other_games or {}
        self._keys: Collection[str] = ()
        self._lines: dict[str, int] = {}

    def read(self, shape: type) -> Data:
        """The keys that the file sets. Raises FileError with every mistake against the type."""
        data = self.gather(shape)
        self.stop_if_wrong()
        return data

    def gather(self, shape: type) -> Data:
        """The keys that the file sets validly, for a caller that has more mistakes to look for."""
        self._keys = all_keys(shape)
        return self._value(self.document.root, type_info(shape), "") or {}

    def problem(self, key: str, cause: str) -> Problem:
        """A problem with a key, at its line, or else at that of the nearest key around it."""
        around = key
        while around and around not in self._lines:
            around = around.rpartition(".")[0]
        return self.document.problem(self._lines.get(around), key, cause)

    def object_to(self, key: str, cause: str) -> None:
        self._add_problem(self.problem(key, cause))

    def warn(self, key: str, cause: str) -> None:
        self.warnings.append(self.problem(key, cause))

    def sets(self, key: str) -> bool:
        return key in self._lines

    def is_wrong(self, key: str) -> bool:
        return any(problem.key == key for problem in self.problems)

    def stop_if_wrong(self) -> None:
        if self.problems:
            raise FileError(self.problems)

    def _value(self, node: Node, kind: inspect.Type, key: str, unit: str = "") -> Any:
        is_group = isinstance(node, MappingNode) or is_empty(node)
        match kind:
            case inspect.Metadata():
                return self._value(node, kind.type, key, (kind.extra or {}).get("unit", ""))
            case inspect.UnionType():
                return self._optional(node, kind, key, unit)
            case inspect.StructType() if is_group:
                return self._section(node, kind, key)
            case inspect.DictType() if is_group:
                return self._table(node, kind, key)
            case inspect.VarTupleType() if is_rows(kind) and not isinstance(node, MappingNode):
                return self._rows(node, kind, key)
            case inspect.VarTupleType() if is_names(kind) and not is_group:
                return self._list(_one_name_each(node), kind, key)
            case inspect.VarTupleType() if isinstance(node, SequenceNode) or is_empty(node):
                return self._list(node, kind, key)
            case inspect.TupleType() if isinstance(node, SequenceNode):
                if len(node.value) == len(kind.item_types):
                    return self._items(node.value, kind.item_types, key)
            case inspect.StrType() if isinstance(node, ScalarNode):
                return self._text(node, kind, key)
            case _ if key and isinstance(node, ScalarNode) and not is_empty(node):
                return self._scalar(node.value, kind, key, unit)
        self._report_at(line_of(node), key, _must_be(wanted(kind, unit), is_empty(node)))
        return UNSET

    def _scalar(self, text: str, kind: inspect.Type, key: str, unit: str = "") -> object:
        try:
            value = read_scalar(text, kind, unit)
        except ScalarError as error:
            self.object_to(key, str(error))
            return UNSET
        if unit == "percent" and (bare := read_number(text, "")) and bare < 1:
            share = f"{float(bare * 100):g}"
            cause = message(
                "is read as {given}%; write {share} for {share}%, or {given}% to keep it",
                given=bare,
                share=share,
            )
            self.warn(key, cause)
        return value

    def _text(self, node: ScalarNode, kind: inspect.StrType, key: str) -> object:
        if is_empty(node):
            text = ""
        else:
            text = node.value.strip("\n") if node.style in ("|", ">") else node.value
        if tag := excerpt(lost_tag(self.document, node)):
            cause = message(
                "{tag} starts a comment; put the text in quotes, or a space after the #", tag=tag
            )
            self.warn(key, cause)
        if not node.style and node.end_mark.line > node.start_mark.line:
            whole = repr(excerpt(text))
            self.warn(key, message("takes in the indented line below, and is {text}", text=whole))
        if not node.style and text.startswith(_CURLY_QUOTES) and text.endswith(_CURLY_QUOTES):
            self.warn(key, message("keeps its curly quotes; only straight ones are YAML's own"))
        return UNSET if is_empty(node) else self._scalar(text, kind, key)

    def _optional(self, node: Node, kind: inspect.UnionType, key: str, unit: str) -> Any:
        (present,) = (one for one in kind.types if not isinstance(one, inspect.NoneType))
        if is_empty(node) and not is_rows(present):
            return None
        value = self._value(node, present, key, unit)
        return None if is_empty(node) else value

    def _section(self, node: Node, kind: inspect.StructType, key: str) -> Data:
        kinds = {field.encode_name: field.type for field in kind.fields}
        if kind.tag_field:
            kinds[kind.tag_field] = inspect.LiteralType((str(kind.tag),))
        data = {}
        for name, value, inner in self._pairs(node, key, kinds):
            if name not in kinds:
                self.unknown_keys += 1
                advice = hint(name, kinds, self._keys, self._other_games)
                self.object_to(inner, message("unknown key; {advice}", advice=advice))
                continue
            if name == "version":
                self._refuse_if_newer(value, kinds[name], inner)
            data[name] = self._value(value, kinds[name], inner)
        for field in () if kind.cls in self._partial else kind.fields:
            if field.required and field.encode_name not in data:
                self.object_to(key, message("needs the key {key}", key=field.encode_name))
        return {name: value for name, value in data.items() if value is not UNSET}

    def _refuse_if_newer(self, node: Node, kind: inspect.Type, key: str) -> None:
        """Report only this, because whatever else seems wrong may be right in the newer format."""
        match kind, node.value:
            case inspect.Metadata(type=inspect.IntType(le=int(newest))), str(text):
                if text.isdecimal() and float(text) > newest:
                    cause = message(
                        "this file needs a newer Gridbrawl; this one reads version {version}",
                        version=newest,
                    )
                    self.problems = [self.problem(key, cause)]
                    self.stop_if_wrong()

    def _table(self, node: Node, kind: inspect.DictType, key: str) -> dict[object, Any]:
        table = {}
        for name, value, inner in self._pairs(node, key):
            if isinstance(value, ScalarNode) and meant(name, keys_of(kind.value_type)):
                cause = message("belongs under a name; indent it further than that name")
                self.object_to(inner, cause)
            else:
                label = self._scalar(name, kind.key_type, inner)
                table[label] = self._value(value, kind.value_type, inner)
        return {name: value for name, value in table.items() if UNSET not in (name, value)}

    def _pairs(
        self, node: Node, key: str, known: Collection[str] = ()
    ) -> Iterator[tuple[str, Node, str]]:
        """Each name of a group, once and in its known spelling, with its value and its full key."""
        spellings = {folded(name): name for name in known}
        for letters, (label, value) in self._entries(node, key).items():
            name = spellings.get(letters, label.value.strip())
            inner = _within(key, name)
            self._lines[inner] = line_of(label)
            yield name, value, inner

    def _entries(self, node: Node, key: str) -> dict[str, tuple[Node, Node]]:
        """A group's own keys, and those merged in with `<<`, by their folded names."""
        entries: dict[str, tuple[Node, Node]] = {}
        for label, value in () if is_empty(node) else node.value:
            if not isinstance(label, ScalarNode):
                self._report_at(line_of(label), key, message("a key must be a word"))
            elif (letters := folded(label.value)) in entries:
                first = line_of(entries[letters][0])
                cause = message("is given twice, here and on line {line}; keep one", line=first)
                self._report_at(line_of(label), _within(key, label.value), cause)
            else:
                entries[letters] = label, value
        # In quotes, << is a name like any other.
        if "<<" in entries and not getattr(entries["<<"][0], "style", ""):
            label, value = entries.pop("<<")
            for group in value.value if isinstance(value, SequenceNode) else [value]:
                if isinstance(group, MappingNode):
                    entries = self._entries(group, key) | entries
                else:
                    cause = message("<< takes a group, as in `<<: *name`")
                    self._report_at(line_of(label), key, cause)
        return entries

    def _list(self, node: Node, kind: inspect.VarTupleType, key: str) -> Any:
        nodes = [] if is_empty(node) else node.value
        least, most = kind.min_length or 0, kind.max_length or len(nodes)
        if not least <= len(nodes) <= most:
            # Translators: how many items a list must have.
            size = least if least == most else message("{low} to {high}", low=least, high=most)
            self.object_to(
                key, message("must list {size}, not {given}", size=size, given=len(nodes))
            )
        return self._items(nodes, [kind.item_type] * len(nodes), key)

    def _items(self, nodes: list[Node], kinds: Collection[inspect.Type], key: str) -> Any:
        items = []
        for number, (node, kind) in enumerate(zip(nodes, kinds, strict=True), 1):
            inner = f"{key}.{number}"
            self._lines[inner] = line_of(node)
            items.append(self._value(node, kind, inner))
            if items[-1] is UNSET and not self.is_wrong(inner):
                self.object_to(inner, _must_be(wanted(kind), is_missing=True))
        return UNSET if UNSET in items else items

    def _rows(self, node: Node, kind: inspect.VarTupleType, key: str) -> Any:
        if isinstance(node, SequenceNode):
            texts = [row.value for row in node.value if isinstance(row, ScalarNode)]
        elif is_empty(node):
            texts = []
        elif getattr(node, "style", "") == "|" or "\n" in node.value.strip():
            texts = node.value.split("\n")
        else:
            self.object_to(key, _NEEDS_A_BAR)
            return UNSET
        if key.rpartition(".")[2] == "map" and self._lacks_rows(node, texts, key):
            return UNSET
        if isinstance(node, SequenceNode):
            rows = self._list(node, kind, key)
            return rows and [normalized(row) for row in rows]
        drawn = [place for place, text in enumerate(texts) if text.strip()]
        places = range(drawn[0], drawn[-1] + 1) if drawn else ()
        for number, place in enumerate(places, 1):
            # Only in a | block is each row a line of the file.
            below = 1 + place if getattr(node, "style", "") == "|" else 0
            self._lines[f"{key}.{number}"] = line_of(node) + below
        return [normalized(texts[place]) for place in places]

    def _lacks_rows(self, node: Node, texts: list[str], key: str) -> bool:
        """Whether a map has no rows, or is faulty because one became a comment.

        Where the file works without that row, this only warns.
        """
        widths = [len(row) for text in texts if (row := normalized(text))]
        has_gaps = isinstance(node, SequenceNode) and len(widths) < len(texts)
        is_sound = len(set(widths)) == 1 and len(widths) >= MIN_SIDE and not has_gaps
        line = lost_row(self.document, self._lines[key], node, widths[0] if is_sound else 0)
        if is_sound or is_empty(node):
            if line:
                self.warnings.append(self.document.problem(line, key, _LOST_ROW))
            return False
        if line:
            self._report_at(line, key, _LOST_ROW if widths else joined([_LOST_ROW, _SIGNS], "; "))
        elif not widths:
            self.object_to(key, joined([_NO_ROWS, _SIGNS], "; "))
        return bool(line or not widths)

    def _report_at(self, line: int, key: str, cause: str) -> None:
        self._add_problem(self.document.problem(line, key, cause))

    def _add_problem(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) >= MAX_PROBLEMS:
            self.stop_if_wrong()


@cache
def all_keys(shape: type, under: str = "") -> tuple[str, ...]:
    return tuple(keys_of(type_info(shape), under))


def _must_be(kind: str, is_missing: bool) -> str:
    if is_missing:
        return message("has no value; it must be {wanted}", wanted=kind)
    return message("must be {wanted}", wanted=kind)


def _within(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name


def _one_name_each(node: Node) -> Node:
    """Turn the text `shield, speed` into the list `[shield, speed]`."""
    if not isinstance(node, ScalarNode):
        return node
    marks = node.start_mark, node.end_mark
    names = [name for name in _NAME.findall(normalized(node.value)) if name not in ("and", "-")]
    return SequenceNode("", [ScalarNode("", name, *marks) for name in names], *marks)
