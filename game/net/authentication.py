"""Checks on a new client, made before the host stores anything: a cookie and the password."""

from collections.abc import Callable, Hashable
from hashlib import blake2b
from hmac import compare_digest
from secrets import token_bytes

Address = tuple[Hashable, ...]
"""As a socket gives it: the machine first, then the port. A layer may add parts after those."""

_COOKIE_BYTES = 8
_COOKIE_SECONDS = 30
_FREE_GUESSES = 5
_SECONDS_A_GUESS = 1.0


def proof(password: str, cookie: bytes, token: bytes) -> bytes:
    """Shows that one knows the password, to this host and at this time, without sending it."""
    secret = password.encode("utf-8", "surrogatepass")
    return blake2b(cookie + token + secret, digest_size=16, person=b"gridbrawl").digest()


class Authenticator:
    """Issues and checks address cookies, checks password proofs, and rate-limits wrong guesses."""

    def __init__(self, password: str) -> None:
        self.password = password
        self.is_vouched_for: Callable[[Address], bool] = lambda address: False
        """Whether a layer below has already checked that the sender may join."""
        self._key = token_bytes(32)
        # Rate-limit buckets, chosen by a keyed hash of the IP address, so memory use is fixed.
        self._penalty_until = [float("-inf")] * 256

    def cookie(self, address: Address, now: float) -> bytes:
        """Only whoever receives datagrams at this address can echo it."""
        return self._sign(address[:2], int(now // _COOKIE_SECONDS))

    def is_fresh(self, cookie: bytes, address: Address, now: float) -> bool:
        return any(
            compare_digest(cookie, self.cookie(address, now - age)) for age in (0, _COOKIE_SECONDS)
        )

    def admits(
        self, offered: bytes, cookie: bytes, token: bytes, address: Address, now: float
    ) -> bool | None:
        """Whether a proof is right. None, without checking it, if the sender is rate-limited."""
        if not self.password or self.is_vouched_for(address):
            return True
        if not self.may_guess(address, now):
            return None
        if compare_digest(offered, proof(self.password, cookie, token)):
            return True
        if offered:
            self.count_wrong_guess(address, now)
        return False

    def may_guess(self, address: Address, now: float) -> bool:
        penalty = self._penalty_until[self._sign(address[0])[0]] - now
        return penalty < _FREE_GUESSES * _SECONDS_A_GUESS

    def count_wrong_guess(self, address: Address, now: float) -> None:
        bucket = self._sign(address[0])[0]
        self._penalty_until[bucket] = max(self._penalty_until[bucket], now) + _SECONDS_A_GUESS

    def _sign(self, *facts: object) -> bytes:
        return blake2b(ascii(facts).encode(), digest_size=_COOKIE_BYTES, key=self._key).digest()
