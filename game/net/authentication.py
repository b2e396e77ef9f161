"""What a stranger must show before the host keeps anything about it: a cookie and the password."""

from collections.abc import Hashable
from hashlib import blake2b
from hmac import compare_digest
from secrets import token_bytes

Address = tuple[Hashable, ...]
"""As a socket gives it: the machine first, then the port."""

_COOKIE_BYTES = 8
_COOKIE_SECONDS = 30
_FREE_GUESSES = 5
_SECONDS_A_GUESS = 1.0


def proof(password: str, cookie: bytes, token: bytes) -> bytes:
    """Shows that one knows the password, to this host and at this time, without sending it."""
    secret = password.encode("utf-8", "surrogatepass")
    return blake2b(cookie + token + secret, digest_size=16, person=b"gridbrawl").digest()


class Authenticator:
    def __init__(self, password: str) -> None:
        self.password = password
        self._key = token_bytes(32)
        # Machines share these by a keyed hash, so a crowd of guessers takes no more memory.
        self._guessed_until = [float("-inf")] * 256

    def cookie(self, address: Address, now: float) -> bytes:
        """Only whoever receives datagrams at this address can echo it."""
        return self._sign(address, int(now // _COOKIE_SECONDS))

    def is_fresh(self, cookie: bytes, address: Address, now: float) -> bool:
        return any(
            compare_digest(cookie, self.cookie(address, now - age)) for age in (0, _COOKIE_SECONDS)
        )

    def admits(
        self, offered: bytes, cookie: bytes, token: bytes, address: Address, now: float
    ) -> bool | None:
        """Whether a proof is right. None, with no hint, for a machine that guesses too fast."""
        if not self.password:
            return True
        machine = self._sign(address[0])[0]
        owed_until = max(self._guessed_until[machine], now)
        if owed_until - now >= _FREE_GUESSES * _SECONDS_A_GUESS:
            return None
        if compare_digest(offered, proof(self.password, cookie, token)):
            return True
        if offered:
            self._guessed_until[machine] = owed_until + _SECONDS_A_GUESS
        return False

    def _sign(self, *facts: object) -> bytes:
        return blake2b(ascii(facts).encode(), digest_size=_COOKIE_BYTES, key=self._key).digest()
