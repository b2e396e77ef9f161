"""A rules file's meaning as one word that can be pasted into a chat: GridbrawlMap000…

The body is the format's version, the rules' version, and a zlib stream of every key as JSON. No key
is left to its default, so a code means the same after a default has changed. The versions are
inside the checksum, so a typo is never taken for a newer release.
"""

import json
import re
import struct
import zlib
from pathlib import Path

import msgspec

from game.checked_text import ALPHABET, Framing, as_symbols, letters_and_digits
from game.files.problems import FileError, file_error, problem_in
from game.files.reading.plain_text import MAX_BYTES, TOO_LARGE
from game.files.rules.loading import Loaded, load_rules
from game.sim.games import Rules
from game.sim.rules.history import as_of_version
from game.sim.snapshot import RULES_VERSION
from game.text import message, plural_message

CHAT_LIMIT = 2000
"""The most characters that a chat message is sure to take."""
FORMAT_VERSION = 1
PREFIX = "GridbrawlMap"
"""It has letters that the alphabet lacks, so it never occurs inside a code."""

_FRAMING = Framing(PREFIX, length_bytes=3)
_VERSIONS = struct.Struct("<BH")
_SOURCE = Path("The code")
"""What messages name in place of a file."""
_LAYOUT = re.compile(r"[\s>]+")
_START = re.compile(rf"{PREFIX}(?!\d{{16}})0[{ALPHABET}]{{15}}", re.IGNORECASE)
_LONG_RUN = re.compile(rf"[{ALPHABET}]{{64,}}")
_FEWEST_DIFFERENT = 24
"""A drawing has few different signs, and a part of a code has nearly all 32."""

_NO_CODE = message("there is none in this text; a map's code starts with {prefix}", prefix=PREFIX)
_NO_START = message("its start is missing; copy all of it, from {prefix} on", prefix=PREFIX)
_CUT = message("a part of it is missing; copy all of it again")
_DAMAGED = message("it has a typo, or a part of it is missing; copy all of it again")
_NEWER = message("it was made by a newer Gridbrawl; update the game to read it")


def share_code(rules: Rules) -> str:
    keys = json.dumps(msgspec.to_builtins(rules), separators=(",", ":")).encode()
    body = _VERSIONS.pack(FORMAT_VERSION, RULES_VERSION) + zlib.compress(keys, 9)
    return PREFIX + _FRAMING.symbols(body)


def looks_like_share_code(text: str) -> bool:
    """Also true of a damaged code, but not of a map, an invite or a path."""
    text = text[:MAX_BYTES]
    joined = _LAYOUT.sub("", text)
    return (
        bool(_START.search(joined))
        or any(len(set(run)) >= _FEWEST_DIFFERENT for run in _LONG_RUN.findall(joined))
        or any(map(_FRAMING.body, _after_prefixes(text)))
    )


def read_share_code(text: str) -> Loaded:
    """The rules of the one code in this text. Raises FileError."""
    rules_version, keys = _unpack(_body(text))
    try:
        rules, warnings = load_rules(_SOURCE, data=keys)
    except FileError as error:
        # A player cannot look a line up in a code.
        raise FileError(one._replace(line=None, text="") for one in error.problems) from None
    warnings = [str(problem_in(warning)._replace(line=None)) for warning in warnings]
    return Loaded(as_of_version(rules, rules_version), warnings)


def _after_prefixes(text: str) -> list[str]:
    """The symbols from each prefix to the next."""
    return [as_symbols(part) for part in letters_and_digits(text).split(PREFIX.upper())[1:]]


def _body(text: str) -> bytes:
    if len(text) > MAX_BYTES:
        raise file_error(_SOURCE, TOO_LARGE)
    parts = _after_prefixes(text)
    bodies = set(filter(None, map(_FRAMING.body, parts)))
    if len(bodies) == 1:
        return bodies.pop()
    if bodies:
        cause = plural_message(
            "this text holds {count} different one; copy one at a time",
            "this text holds {count} different ones; copy one at a time",
            len(bodies),
        )
        raise file_error(_SOURCE, cause)
    if starts := [part for part in parts if part.startswith("0")]:
        raise file_error(_SOURCE, _CUT if _FRAMING.is_cut_short(max(starts, key=len)) else _DAMAGED)
    if not looks_like_share_code(text):
        raise file_error(_SOURCE, _NO_CODE)
    raise file_error(_SOURCE, _DAMAGED if parts else _NO_START)


def _unpack(body: bytes) -> tuple[int, bytes]:
    """The rules' version, and the keys."""
    if body[0] > FORMAT_VERSION:
        raise file_error(_SOURCE, _NEWER)
    stream = zlib.decompressobj()
    try:
        _, rules_version = _VERSIONS.unpack_from(body)
        keys = stream.decompress(body[_VERSIONS.size :], MAX_BYTES + 1)
    except (struct.error, zlib.error):
        raise file_error(_SOURCE, _DAMAGED) from None
    if rules_version > RULES_VERSION:
        raise file_error(_SOURCE, _NEWER)
    if not stream.eof:
        raise file_error(_SOURCE, TOO_LARGE if len(keys) > MAX_BYTES else _DAMAGED)
    return rules_version, keys
