"""A number as people type it, in its key's unit."""

import re
from decimal import Decimal

from game.files.reading.spelling import normalized

_LONGEST = 400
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


def read_number(text: str, unit: str) -> Decimal | None:
    if len(text) > _LONGEST:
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
    if len(text) > _LONGEST or not (found := _THOUSANDS.fullmatch(normalized(text))):
        return None
    whole, mark, decimals, suffix = found.groups()
    large, small = whole + decimals + suffix, f"{whole}.{decimals}".rstrip("0").rstrip(".") + suffix
    if (amount := read_number(large, unit)) is None:
        return None
    # In YAML a point is a decimal point. Only a needless last zero casts doubt on that.
    in_doubt = mark == "," or (decimals.endswith("0") and amount <= most)
    return (large, small) if in_doubt else None


def _sum_of_terms(word: str, suffixes: dict[str, Decimal]) -> Decimal | None:
    """Of `90`, `90 s` or `1 min 30 s`."""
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
