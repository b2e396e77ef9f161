"""A checksum of the state that stays the same when the state gains a field.

Replays store checksums, so a sum must never change for a match that plays the same. The sum is a
CRC-32 of the state as MessagePack, with each struct written as an array of:

1. its tag, if it has one;
2. the fields that it had in rules version 1, by position;
3. a map, by name, of each later field that differs from its default. An empty map is left out.

So a new field goes last and has a default that an old match never leaves. Once released, its name
and its default are part of the format. A match's `rules` are left out, so keys may be added too.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin
from zlib import crc32

from msgspec import NODEFAULT, Struct, msgpack
from msgspec.structs import FieldInfo, astuple, fields

_VERSION_1_FIELDS = {
    "Series": 7,
    "Seat": 4,
    "Result": 3,
    "Arena": 3,
    "Dice": 1,
    "ArrowsMatch": 9,
    "Fighter": 11,
    "Board": 9,
    "Team": 8,
    "Character": 14,
    "Step": 3,
    "Bomb": 3,
}
"""How many fields each struct had, by class name. Never add a row or change a count."""

_SCALARS = (int, str, bytes, bytearray, Enum, NoneType)
_encode = msgpack.Encoder().encode


def checksum(state: object) -> int:
    """The CRC of a series or a match, without its rules."""
    return crc32(_encode(_canonical(state)))


def _canonical(value: Any) -> Any:
    """The value as it is summed."""
    convert = _converter(value.__class__)
    return convert(value) if convert else value


@cache
def _converter(cls: type) -> Callable[[Any], Any] | None:
    """What gives this class's canonical form. None if its own encoding is that form."""
    if issubclass(cls, Struct):
        return _struct_converter(cls)
    if issubclass(cls, list | tuple):
        return lambda items: [None if item is None else _canonical(item) for item in items]
    if issubclass(cls, dict):
        return lambda table: {key: _canonical(item) for key, item in table.items()}
    return None


def _struct_converter(cls: type[Struct]) -> Callable[[Any], Any] | None:
    known = (_VERSION_1_FIELDS.get(base.__name__) for base in cls.__mro__)
    count = next(filter(None, known), 0)
    config, every = cls.__struct_config__, fields(cls)
    tag = [] if config.tag is None else [config.tag]
    old = list(enumerate(every[:count], len(tag)))
    omitted = [index for index, field in old if field.name == "rules"]
    # Chosen by type, so that a list of thousands of cells is not walked in Python.
    nested = [index for index, field in old if index not in omitted and _has_structs(field.type)]
    later = [
        (index, field.name, _default(field), _has_structs(field.type))
        for index, field in enumerate(every[count:], count)
        if field.name != "rules"
    ]
    defaults = tuple(_default(field) for field in every[count:])
    is_flat = not (tag or omitted or nested)
    if config.array_like and len(every) <= count and not (omitted or nested):
        return None

    def convert(struct: Struct) -> Sequence[Any]:
        values = astuple(struct)
        is_unchanged = values[count:] == defaults
        if is_flat and is_unchanged:
            return values[:count]
        row: list[Any] = [*tag, *values[:count]]
        for index in omitted:
            row[index] = None
        for index in nested:
            row[index] = _canonical(row[index])
        changed = not is_unchanged and {
            name: _canonical(value) if has_structs else value
            for index, name, default, has_structs in later
            if (value := values[index]) != default
        }
        return [*row, changed] if changed else row

    return convert


def _default(field: FieldInfo) -> object:
    """For a required field NODEFAULT, which no value equals."""
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _has_structs(annotation: Any) -> bool:
    """Whether a value of this type may be, or contain, a struct."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return False
    if origin is Annotated:
        return _has_structs(arguments[0])
    if arguments and not (isinstance(origin, type) and issubclass(origin, Struct)):
        return any(_has_structs(one) for one in arguments if one is not ...)
    return not (isinstance(annotation, type) and issubclass(annotation, _SCALARS))
