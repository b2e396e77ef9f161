"""The scene that stands for a preset of Paint."""

from collections.abc import Callable
from random import Random

from game.sim.paint.rules import PaintRules
from game.ui.draw.scene import Prop, Scene, standing
from game.ui.theme import CREAM, PLAYERS

_FIGURES = "knight", "painter", "bomber", "archer", "trapper"
_QUICK_STEP = 0.45
_CELLS = [(x, y) for x in range(-9, 10) for y in range(-8, 9)]


def scene(rules: PaintRules, chance: Random) -> Scene:
    """The first of these twists that the rules have decides what happens in it."""
    gold, blue = PLAYERS[:2]
    one, two, three, four = chance.sample(_FIGURES, 4)
    ragged = {y: chance.randrange(2) for _, y in _CELLS}
    left = _cells(lambda x, y: x < ragged[y] - 2)
    right = _cells(lambda x, y: x > ragged[-y] + 1)
    props = [standing(one, -3, 0.2, gold, 3.2), standing(two, 3, 0.2, blue, 3.2)]
    if rules.territory.enclose:
        left = _cells(lambda x, y: max(abs(x + 1) - 1, abs(y)) == 2 and (x, y) != (2, 1))
        right = _cells(lambda x, y: x > 3 or (y == 0 and -3 < x < 1))
        props = [standing("painter", 2.6, -0.5, gold, 3.2)]
    elif rules.hill.seconds_to_win:
        left = _cells(lambda x, y: x < 1 + ragged[y] and -1 <= y <= 1 + (x < -2))
        right = _cells(lambda x, y: x > 1 + ragged[y] and y >= -1 - (x > 2))
        props.insert(0, Prop("hill", 0, -0.6, 3.2, CREAM))
    elif rules.teams.size > 1:
        props = [
            standing(one, -1.7, -1.1, gold),
            standing(two, 1.7, -1.1, blue),
            standing(three, -3.4, 1, gold),
            standing(four, 3.4, 1, blue),
        ]
    elif rules.players.step_seconds < _QUICK_STEP:
        left = _cells(lambda x, y: x < 1 and y in (1, 2))
        right = _cells(lambda x, y: x > 1 and y in (-2, -1))
        streaks = [Prop("trail", -2.6 - n % 2 * 0.5, n * 0.6, 3, colour=CREAM) for n in range(3)]
        runner = standing("runner", -0.5, 0.3, gold, 3.4)._replace(angle=10)
        props = [*streaks, runner, Prop("clock", 3.1, 0.4, 2.6, angle=14)]
    elif rules.arena.map:
        left = _cells(lambda x, y: x < -2 and y > -ragged[y])
        right = _cells(lambda x, y: x > 2 and y > -ragged[y])
    return Scene(tuple(props), ((gold, left), (blue, right)))


def _cells(is_painted: Callable[[int, int], bool]) -> frozenset[tuple[int, int]]:
    return frozenset(cell for cell in _CELLS if is_painted(*cell))
