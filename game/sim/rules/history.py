"""Gives the rules of an old replay the old behaviour for keys that were added since.

A key whose default changes play says when it came, and which value plays as before:

    sprint_seconds: Annotated[float, seconds(10, "how long"), added_in(2, before=0.0)] = 1.5

A rules file that leaves the key out gets 1.5. A replay of rules version 1 gets 0.
"""

from typing import Any, TypeVar, cast

from msgspec import Meta, Struct, inspect
from msgspec.structs import replace

T = TypeVar("T")


def added_in(rules_version: int, *, before: object) -> Meta:
    """Marks a key, which needs a default, as new in this version. Older replays get `before`."""
    return Meta(extra={"added_in": (rules_version, before)})


def as_of_version(rules: T, rules_version: int) -> T:
    """These rules, with each key that is newer than this version at its `before` value."""
    return cast("T", _with_old_values(rules, rules_version))


def history_of(kind: inspect.Type) -> tuple[int, object] | None:
    """The arguments of `added_in`, if a key of this type has it."""
    if isinstance(kind, inspect.UnionType):
        return next(filter(None, map(history_of, kind.types)), None)
    return (kind.extra or {}).get("added_in") if isinstance(kind, inspect.Metadata) else None


def _with_old_values(value: Any, rules_version: int) -> Any:
    if isinstance(value, dict):
        return {name: _with_old_values(item, rules_version) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(_with_old_values(item, rules_version) for item in value)
    if not isinstance(value, Struct):
        return value
    changes = {}
    for field in cast("inspect.StructType", inspect.type_info(type(value))).fields:
        version, before = history_of(field.type) or (0, None)
        if version > rules_version:
            changes[field.name] = before
        else:
            changes[field.name] = _with_old_values(getattr(value, field.name), rules_version)
    return replace(value, **changes)
