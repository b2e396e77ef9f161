"""Repeating the last picks with one key."""

import pytest

from game.bots.controller import bot_seat
from game.session.local import LocalSession
from game.sim.series import Series
from game.ui.controls.input_buffer import InputBuffer
from game.ui.running.controller import MatchController
from game.ui.starting.local import open_party
from game.ui.starting.routes import screen_for
from tests.sim.staging import OPEN, people, rules_of
from tests.ui.fake_window import Sofa

HALVES = [{"half": 0}, {"half": 1}]


def start(sofa, seats, rows=OPEN, **sections):
    rules = rules_of("paint", arena={"map": rows}, **sections)
    inputs = [InputBuffer() for seat in seats if not seat.bot]
    session = LocalSession(Series.new(rules, 1, seats), [one.sample for one in inputs])
    sofa.screens.pop_to_root()
    MatchController(sofa.window, session, inputs, screen_for, None).start()


def picks(sofa):
    return [(one.picks, one.spawns) for one in sofa.session.series.match.players]


@pytest.fixture
def sofa():
    """Two people who have picked once."""
    sofa = Sofa("")
    start(sofa, people(2))
    for command in ("second", "right", "action", "action", "down", "action", "action"):
        for half in HALVES:
            sofa.tap(command, **half)
    assert sofa.screen == "paint"
    return sofa


@pytest.mark.parametrize("devices", [HALVES, [{"pad": 1}, {"pad": 0}]])
def test_one_key_each_repeats_the_characters_and_the_spawn_cells(sofa, devices):
    before = picks(sofa)
    start(sofa, people(2))
    sofa.tap("second", **devices[0])
    assert [kinds for kinds, _ in picks(sofa)] == [before[0][0], []]
    sofa.tap("second", **devices[1])
    assert (sofa.screen, picks(sofa)) == ("paint", before)


def test_picks_follow_a_person_to_another_seat(sofa):
    before = picks(sofa)
    start(sofa, people(2)[::-1])
    for half in HALVES:
        sofa.tap("second", **half)
    assert picks(sofa) == before[::-1]


def test_a_blocked_cell_gives_way_to_the_nearest_and_bots_keep_nobody_waiting(sofa):
    kinds, ((x, y), _) = picks(sofa)[0]
    rows = [*OPEN[:y], f"{OPEN[y][:x]}#{OPEN[y][x + 1 :]}", *OPEN[y + 1 :]]
    start(
        sofa, [*people(1), *(bot_seat(seat, "easy") for seat in (1, 2, 3))], rows, teams={"size": 2}
    )
    sofa.tap("second")
    assert sofa.screen == "paint"
    picked, [(new_x, new_y)] = picks(sofa)[0]
    assert (picked, abs(new_x - x) + abs(new_y - y)) == (kinds[:1], 1)


def test_two_who_want_one_cell_both_get_a_place(sofa):
    start(sofa, people(2), ["#####", "#####", "##.##", "#...#", "#####"])
    for half in HALVES:
        sofa.tap("second", **half)
    sofa.wait(1.5)
    assert sofa.screen == "paint"


def test_the_key_then_undoes_and_leaves_the_spawn_cells_to_be_picked(sofa):
    start(sofa, people(2))
    for _ in range(4):
        sofa.tap("second", half=0)
    assert picks(sofa)[0] == ([], [])
    for command, half in (("action", 0), ("action", 0), ("second", 1)):
        sofa.tap(command, half=half)
    assert [len(spawns) for _, spawns in picks(sofa)] == [0, 2]


def test_a_cups_next_round_ignores_presses_to_go_on_and_starts_with_one_key_each(write_rules):
    write_rules("paint", "round: {time_limit_seconds: 1, wins_needed: 2}")
    sofa, devices = Sofa("Ada"), [{"half": 0}, {"pad": 0}]
    open_party(sofa.window)
    sofa.wait()
    sofa.tap("action", pad=0)
    sofa.push("preset", "game", "paint", "start")
    for device in devices * 4:
        sofa.tap("action", **device)
    before = [kinds for kinds, _ in picks(sofa)]
    for _ in range(400):
        if sofa.screen != "pick_characters":
            sofa.wait(0.05)
    for _ in range(4):
        sofa.tap("action", **devices[0])
    assert (sofa.screen, picks(sofa)) == ("pick_characters", [([], [])] * 2)
    for device in devices:
        sofa.tap("second", **device)
    assert (sofa.screen, [kinds for kinds, _ in picks(sofa)]) == ("paint", before)
    sofa.close()
