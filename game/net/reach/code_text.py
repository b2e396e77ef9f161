"""Bytes as text that survives a chat program: GBI-4G0ZK-…, in Crockford's base 32.

After the prefix come a length, the body and a CRC-32. The length says where the code ends, so
whatever is not a letter or a digit can be ignored, and so can the words around it.
"""

import re
import unicodedata
from base64 import b32decode, b32encode
from contextlib import suppress
from typing import Literal
from zlib import crc32

Prefix = Literal["GBI", "GBR"]

_STANDARD = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_TO_ALPHABET = str.maketrans(_STANDARD, _ALPHABET)
_FROM_ALPHABET = str.maketrans(_ALPHABET, _STANDARD)
_LOOK_ALIKES = str.maketrans("OILU", "011V")
_GROUP = 5
_CHECKSUM_BYTES = 4
_MOST_READ = 20_000
_START = re.compile(r"(?<![A-Z0-9])GB[I1LR]-\W*[A-Z0-9]{5}-")
_GROUPS = re.compile(r"(?:[A-Z0-9]{4,6}-\s*){5}")
_DOMAIN = re.compile(r"[A-Z0-9-]+(?:\.[A-Z0-9-]+)+(?::[0-9]+)?")


class CutShortError(ValueError):
    """The text ends before the code does."""


def write(prefix: Prefix, body: bytes) -> str:
    symbols = _symbols(prefix, body)
    return "-".join([prefix, *(symbols[at : at + _GROUP] for at in range(0, len(symbols), _GROUP))])


def bodies(prefix: Prefix, text: str) -> list[bytes]:
    """Those of the whole codes in the text."""
    found = []
    for symbols in _after(prefix, text):
        with suppress(ValueError):
            body = _decode(symbols[: _length(symbols)])[1:-_CHECKSUM_BYTES]
            if symbols.startswith(_symbols(prefix, body)):
                found.append(body)
    return found


def resembles_code(text: str) -> bool:
    """Also true of a damaged code, but not of a host's name."""
    plain = _plain(text)
    return bool(_START.search(plain) or _GROUPS.search(plain)) and not _DOMAIN.fullmatch(plain)


def is_cut_short(prefix: Prefix, text: str) -> bool:
    return any(len(rest) < 2 or len(rest) < _length(rest) for rest in _after(prefix, text))


def _symbols(prefix: Prefix, body: bytes) -> str:
    data = bytes([len(body)]) + body
    data += crc32(prefix.encode() + data).to_bytes(_CHECKSUM_BYTES)
    return b32encode(data).decode().rstrip("=").translate(_TO_ALPHABET)


def _decode(symbols: str) -> bytes:
    return b32decode(symbols.translate(_FROM_ALPHABET) + "=" * (-len(symbols) % 8))


def _length(symbols: str) -> int:
    """How many symbols the code that starts with these has."""
    bits = 8 * (1 + _decode(symbols[:2].ljust(2, "0"))[0] + _CHECKSUM_BYTES)
    return -(-bits // 5)


def _after(prefix: Prefix, text: str) -> list[str]:
    """The symbols that follow each occurrence of the prefix."""
    symbols = re.sub("[^A-Z0-9]", "", _plain(text)).translate(_LOOK_ALIKES)
    starts = re.finditer(prefix.translate(_LOOK_ALIKES), symbols)
    return [symbols[start.end() :] for start in starts]


def _plain(text: str) -> str:
    signs = unicodedata.normalize("NFKC", text[-_MOST_READ:]).upper().strip()
    return "".join("-" if unicodedata.category(sign) == "Pd" else sign for sign in signs)
