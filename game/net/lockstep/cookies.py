"""Address cookies: a host stores nothing for a sender until it has echoed one."""

from collections.abc import Hashable
from hashlib import blake2b
from hmac import compare_digest
from secrets import token_bytes

Address = tuple[Hashable, ...]
"""As a socket gives it: the machine first, then the port. A layer may add parts after those."""

_COOKIE_BYTES = 8
_COOKIE_SECONDS = 30


class Cookies:
    def __init__(self) -> None:
        self._key = token_bytes(32)

    def issue(self, address: Address, now: float) -> bytes:
        """Only whoever receives datagrams at this address can echo it."""
        facts = ascii((address[:2], int(now // _COOKIE_SECONDS))).encode()
        return blake2b(facts, digest_size=_COOKIE_BYTES, key=self._key).digest()

    def is_fresh(self, cookie: bytes, address: Address, now: float) -> bool:
        return any(
            compare_digest(cookie, self.issue(address, now - age)) for age in (0, _COOKIE_SECONDS)
        )
