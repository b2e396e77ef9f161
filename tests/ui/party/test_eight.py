"""Eight people at one machine, on keys, pads and phones."""

import pytest
from pyglet.window import key

from game.net.udp import ServerSocket
from game.party.messages import WantSeat
from game.sim.grid import LEFT, RIGHT
from game.ui.controls.devices import Device
from game.ui.controls.keymap import Signal
from game.ui.phones.seating import seat_phone
from game.ui.starting.local import open_party
from tests.ui.party.test_resuming import Sofas

RULES = "arena: {width: 21, height: 15}\nround: {wins_needed: 3, countdown_seconds: 0.1}"
DEVICES = (
    *(Device(half) for half in (0, 3, 1, 2)),
    *(Device(pad=pad) for pad in (1, 0)),
    *(Device(phone=phone) for phone in (0, 1)),
)


@pytest.fixture
def sofas(write_rules):
    write_rules("arrows", RULES)
    with Sofas() as sofas:
        yield sofas


def hear(sofa, command, device, *, down=True):
    sofa.screens.top.hear(Signal(command, (command, device), *device), down=down)


def seat_eight(sofa):
    for symbol in (key._4, key.K, key.C):
        sofa.screens.top.on_key_press(symbol, 0)
    for device in DEVICES[4:6]:
        hear(sofa, "action", device)
    for phone in (0, 1):
        seat_phone(sofa.screens.runner, sofa.session, phone, f"Phone {phone}", (0, 1))
    assert sofa.window.keymap.devices == DEVICES


def each_turns_its_own_fighter(sofas, host, sofa):
    """No two players turn the same ways in all three turns."""
    host.session.command(lambda party: party.start())
    sofas.until(lambda: len(sofa.session.seats) == 8 and sofa.screen == "arrows")

    def facings(match_of):
        return [match_of(seat).fighters[seat].facing for seat in sofa.session.seat_by_player]

    for ways in ([LEFT, RIGHT] * 4, [RIGHT] * 4 + [LEFT] * 4, [LEFT, LEFT, RIGHT, RIGHT] * 2):
        sofa.screens.runner.release_all()
        for device, way in zip(DEVICES, ways, strict=True):
            hear(sofa, "second", device)
            hear(sofa, "left" if way == LEFT else "right", device)
        sofas.until(lambda ways=ways: facings(lambda _seat: host.session.series.match) == ways)
        sofas.until(lambda ways=ways: facings(sofa.session.foreseen) == ways)


def finish_round(sofas, host, sofa):
    """All but one give up their seats and take them again. A party is saved from then on."""
    for player in range(1, 8):
        sofa.session.tell(WantSeat(False), player)
    sofas.until(lambda: host.screen == sofa.screen == "standings")
    for player in range(1, 8):
        sofa.session.tell(WantSeat(), player)
    sofas.until(lambda: all(seated(one) == 8 for one in (host, sofa)))
    host.wait(0.1)


def seated(sofa):
    return sum(one.slot is not None and not one.bot for one in sofa.members)


def test_eight_at_a_guests_machine_play_rejoin_and_host_the_cup(sofas):
    open_party((ann := sofas.sofa("Ann")).window)
    place = ann.session.open(ServerSocket(0)).places[0]
    ann.session.tell(WantSeat(False))
    bob = sofas.guest("Bob", place)
    sofas.until(lambda: bob.screen == "party" and bob.screens.top.accepts_input)
    seat_eight(bob)
    sofas.until(lambda: len(bob.members) == len(ann.members) == 9)
    each_turns_its_own_fighter(sofas, ann, bob)
    finish_round(sofas, ann, bob)
    names = {one.name for one in bob.members}

    ann.close()
    sofas.until(lambda: bob.screen == "disconnected")
    ann.screens.top.on_show_view()
    ann.push("resume_party")
    sofas.until(lambda: bob.screen != "disconnected" and len(bob.members) == len(ann.members) == 9)
    assert ({one.name for one in ann.members}, bob.window.keymap.devices) == (names, DEVICES)

    ann.close()
    sofas.until(lambda: bob.screen == "disconnected")
    bob.push("host_this_cup")
    each_turns_its_own_fighter(sofas, bob, bob)


def test_a_ninth_is_refused_and_a_resumed_player_takes_keys_in_place_of_a_pad(sofas):
    open_party((ann := sofas.sofa("Ann")).window)
    seat_eight(ann)
    ann.window.toast.assert_called_once_with("Three at one keyboard? Try Test keys.")
    hear(ann, "action", Device(pad=2))
    ann.window.toast.assert_called_with("At most 8 people play at one machine.")
    ann.wait()
    each_turns_its_own_fighter(sofas, ann, ann)
    finish_round(sofas, ann, ann)
    ann.close()
    ann.window.keymap.devices = ()
    ann.screens.top.on_show_view()
    ann.push("resume_party")
    while ann.screen != "party":
        ann.push("back")
    hear(ann, "action", Device(pad=5))
    ann.screens.top.on_key_press(key.C, 0)
    assert (ann.window.keymap.devices[2:4], len(ann.members)) == ((Device(pad=5), Device(2)), 8)


def test_a_pads_extra_button_opens_the_keyboard_for_its_players_name(sofas):
    open_party((ann := sofas.sofa("Ann")).window)
    ann.tap("action", pad=0)
    ann.tap("extra", pad=0)
    assert ann.screen == "pad_keyboard"
    ann.tap("action", pad=0)
    ann.tap("back", pad=0)
    assert (ann.screen, [one.name for one in ann.members]) == ("party", ["Ann", "q"])
