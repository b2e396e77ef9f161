"""One value's text, read as what its key's type and unit say that it is."""

import unicodedata
from math import inf

from msgspec import inspect

from game.files.problems import either, excerpt
from game.files.reading.numbers import read_number, two_readings
from game.files.reading.spelling import folded, meant, nearest

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class ScalarError(Exception):
    """The text is not a value that its key takes."""


def read_scalar(text: str, kind: inspect.Type, unit: str) -> object:
    value: object = None
    match kind:
        case inspect.IntType() | inspect.FloatType():
            value = _number(text.strip(), kind, unit)
        case inspect.BoolType():
            value = _TRUTH.get(folded(text))
        case inspect.LiteralType():
            value = meant(text, map(str, kind.values))
        case inspect.StrType():
            value = _text(text, kind)
    if value is None:
        close = isinstance(kind, inspect.LiteralType) and nearest(text, map(str, kind.values))
        advice = f"; did you mean {close}?" if close else ""
        raise ScalarError(f"must be {wanted(kind, unit)}, not {excerpt(text)!r}{advice}")
    return value


def is_names(kind: inspect.Type) -> bool:
    """Whether this is a list of choices, which may also be written on one line."""
    return isinstance(kind, inspect.VarTupleType) and isinstance(
        kind.item_type, inspect.LiteralType
    )


def is_rows(kind: inspect.Type) -> bool:
    """Whether this is a list of free text, which may also be written as a block."""
    return isinstance(kind, inspect.VarTupleType) and kind.item_type == inspect.StrType()


def wanted(kind: inspect.Type, unit: str = "") -> str:
    """What a key of this type takes, to follow "must be"."""
    match kind:
        case inspect.IntType():
            return f"a whole number from {allowed(kind)}"
        case inspect.FloatType():
            return f"a number from {allowed(kind)} {unit}".rstrip()
        case inspect.StrType(max_length=int(most)):
            return f"one line of text, of {kind.min_length or 0} to {most} characters"
        case inspect.StrType():
            return "one line of text"
        case inspect.TupleType():
            return f"a list of {len(kind.item_types)} values in [brackets]"
        case inspect.VarTupleType():
            return f"a list of {allowed(kind)}" if is_names(kind) else "a list"
    return allowed(kind) or "a group of `key: value` lines"


def allowed(kind: inspect.Type) -> str:
    """A type's range or its choices, if it has any."""
    match kind:
        case inspect.IntType() | inspect.FloatType():
            return f"{kind.ge} to {kind.le}"
        case inspect.LiteralType():
            return either(map(str, kind.values))
        case inspect.VarTupleType() if is_names(kind):
            return f"any of {allowed(kind.item_type)}"
        case inspect.BoolType():
            return "true or false"
    return ""


def _number(text: str, kind: inspect.IntType | inspect.FloatType, unit: str) -> float | None:
    least, most = -inf if kind.ge is None else kind.ge, inf if kind.le is None else kind.le
    if readings := two_readings(text, unit, most):
        raise ScalarError(
            f"{text} could mean {either(readings)}; write the one you mean, as {wanted(kind, unit)}"
        )
    value = read_number(text, unit)
    if value is None or not least <= value <= most:
        return None
    if isinstance(kind, inspect.FloatType):
        return float(value)
    return int(value) if value == int(value) else None


def _text(text: str, kind: inspect.StrType) -> str | None:
    fits = (kind.min_length or 0) <= len(text) <= (kind.max_length or len(text))
    controls = (unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") for sign in text)
    return text if fits and not any(controls) else None
