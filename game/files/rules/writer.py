"""Rules as the text of a file, each key with what it means and what it takes."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

import msgspec
import yaml
from msgspec import inspect

from game.files.places import SCHEMA_NAME
from game.files.problems import printable
from game.files.reading.reader import Data, type_info
from game.files.reading.scalars import allowed, is_rows
from game.files.rules.schema import MODE_MEANING, bare, in_file_order
from game.sim.games import Rules

SCHEMA_LINE = f"# yaml-language-server: $schema={SCHEMA_NAME}\n"
"""Tells an editor where to find what the keys take."""

_COMMENT_COLUMN = 30
_DEFAULTS_NOTE = "A key that is not here takes its default; `gridbrawl check FILE` lists them all."


def rules_text(rules: Rules) -> str:
    """Every key."""
    return _text(rules, msgspec.to_builtins(rules))


def defaults_text(rules: Rules) -> str:
    """Every key, but as a comment if it follows from others: then those can be changed alone."""
    text = rules_text(rules)
    for key in rules.derived_keys:
        text = re.sub(rf"(?m)^( +)({key}: \S+)  ", r"\1# \2", text)
    return text


def changes_text(rules: Rules) -> str:
    """Only `mode`, `version`, `name` and what differs from the defaults."""
    return _text(rules, changed_keys(rules))


def file_text(rules: Rules) -> str:
    """A whole file for the player's folder: a challenge if the rules have one, or else a preset."""
    kind, top = ("challenge", "../") if rules.challenge else ("preset", "")
    schema = SCHEMA_LINE.replace(SCHEMA_NAME, top + SCHEMA_NAME)
    return f"{schema}# A {kind}. {_DEFAULTS_NOTE}\n\n{changes_text(rules)}"


def changed_keys(rules: Rules) -> Data:
    """The keys that `changes_text` writes."""
    data, defaults = msgspec.to_builtins(rules), rules.implied()
    if rules.arena.map:
        # A drawn map sets the size.
        del data["arena"]["width"], data["arena"]["height"]
    changes = _changes(data, defaults) | {"version": rules.version, "name": rules.name}
    if rules.challenge:
        changes["challenge"] = {"goal": rules.challenge.goal, **_chosen(rules.challenge)}
    return changes


def _chosen(value: Any) -> Any:
    """As plain data, without the keys that are at their defaults."""
    if isinstance(value, msgspec.Struct):
        keys = ((key, getattr(value, key.name)) for key in msgspec.structs.fields(value))
        return {key.name: _chosen(one) for key, one in keys if one != key.default}
    return tuple(map(_chosen, value)) if isinstance(value, tuple) else value


def _changes(data: Data, defaults: Data) -> Data:
    return {
        name: _changes(value, defaults.get(name) or {}) if isinstance(value, dict) else value
        for name, value in data.items()
        if value != defaults.get(name)
    }


def _text(rules: Rules, data: Data) -> str:
    lines = [
        _line("", "mode", rules.mode, MODE_MEANING),
        *_section(data, type_info(type(rules)), ""),
    ]
    return "\n".join(lines) + "\n"


def _section(data: Data, kind: inspect.Type, margin: str) -> Iterator[str]:
    if isinstance(kind, inspect.StructType):
        kinds = {field.encode_name: field.type for field in in_file_order(kind)}
    else:
        assert isinstance(kind, inspect.DictType)
        kinds = dict.fromkeys(data, kind.value_type)
    for name in filter(data.__contains__, kinds):
        value, (inner, comment) = data[name], _explained(kinds[name])
        if isinstance(value, dict):
            yield from [] if margin else [""]
            yield _line(margin, name, None, comment)
            yield from _section(value, inner, margin + "  ")
        elif value and is_rows(inner):
            yield f"{margin}{name}: |"
            yield from (f"{margin}  {row}" for row in value)
        elif value and isinstance(value, tuple) and isinstance(value[0], dict):
            yield _line(margin, name, None, comment)
            yield from (f"{margin}  - {_scalar(item)}" for item in value)
        else:
            yield _line(margin, name, value, comment)


def _explained(kind: inspect.Type) -> tuple[inspect.Type, str]:
    """The bare type, and the comment for a key of it."""
    if isinstance(kind, inspect.UnionType):
        kind = kind.types[0]
    if not isinstance(kind, inspect.Metadata):
        return kind, ""
    meaning, span = (kind.extra_json_schema or {}).get("description", ""), allowed(kind.type)
    is_fixed = isinstance(kind.type, inspect.IntType) and kind.type.ge == kind.type.le
    return bare(kind), f"{meaning} ({span})" if span and not is_fixed else meaning


def _line(margin: str, name: str, value: Any, comment: str) -> str:
    setting = f"{margin}{_scalar(name)}:" + ("" if value is None else f" {_scalar(value)}")
    return f"{setting:{_COMMENT_COLUMN - 1}} # {comment}" if comment else setting


def _item(value: object) -> str:
    """Within brackets, more signs have a meaning."""
    text = _scalar(value)
    is_plain = isinstance(value, str) and text == value
    return json.dumps(value) if is_plain and re.search(r"[][{},:?]", text) else text


def _scalar(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_item, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {_item(one)}" for name, one in value.items()) + "}"
    if isinstance(value, float):
        return f"{Decimal(repr(value)):f}".removesuffix(".0")
    return _dumped(value)


@lru_cache(maxsize=1024, typed=True)
def _dumped(value: object) -> str:
    """Cached, since PyYAML's writer is slow and the same keys come up in every file."""
    # As a list's item, so that PyYAML quotes what needs it and adds no end mark.
    # Text that is not ASCII is quoted, so that the reader's repairs leave it unchanged.
    style = '"' if isinstance(value, str) and not value.isascii() else None
    text = yaml.safe_dump([value], allow_unicode=True, width=10**6, default_style=style)[2:-1]
    # PyYAML leaves direction overrides as they are. Python's escapes are YAML's too.
    return printable(text)
