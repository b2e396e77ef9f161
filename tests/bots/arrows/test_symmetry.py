"""No level favours a direction.

A round is played, and twins of its bots are shown each tick of it turned or mirrored. Each twin has
the matching orientation, and must press the matching key. All orientations are equally likely.
"""

from collections import Counter
from itertools import product
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from game.bots import make_bot
from game.bots.arrows import classic, hunter
from game.bots.arrows.orientation import ORIENTATIONS, draw_orientation
from game.bots.arrows.sight import nearby
from game.bots.controller import bot_seat
from game.sim.arena import Arena
from game.sim.dice import Dice
from game.sim.frame import DIRECTION_BITS, Frame
from game.sim.games import new_match
from game.sim.grid import DIRECTIONS, OFFSETS, Direction, distance
from tests.sim.staging import rules_of

SIDE = 11
LEVELS = ("classic", "easy", "normal", "hard", "classic", "hard")
ARENA = {"width": SIDE, "height": SIDE, "obstacle_percent": 10}
EXTRAS = {
    "arena": ARENA | {"crate_percent": 12},
    "pickups": {"every_seconds": 0.5, "kinds": ["corner", "spread", "pierce"]},
    "extra_life": {"every_seconds": 0.2},
    "round": {"shrink_after_seconds": 4, "shrink_every_seconds": 2},
}
RULES = {
    "default": rules_of("arrows", arena=ARENA),
    "extras": rules_of("arrows", **EXTRAS),
    "everything": rules_of(
        "arrows",
        **EXTRAS,
        players={"arrow_speed": 6, "quiver": 2},
        hill={"seconds_to_win": 60, "move_every_seconds": 4},
        teams={"count": 3, "friendly_fire": True},
    ),
}


class Symmetry(NamedTuple):
    across: int
    down: int
    swaps: bool

    def offset(self, offset):
        x, y = offset[0] * self.across, offset[1] * self.down
        return (y, x) if self.swaps else (x, y)

    def cell(self, cell):
        x, y = self.offset((cell[0] - SIDE // 2, cell[1] - SIDE // 2))
        return x + SIDE // 2, y + SIDE // 2

    def cells(self, cells):
        return tuple(sorted(map(self.cell, cells)))

    def way(self, way):
        return Direction(OFFSETS.index(self.offset(OFFSETS[way])))

    def keys(self, held):
        return held & ~DIRECTION_BITS | self.way(held & DIRECTION_BITS)

    def arena(self, arena):
        kinds = {self.cell(cell): arena.at(cell) for cell in product(range(SIDE), repeat=2)}
        return Arena(SIDE, SIDE, bytes(kinds[x, y] for y in range(SIDE) for x in range(SIDE)))

    def match(self, match, arenas):
        for arena in (match.arena, match.blocking):
            if arena and arena not in arenas:
                arenas[arena] = self.arena(arena)
        hill = match.hill
        return replace(
            match,
            arena=arenas[match.arena],
            blocking=arenas.get(match.blocking),
            fighters=[
                one and replace(one, at=self.cell(one.at), facing=self.way(one.facing))
                for one in match.fighters
            ],
            extra_lives=list(self.cells(match.extra_lives)),
            pickups=tuple(replace(one, at=self.cell(one.at)) for one in match.pickups),
            arrows=tuple(
                replace(one, at=self.cell(one.at), direction=self.way(one.direction))
                for one in match.arrows
            ),
            lying=self.cells(match.lying),
            hill=hill and replace(hill, sites=tuple(map(self.cells, hill.sites))),
        )


SYMMETRIES = [Symmetry(*one) for one in product((1, -1), (1, -1), (False, True))]


class FirstByRank(NamedTuple):
    """In place of the classic bot's dice, which choose evenly among the cells."""

    orientation: object

    def seeded(self, *numbers):
        return self

    def below(self, limit):
        return 0

    def choice(self, cells):
        return min(cells, key=self.orientation.rank)


def bots_with(monkeypatch, orientation):
    for module in (classic, hunter):
        monkeypatch.setattr(module, "draw_orientation", lambda dice: orientation)
    bots = [make_bot("arrows", level, seat, 1) for seat, level in enumerate(LEVELS)]

    def press(match):
        monkeypatch.setattr(classic, "Dice", FirstByRank(orientation))
        return [bot.press(match) for bot in bots]

    return press


@pytest.mark.parametrize("name", RULES)
@pytest.mark.parametrize("seed", range(1, 8))
def test_it_plays_the_same_on_a_turned_or_mirrored_map(monkeypatch, name, seed):
    symmetry, orientation = SYMMETRIES[seed], ORIENTATIONS[seed]
    matching = ORIENTATIONS[ORIENTATIONS.index(symmetry.offset(orientation))]
    bots, twins = bots_with(monkeypatch, orientation), bots_with(monkeypatch, matching)
    seats = [bot_seat(seat, level) for seat, level in enumerate(LEVELS)]
    match, arenas = new_match(RULES[name], seed, seats, online=True), {}
    for _ in range(170):
        inputs = bots(match)
        assert twins(symmetry.match(match, arenas)) == list(map(symmetry.keys, inputs))
        match.step(Frame(bytes(inputs)))


def test_every_orientation_is_as_likely():
    drawn = Counter(draw_orientation(Dice.seeded(seed)) for seed in range(1600))
    assert set(drawn) == {symmetry.offset(ORIENTATIONS[0]) for symmetry in SYMMETRIES}
    assert 160 < min(drawn.values()) < max(drawn.values()) < 240


def test_the_random_level_presses_every_direction_as_often():
    bot = make_bot("arrows", "random", 0, 1)
    pressed = Counter(bot.press(None) & DIRECTION_BITS for _ in range(20_000))
    counts = [pressed[way] for way in DIRECTIONS]
    assert max(counts) < 1.15 * min(counts)


@pytest.mark.parametrize("origin", [(0, 0), (50, 50), (50, 120), (199, 199)])
def test_of_many_things_it_attends_to_the_nearest_on_any_side(origin):
    cells = [(x, y) for x in range(40, 70, 3) for y in range(40, 70, 2)]
    seen = nearby(cells, origin, ORIENTATIONS[0])
    assert distance(origin, seen[0]) == min(distance(origin, cell) for cell in cells)
    assert len(seen) <= 16
