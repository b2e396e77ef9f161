"""What a host does about strangers, and a client about a bad host."""

import zlib

import pytest
from msgspec.structs import replace

from game.net.lockstep import wire
from game.net.lockstep.wire import Challenge, Chunk, Frames, Goodbye, Inputs, Refusal
from game.party.guest import JoinRequest
from game.sim.frame import ACTION, IDLE, Frame, Join
from game.sim.snapshot import MAX_SNAPSHOT, snapshot
from tests.net.hosting import STRANGER, Table, hello, tag_of


def test_a_cookie_is_good_for_one_address_and_for_a_minute_at_most():
    table = Table()
    greeting = hello(cookie=table.cookie())
    assert isinstance(table.say(greeting, ("stranger", 10)), Challenge)
    table.run(60)
    assert isinstance(table.say(greeting), Challenge)
    assert not table.host.connections
    table.say(hello(cookie=table.cookie()))
    assert list(table.host.connections) == [b"stranger"]


def test_a_new_address_is_not_obeyed_or_sent_frames_before_it_echoes_a_cookie():
    table = Table()
    ann, _ = table.pair()
    token, tick = ann.client.token, table.series.tick
    shots = Inputs(token, 1, tick, tick, bytes([ACTION] * 20), 0, ())
    assert isinstance(table.say(shots), Challenge)
    table.say(Goodbye(token))
    table.say(hello(token=token))
    assert STRANGER not in [address for _, address in table.party_host.update(table.host.due)]
    table.run(1)
    assert {frame.inputs[0] for frame in table.frames[tick:]} == {IDLE}


def test_players_who_share_an_address_are_told_apart_by_their_tokens():
    table = Table()
    ann, bob = table.join(JoinRequest("Ann"), keys=lambda: ACTION), table.join(JoinRequest("Bob"))
    bob.address = ann.address
    table.run(1)
    assert table.say(Goodbye(tag_of(ann) + bytes(6)), ann.address) is None
    table.run(1)
    assert table.frames[-1].inputs[:2] == bytes([ACTION, IDLE])
    assert table.in_step(ann, bob)


def test_a_late_copy_of_a_greeting_seats_no_ghost():
    table = Table()
    greeting = hello(cookie=table.cookie())
    for message in greeting, Goodbye(b"stranger"), greeting:
        table.say(message)
    assert not table.host.connections


def test_names_are_cut_and_stripped_on_both_sides():
    table = Table()
    table.enter("\x1b\ud800" + "A" * 99)
    table.say(hello(cookie=table.cookie(), name="\x00E\nve\u202e\x1b"))
    table.run(0.1)
    assert table.names() == ["A" * 16, "Eve"]


def test_a_client_drops_a_frame_that_seats_a_name_with_control_characters():
    table = Table()
    ann = table.enter("Ann")
    tick = ann.client.series.tick
    for name in "\x1b[2J", "Eve":
        frames = [Frame(bytes(8), (Join(1, name),))]
        table.tell(ann, Frames(tag_of(ann), tick, 0, 0, 0, 0, 0, frames))
    assert ann.client.series.seats[1].name == "Eve"


def test_a_client_ignores_what_is_tagged_for_another():
    table = Table()
    ann = table.enter()
    table.tell(ann, Refusal(bytes(byte ^ 1 for byte in tag_of(ann)), "closed"))
    assert ann.client.ending is None


def packed(change=lambda series: None, mode="paint"):
    table = Table(mode)
    table.pair()
    change(table.series)
    return zlib.compress(snapshot(table.series))


def widen(series):
    rules = series.rules
    series.match.rules = replace(rules, arena=replace(rules.arena, width=5000))


@pytest.mark.parametrize(
    ("make", "seat", "ending"),
    [
        pytest.param(packed, 1, None, id="sound"),
        pytest.param(packed, 2, "bad_snapshot", id="no such seat"),
        pytest.param(lambda: b"junk", 0, "bad_snapshot", id="not compressed"),
        pytest.param(lambda: packed()[:-30], 0, "bad_snapshot", id="cut short"),
        pytest.param(lambda: zlib.compress(bytes(20 * MAX_SNAPSHOT)), 0, "bad_snapshot", id="vast"),
        pytest.param(lambda: packed(widen), 0, "bad_snapshot", id="rules out of bounds"),
        pytest.param(
            lambda: packed(lambda series: setattr(series.seats[0], "name", "\x1b[2J")),
            0,
            "bad_snapshot",
            id="control characters",
        ),
    ],
)
def test_a_snapshot_is_checked_before_it_is_played(make, seat, ending):
    table, data = Table(), make()
    peer = table.join(JoinRequest(mode="paint"))
    starts = range(0, len(data), wire.CHUNK_BYTES)
    for index, start in enumerate(starts):
        piece = data[start : start + wire.CHUNK_BYTES]
        table.tell(peer, Chunk(tag_of(peer), 0, (seat,), index, len(starts), piece))
    assert (peer.client.ending, peer.client.series is None) == (ending, ending is not None)


def test_a_client_cannot_make_the_host_pack_a_snapshot_every_tick():
    table = Table()
    ann = table.enter()
    for request in range(1, 41):
        table.say(wire.Want(ann.client.token, request, b""), ann.address)
        table.run(0.05)
    assert 1 <= table.host.repairs <= 8


def test_nothing_longer_than_508_bytes_is_read():
    spare = 508 - len(wire.encode(hello(padding=bytes(300)))) + 300
    longest = hello(padding=bytes(spare))
    assert (len(wire.encode(longest)), wire.decode(wire.encode(longest))) == (508, longest)
    assert wire.decode(wire.encode(hello(padding=bytes(spare + 1)))) is None
