"""The handshake and the cipher, against the `noiseprotocol` package."""

from random import Random

import pytest
from noise.connection import NoiseConnection

from game.net.sealed.cipher import COUNTER_BYTES, Cipher
from game.net.sealed.noise import PROTOCOL_NAME, Handshake

KEY = bytes(range(32))


def reference(*, initiates, key=KEY):
    other = NoiseConnection.from_name(PROTOCOL_NAME)
    other.set_psks(psk=key)
    other.set_prologue(b"prologue")
    other.set_as_initiator() if initiates else other.set_as_responder()
    other.start_handshake()
    return other


@pytest.mark.parametrize("initiates", [True, False])
def test_it_agrees_with_another_implementation_in_either_role(initiates):
    ours, theirs = Handshake(KEY, b"prologue"), reference(initiates=not initiates)
    if initiates:
        assert theirs.read_message(ours.write(b"first")) == b"first"
        assert ours.read(bytes(theirs.write_message(b"second"))) == b"second"
    else:
        assert ours.read(bytes(theirs.write_message(b"first"))) == b"first"
        assert theirs.read_message(ours.write(b"second")) == b"second"
    cipher = Cipher(*ours.split()[:: 1 if initiates else -1])
    for counter in range(300):
        [sealed] = cipher.seal(b"ours %d" % counter)
        assert theirs.decrypt(sealed[COUNTER_BYTES:]) == b"ours %d" % counter
        assert cipher.open(sealed[:COUNTER_BYTES] + theirs.encrypt(b"theirs")) == b"theirs"


def test_another_key_or_prologue_fails():
    message = bytes(reference(initiates=True).write_message(b""))
    assert Handshake(bytes(32), b"prologue").read(message) is None
    assert Handshake(KEY, b"other").read(message) is None


def test_a_bad_response_does_not_spoil_the_handshake():
    ours, theirs = Handshake(KEY, b"prologue"), reference(initiates=False)
    theirs.read_message(ours.write(b""))
    response = bytes(theirs.write_message(b"ok"))
    for bad in b"", response[:40], bytes(len(response)), response[:-1] + bytes([response[-1] ^ 1]):
        assert ours.read(bad) is None
    assert ours.read(response) == b"ok"


def test_each_datagram_opens_once_in_any_order_and_a_very_old_one_not_at_all():
    sender, receiver = Cipher(KEY, b""), Cipher(b"", KEY)
    oldest, *sent = (sender.seal(b"%d" % number)[0] for number in range(600))
    for start in range(0, 600, 200):
        batch = sent[start : start + 200] * 2
        Random(start).shuffle(batch)
        opened = [plain for data in batch if (plain := receiver.open(data))]
        assert len(opened) == len(set(opened)) == len(batch) // 2
    assert receiver.open(oldest) is None


def test_no_changed_bit_opens_or_moves_the_window():
    sender, receiver = Cipher(KEY, b""), Cipher(b"", KEY)
    [data] = sender.seal(b"plain")
    for bit in range(8 * len(data)):
        changed = int.from_bytes(data, "big") ^ 1 << bit
        assert receiver.open(changed.to_bytes(len(data), "big")) is None
    assert receiver.open(data) == b"plain"
