"""The lockstep's own password check, which the sealed layer has replaced."""

from hashlib import blake2b
from hmac import compare_digest

from game.net.lockstep import Address as Address
from game.net.lockstep import Cookies
from game.net.sealed.host import GuessLimiter


def proof(password: str, cookie: bytes, token: bytes) -> bytes:
    secret = password.encode("utf-8", "surrogatepass")
    return blake2b(cookie + token + secret, digest_size=16, person=b"gridbrawl").digest()


class Authenticator(Cookies):
    def __init__(self, password: str) -> None:
        super().__init__()
        self.password, self._guesses = password, GuessLimiter()

    cookie = Cookies.issue

    def admits(
        self, offered: bytes, cookie: bytes, token: bytes, address: Address, now: float
    ) -> bool | None:
        """Whether a proof is right. None, without checking it, if the sender is rate-limited."""
        if not self.password:
            return True
        if not self._guesses.allows(address, now):
            return None
        if compare_digest(offered, proof(self.password, cookie, token)):
            return True
        if offered:
            self._guesses.count_wrong_guess(address, now)
        return False
