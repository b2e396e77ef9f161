"""The three pre-shared keys: an invite's, a password's and an open game's."""

import unicodedata
from functools import lru_cache
from hashlib import blake2s
from typing import Literal

from nacl.pwhash import argon2id

from game.net.sealed.noise import KEY_BYTES

Credential = Literal["open", "password", "invite"]

OPEN_KEY = bytes(KEY_BYTES)
"""Anyone may join, so this hides the traffic only from those who do no more than listen."""
SALT_BYTES = argon2id.SALTBYTES
_PASSES = 2
_MEMORY = 19 * 2**20


def invite_key(secret: bytes) -> bytes:
    return blake2s(secret, person=b"gb-key").digest()


def invite_hint(secret: bytes, connection: bytes) -> bytes:
    """Lets a host see that a knock is for another host's invite. It gives no secret away."""
    return blake2s(secret + connection, digest_size=4, person=b"gb-hint").digest()


@lru_cache(maxsize=2)
def password_key(password: str, salt: bytes) -> bytes:
    """Argon2id, so that every guess at a recorded handshake costs time and memory."""
    # Systems differ in whether an accented letter is typed as one character or as two.
    typed = unicodedata.normalize("NFC", password).encode("utf-8", "surrogatepass")
    return argon2id.kdf(KEY_BYTES, typed, salt, opslimit=_PASSES, memlimit=_MEMORY)
