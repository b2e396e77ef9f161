"""No direction is favoured: on a mirrored or turned map, bots play the mirrored or turned round.

That holds when a bot's order of directions is turned too, and every order is as likely as another.
"""

from collections import Counter
from itertools import product

import pytest

from game.bots import make_bot
from game.bots.controller import with_bots
from game.bots.paint.paths import Paths
from game.bots.paint.spawns import choose_spawn
from game.sim.dice import Dice
from game.sim.frame import Frame
from game.sim.grid import OFFSETS, Direction
from game.sim.hill import Hill
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.setup import take_the_field
from tests.sim.staging import rules_of

ROWS = ["..#......", ".......^.", ".........", "....#....", ".^.......", "......#..", "........."]
CELLS = list(product(range(9), range(7)))
SITES = (((2, 2), (2, 3), (3, 2)), ((7, 4), (7, 5), (8, 4), (8, 5)))
SPAWNS = ([(0, 0), (1, 6)], [(8, 0), (5, 6)])
PICKS = (["knight", "bomber"], ["painter", "runner"], ["archer", "trapper"])
SYMMETRIES = list(product((1, -1), (1, -1), (False, True)))
"""The sign of x, the sign of y, and whether they then swap. The first changes nothing."""
QUICK = {"step_seconds": 0.4, "spawn_shield_seconds": 0, "respawn_seconds": 60}
HILL = {"seconds_to_win": 60, "move_every_seconds": 5}
TERRITORY = {"enclose": True, "home_speed_percent": 200}
KEYS = {
    "plain": {"players": QUICK},
    "territory": {"players": QUICK | {"queue_commands": True}, "territory": TERRITORY},
    "hill for four": {"players": QUICK, "hill": HILL, "territory": TERRITORY, "teams": {"size": 2}},
}


def moved(cell, symmetry):
    across, down, swaps = symmetry
    x, y = range(9)[::across][cell[0]], range(7)[::down][cell[1]]
    return (y, x) if swaps else (x, y)


def turned(way, symmetry):
    across, down, swaps = symmetry
    x, y = across * OFFSETS[way][0], down * OFFSETS[way][1]
    return Direction(OFFSETS.index((y, x) if swaps else (x, y)))


def match_under(symmetry, keys):
    signs = {moved((x, y), symmetry): ROWS[y][x] for x, y in CELLS}
    last_x, last_y = max(signs)
    rows = ["".join(signs[x, y] for x in range(last_x + 1)) for y in range(last_y + 1)]
    rules = rules_of("paint", arena={"map": rows}, round={"time_limit_seconds": 8}, **keys)
    match = PaintMatch.new(rules, 0)
    if match.hill:
        match.hill = Hill(tuple(tuple(sorted(moved(c, symmetry) for c in one)) for one in SITES))
    return match


def final_paint(level, keys, symmetry, seed):
    """In the order of the cells before they were moved."""
    match = match_under(symmetry, keys)
    bots = [make_bot("paint", level, seat, seed) for seat in range(match.capacity)]
    for seat, (player, bot) in enumerate(zip(match.players, bots, strict=True)):
        share = match.share_of(seat)
        player.picks = PICKS[(seed + seat % 2) % 3][share]
        player.spawns = [moved(cell, symmetry) for cell in SPAWNS[seat % 2][share]]
        bot.ways = tuple(turned(way, symmetry) for way in bot.ways)
    take_the_field(match)
    match.phase = Phase.PLAY
    while not match.result:
        match.step(with_bots(Frame(bytes(4)), bots, match))
    return [match.paint[match.arena.index(moved(cell, symmetry))] for cell in CELLS]


@pytest.mark.parametrize("keys", KEYS)
@pytest.mark.parametrize(("seed", "level"), list(enumerate(["easy", "normal", "hard"])))
def test_the_round_turns_with_the_map(seed, level, keys):
    first, *others = (final_paint(level, KEYS[keys], one, seed) for one in SYMMETRIES)
    assert min(first.count(1), first.count(2)) > 2
    assert others == [first] * 7


@pytest.mark.parametrize("seat", range(4))
def test_each_order_of_directions_is_as_likely_in_each_seat(seat):
    orders = Counter(make_bot("paint", "hard", seat, seed).ways for seed in range(2400))
    assert len(orders) == 24
    assert all(65 <= count <= 135 for count in orders.values())


class TurnedDice:
    """Draws cells as it would have before they were moved."""

    def __init__(self, seed, symmetry):
        self._dice = Dice.seeded(seed)
        self._before = {moved(cell, symmetry): cell for cell in CELLS}

    def choice(self, cells):
        return next(self.shuffled(cells))

    def shuffled(self, cells):
        return self._dice.shuffled(sorted(cells, key=self._before.get))


@pytest.mark.parametrize("keys", ["plain", "hill for four"])
def test_the_spawn_pick_turns_with_the_map(keys):
    def picks(symmetry):
        match = match_under(symmetry, KEYS[keys])
        match.players[1].spawns = [moved((3, 2), symmetry)]
        paths = Paths(match.arena, [turned(way, symmetry) for way in list(Direction)[1:]])
        return [choose_spawn(match, paths, TurnedDice(seed, symmetry)) for seed in range(20)]

    first = picks(SYMMETRIES[0])
    for symmetry in SYMMETRIES[1:]:
        assert picks(symmetry) == [moved(cell, symmetry) for cell in first]
