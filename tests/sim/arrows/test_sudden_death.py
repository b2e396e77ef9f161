"""Bots finish a round in which no person lives."""

import pytest

from game.bots.controller import BotController
from game.sim.arrows.events import SuddenDeath
from game.sim.arrows.ghosts import WARNING_TICKS
from game.sim.frame import ACTION, IDLE, Frame
from game.sim.grid import LEFT, RIGHT, UP
from game.sim.match import Seat
from game.sim.series import Series
from game.sim.ticks import ticks
from tests.sim.staging import arrows_match, play, rules_of


def after_the_persons_death(*stands, seed=1, rows=("." * 15,) * 15, **keys):
    match = arrows_match(
        ((0, 7), UP), *stands, rows=rows, seed=seed, round={"bots_finish": True, **keys}
    )
    for _, fighter in match.living()[1:]:
        fighter.human = False
    match.fighters[0].lives = 0
    assert play(match, 1).count(SuddenDeath()) == 1
    return match


@pytest.mark.parametrize("level", ["classic", "hard"])
@pytest.mark.parametrize(("side", "teams"), [(5, 0), (19, 2), (60, 0)])
def test_a_bots_side_has_won_within_six_seconds(level, side, teams):
    arena, keys = {"width": side, "height": side}, {"count": teams}
    rules = rules_of("arrows", arena=arena, teams=keys).for_a_cup()
    series, bots = (
        Series.new(rules, side, [Seat("Ann"), *(Seat("", level) for _ in range(4))]),
        BotController(),
    )
    series.match.fighters[0].lives = 0
    for _ in range(ticks(6) + 1):
        series.step(bots.fill_in(series, Frame(bytes(8))))
    assert series.winners()
    assert series.winners() != [0]


def test_of_two_that_kill_each_other_the_lot_picks_one_whatever_their_seats():
    def winners_cell(seed, *stands):
        match = after_the_persons_death(*stands, seed=seed)
        play(match, 1, IDLE, ACTION, ACTION)
        return match.fighters[match.result.winner].at

    stands = ((4, 4), RIGHT), ((8, 4), LEFT)
    cells = [winners_cell(seed, *stands) for seed in range(8)]
    assert cells == [winners_cell(seed, *stands[::-1]) for seed in range(8)]
    assert len(set(cells)) == 2


@pytest.mark.parametrize("best", [1, 2])
def test_of_those_that_the_ring_takes_together_the_one_with_most_kills_wins(best):
    match = after_the_persons_death(((0, 0), UP), ((14, 14), UP))
    match.fighters[best].kills = 1
    play(match, ticks(1))
    assert match.result.winner == best


def test_it_is_called_off_when_a_persons_ghost_is_back():
    match = after_the_persons_death(((7, 7), UP), ((6, 6), UP), ghosts=True)
    play(match, 2 * WARNING_TICKS + 1, ACTION)
    assert match.fighters[0].lives == 1
    play(match, ticks(10))
    assert (match.result, match.ring_wait) == (None, None)


def test_a_ring_that_fell_due_during_it_closes_once_it_is_called_off():
    keys = {"shrink_after_seconds": 0.1, "shrink_every_seconds": 1}
    match = arrows_match(((3, 2), UP), ((3, 3), UP), round=keys)
    match.tick = ticks(1.5)
    play(match, 1)
    assert match.rings == 1
