"""One value's text, read as what its key's type and unit say that it is."""

import re
import unicodedata
from decimal import Decimal
from math import inf

from msgspec import inspect

from game.files.problems import excerpt
from game.files.reading.spelling import folded, meant, nearest, normalized
from game.text import joined, message, one_of, plural_message

_LONGEST_NUMBER = 400
"""Room for any float, written out in full."""
_AMOUNT = r"(?:\d+(?:[.,]\d+|\.)?|[.,]\d+)(?:e[-+]?\d{1,3})?"
_TERM = re.compile(rf"({_AMOUNT}) ?([a-z%]*) ?", re.ASCII)
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:[.,]\d+)?)(?: ?min)?", re.ASCII)
_THOUSANDS = re.compile(r"\+?([1-9]\d{0,2})([.,])(\d{3})(?!\d)(.*)", re.ASCII)
_TIMES = {
    "ms msec millisecond milliseconds": "0.001",
    "s sec secs second seconds": "1",
    "m min mins minute minutes": "60",
    "h hr hrs hour hours": "3600",
}
# For each unit, what may follow a number and how much that is.
_SUFFIXES = {
    "": {},
    "percent": {"%": Decimal(1), "percent": Decimal(1)},
    "seconds": {
        word: Decimal(factor) for words, factor in _TIMES.items() for word in words.split()
    },
}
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
        given = repr(excerpt(text))
        # Translators: {wanted} is a phrase such as "a whole number from 1 to 9".
        cause = message("must be {wanted}, not {given}", wanted=wanted(kind, unit), given=given)
        if isinstance(kind, inspect.LiteralType) and (word := nearest(text, map(str, kind.values))):
            cause = joined([cause, message("did you mean {word}?", word=word)], "; ")
        raise ScalarError(cause)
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
    """What a key of this type takes, as a noun phrase."""
    match kind:
        case inspect.IntType(ge=low, le=high):
            return message("a whole number from {low} to {high}", low=low, high=high)
        case inspect.FloatType(ge=low, le=high) if unit == "seconds":
            return message("a number from {low} to {high} seconds", low=low, high=high)
        case inspect.FloatType(ge=low, le=high) if unit == "percent":
            return message("a number from {low} to {high} percent", low=low, high=high)
        case inspect.FloatType(ge=low, le=high):
            return message("a number from {low} to {high}", low=low, high=high)
        case inspect.StrType(min_length=low, max_length=int(most)):
            return message(
                "one line of text, of {low} to {most} characters", low=low or 0, most=most
            )
        case inspect.StrType():
            return message("one line of text")
        case inspect.TupleType(item_types=items):
            return plural_message(
                "a list of {count} value in [brackets]",
                "a list of {count} values in [brackets]",
                len(items),
            )
        case inspect.VarTupleType() if is_names(kind):
            return message("a list of any of {choices}", choices=allowed(kind.item_type))
        case inspect.VarTupleType():
            return message("a list")
        case inspect.StructType(fields=(first, *_), tag_field=None):
            return message("a group of `key: value` lines, such as `{key}`", key=first.encode_name)
    return allowed(kind) or message("a group of `key: value` lines")


def allowed(kind: inspect.Type) -> str:
    """A type's range or its choices, if it has any, as a rules file's comments give them."""
    match kind:
        case inspect.IntType() | inspect.FloatType():
            return f"{kind.ge} to {kind.le}"
        case inspect.LiteralType():
            return one_of(map(str, kind.values))
        case inspect.VarTupleType() if is_names(kind):
            return f"any of {allowed(kind.item_type)}"
        case inspect.BoolType():
            return one_of(("true", "false"))
    return ""


def _number(text: str, kind: inspect.IntType | inspect.FloatType, unit: str) -> float | None:
    least, most = -inf if kind.ge is None else kind.ge, inf if kind.le is None else kind.le
    if readings := two_readings(text, unit, most):
        raise ScalarError(
            message(
                "{given} could mean {readings}; write the one you mean, as {wanted}",
                given=text,
                readings=one_of(readings),
                wanted=wanted(kind, unit),
            )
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


def read_number(text: str, unit: str) -> Decimal | None:
    """A number as people type it, in its key's unit."""
    if len(text) > _LONGEST_NUMBER:
        return None
    word = " ".join(normalized(text).lower().split())
    if unit == "seconds" and (clock := _CLOCK.fullmatch(word)):
        hours, minutes, seconds = map(_decimal, clock.groups("0"))
        return (hours * 60 + minutes) * 60 + seconds
    sign = -1 if word.startswith("-") else 1
    amount = _sum_of_terms(word[1:] if word.startswith(("+", "-")) else word, _SUFFIXES[unit])
    return amount and sign * amount


def two_readings(text: str, unit: str, most: float) -> tuple[str, str] | None:
    """Both meanings of a number such as `1,000`, whose mark may be for thousands or decimals."""
    if len(text) > _LONGEST_NUMBER or not (found := _THOUSANDS.fullmatch(normalized(text))):
        return None
    whole, mark, decimals, suffix = found.groups()
    large, small = whole + decimals + suffix, f"{whole}.{decimals}".rstrip("0").rstrip(".") + suffix
    if (amount := read_number(large, unit)) is None:
        return None
    # A point is taken as a decimal point, unless a last zero suggests thousands, as in 1.000.
    in_doubt = mark == "," or (decimals.endswith("0") and amount <= most)
    return (large, small) if in_doubt else None


def _sum_of_terms(word: str, suffixes: dict[str, Decimal]) -> Decimal | None:
    """The value of a text such as `90`, `90 s` or `1 min 30 s`."""
    if _TERM.sub("", word) or not (terms := _TERM.findall(word)):
        return None
    if len(terms) == 1 and not terms[0][1]:
        return _decimal(terms[0][0])
    factors = [suffixes.get(suffix, Decimal(0)) for _, suffix in terms]
    if not all(factors) or factors != sorted(set(factors), reverse=True):
        return None
    amounts = (_decimal(amount) * suffixes[suffix] for amount, suffix in terms)
    return sum(amounts, Decimal(0))


def _decimal(digits: str) -> Decimal:
    return Decimal(digits.replace(",", "."))
