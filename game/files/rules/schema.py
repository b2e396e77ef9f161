"""The JSON Schema of a rules file, made from the rules' types. It is for editors.

It is draft 7, which they all read. Only a key with no default is required.
"""

import json
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from game.files.reading.reader import type_info
from game.files.reading.scalars import is_rows
from game.sim.games import RULES

Schema = dict[str, Any]

MODE_MEANING = "the game that these rules are for"


def bare(kind: inspect.Type) -> inspect.Type:
    """The type of a key's value when it has one."""
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            return bare(inner)
    return kind


def in_file_order(section: inspect.StructType) -> list[inspect.Field]:
    """A section's keys as a file lists them: single values first, then the sections within."""

    def is_group(field: inspect.Field) -> bool:
        return isinstance(bare(field.type), inspect.StructType | inspect.DictType)

    return sorted(section.fields, key=is_group)


def schema_text() -> str:
    return json.dumps(rules_schema(), indent=2) + "\n"


def rules_schema() -> Schema:
    games = {mode: {"$ref": f"#/definitions/{mode}"} for mode in RULES}
    # A file that names its game is judged as that game alone, which makes for plainer messages.
    choice: Schema = {"anyOf": list(games.values())}
    for mode, game in games.items():
        named = {"type": "object", "required": ["mode"], "properties": {"mode": {"const": mode}}}
        choice = {"if": named, "then": game, "else": choice}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Gridbrawl writes this file again whenever it differs. Do not edit it.",
        "title": "Gridbrawl rules",
        **choice,
        "definitions": {mode: _game(mode) for mode in RULES},
    }


def _game(mode: str) -> Schema:
    game = _key(type_info(RULES[mode]), msgspec.to_builtins(RULES[mode]()))
    named = {"description": MODE_MEANING, "enum": [mode]}
    return game | {"properties": {"mode": named} | game["properties"]}


def _key(kind: inspect.Type, default: Any, unit: str = "") -> Schema:
    match kind:
        case inspect.Metadata():
            unit = (kind.extra or {}).get("unit", "")
            return (kind.extra_json_schema or {}) | _key(kind.type, default, unit)
        case inspect.StructType():
            return _section(kind, default)
        case inspect.UnionType(types=(inner, inspect.NoneType())) if not is_rows(inner):
            present = _key(inner, default)
            kinds = [present["type"]] if isinstance(present["type"], str) else present["type"]
            return present | {"type": list(dict.fromkeys([*kinds, "null"]))}
        case inspect.DictType():
            return _roster(kind, default)
    default = list(default) if isinstance(default, tuple) else default
    return _value(kind, unit) | ({} if default is None else {"default": default})


def _section(kind: inspect.StructType, default: Schema | None) -> Schema:
    """With no `default`, it is a section that a file may leave out altogether."""
    required = {}
    if default is None:
        plain = (key for key in kind.fields if isinstance(key.default, int | str))
        default = {key.name: key.default for key in plain}
        if names := [key.name for key in kind.fields if key.required]:
            required = {"required": names}
    keys = {key.name: _key(key.type, default.get(key.name)) for key in in_file_order(kind)}
    section = {"type": ["object", "null"], "properties": keys, "additionalProperties": False}
    return section | required


def _roster(kind: inspect.DictType, stock: Schema) -> Schema:
    newcomer = _key(kind.value_type, {}) | {"type": "object", "required": ["ability"]}
    return {
        "type": ["object", "null"],
        "properties": {name: _key(kind.value_type, talent) for name, talent in stock.items()},
        "additionalProperties": newcomer,
        "propertyNames": _key(kind.key_type, None),
        "maxProperties": kind.max_length,
    }


def _value(kind: inspect.Type, unit: str) -> Schema:
    match kind:
        case inspect.IntType():
            return {"type": "integer", "minimum": kind.ge, "maximum": kind.le}
        case inspect.FloatType() if not unit:
            return {"type": "number", "minimum": kind.ge, "maximum": kind.le}
        case inspect.FloatType(ge=int(low), le=int() | float() as high):
            # The range applies only to a number, and the pattern only to text.
            not_zero = "(?=.*[1-9])" if low else ""
            return {
                "type": ["number", "string"],
                "minimum": low,
                "maximum": high,
                "pattern": f"^{not_zero}({'|'.join(_SPELLINGS[unit](high))})$",
                "patternErrorMessage": f"Must be from {low} to {high} {unit}.",
            }
        case inspect.BoolType():
            return {"type": "boolean"}
        case inspect.LiteralType():
            return {"enum": list(kind.values)}
        case inspect.StrType():
            # An editor takes `name: 2048` for a number, but the game reads it as text.
            return {"type": ["string", "number", "boolean"], "maxLength": kind.max_length}
        case inspect.UnionType(types=(inspect.VarTupleType(), inspect.NoneType())):
            return {"type": ["string", "array", "null"], "items": {"type": "string"}}
        case inspect.VarTupleType(item_type=inspect.LiteralType(values=names)):
            name = f"({'|'.join(map(str, names))})"
            return {
                "type": ["array", "string", "null"],
                "items": {"enum": list(names)},
                "maxItems": kind.max_length,
                "pattern": f"^{name}([, ]+{name})*$",
            }
        case inspect.VarTupleType():
            return {
                "type": "array" if kind.min_length else ["array", "null"],
                "items": _key(kind.item_type, None),
                "minItems": kind.min_length or 0,
                "maxItems": kind.max_length,
            }
        case inspect.TupleType(item_types=(first, *_) as items):
            size = len(items)
            return {"type": "array", "items": _key(first, None), "minItems": size, "maxItems": size}
    raise TypeError(f"The schema has no form for {kind}.")


def _percentages(high: float) -> Iterator[str]:
    yield f"{_up_to(high)} *(%|percent)"


def _times(high: float) -> Iterator[str]:
    minutes, seconds = divmod(int(high), 60)
    yield f"{_up_to(high)} *(s|secs?|seconds?)"
    if minutes:
        yield f"{_up_to(minutes)} *(mins?|minutes?)"
        yield f"{_below(minutes)}:[0-5][0-9]"
    yield f"0*{minutes}:(?=..$){_below(seconds + 1)}"


_SPELLINGS = {"percent": _percentages, "seconds": _times}
"""For each unit, patterns for its values up to a limit when the unit is written out."""


def _up_to(limit: float) -> str:
    """A pattern for the numbers from 0 to `limit`, fractions too. It is whole, or tenths of 1."""
    if 0 < limit < 1:
        tenths = round(limit * 10)
        return f"0+([.,]([0-{tenths - 1}][0-9]*|{tenths}0*))?"
    return f"({_below(int(limit))}([.,][0-9]+)?|{limit}([.,]0+)?)"


def _below(limit: int) -> str:
    """A pattern for the whole numbers below `limit`: shorter, or smaller at some digit."""
    digits = str(limit)
    shorter = [f"[0-9]{{1,{len(digits) - 1}}}"] if limit > 9 else []
    smaller = [
        f"{digits[:place]}[0-{int(digit) - 1}]" + "[0-9]" * (len(digits) - place - 1)
        for place, digit in enumerate(digits)
        if digit != "0"
    ]
    return f"0*({'|'.join(shorter + smaller)})"
