"""The handshake Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s, by revision 34 of the Noise specification.

-> psk, e
<- e, ee
"""

import hmac
from copy import copy
from hashlib import blake2s
from secrets import token_bytes

from nacl import bindings
from nacl.exceptions import CryptoError

PROTOCOL_NAME = b"Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s"
KEY_BYTES = 32
MAC_BYTES = 16


def encrypt(key: bytes, counter: int, associated: bytes, plain: bytes) -> bytes:
    return bindings.crypto_aead_chacha20poly1305_ietf_encrypt(
        plain, associated, _nonce(counter), key
    )


def decrypt(key: bytes, counter: int, associated: bytes, sealed: bytes) -> bytes | None:
    """None unless it is authentic."""
    if len(sealed) < MAC_BYTES:
        return None
    try:
        return bindings.crypto_aead_chacha20poly1305_ietf_decrypt(
            sealed, associated, _nonce(counter), key
        )
    except CryptoError:
        return None


class Handshake:
    """Either side. The initiator writes and then reads, and the responder the reverse."""

    def __init__(self, shared_key: bytes, prologue: bytes) -> None:
        self._private = token_bytes(KEY_BYTES)
        self._remote = b""
        self._has_written = False
        self._chain = self._hash = blake2s(PROTOCOL_NAME).digest()
        self._mix_hash(prologue)
        self._chain, hashed, self._key = _derive(self._chain, shared_key, 3)
        self._mix_hash(hashed)

    def write(self, payload: bytes) -> bytes | None:
        """None if the other side's key is not a usable one."""
        public = bindings.crypto_scalarmult_base(self._private)
        self._has_written = True
        if not self._mix_ephemeral(public):
            return None
        sealed = encrypt(self._key, 0, self._hash, payload)
        self._mix_hash(sealed)
        return public + sealed

    def read(self, message: bytes) -> bytes | None:
        """The payload. A message that is not authentic gives None, and changes nothing."""
        trial, sealed = copy(self), message[KEY_BYTES:]
        trial._remote = message[:KEY_BYTES]
        if not (sealed and trial._mix_ephemeral(trial._remote)):
            return None
        if (payload := decrypt(trial._key, 0, trial._hash, sealed)) is not None:
            trial._mix_hash(sealed)
            vars(self).update(vars(trial))
        return payload

    def split(self) -> tuple[bytes, bytes]:
        """After both messages: the initiator's key for sending, and the responder's."""
        initiators, responders = _derive(self._chain, b"", 2)
        return initiators, responders

    def _mix_ephemeral(self, public: bytes) -> bool:
        """The token `e`, and in the second message `ee`."""
        self._mix_hash(public)
        self._chain, self._key = _derive(self._chain, public, 2)
        if self._has_written and self._remote:
            try:
                shared = bindings.crypto_scalarmult(self._private, self._remote)
            except CryptoError:
                return False
            self._chain, self._key = _derive(self._chain, shared, 2)
        return True

    def _mix_hash(self, data: bytes) -> None:
        self._hash = blake2s(self._hash + data).digest()


def _derive(chain: bytes, material: bytes, count: int) -> list[bytes]:
    """HKDF."""
    key, outputs = hmac.new(chain, material, blake2s).digest(), [b""]
    for number in range(1, count + 1):
        outputs.append(hmac.new(key, outputs[-1] + bytes([number]), blake2s).digest())
    return outputs[1:]


def _nonce(counter: int) -> bytes:
    return bytes(4) + counter.to_bytes(8, "little")
