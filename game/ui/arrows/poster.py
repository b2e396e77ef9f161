"""The scene that stands for a preset of Arrows."""

from random import Random

from game.sim.arrows.rules import ArrowsRules
from game.ui.arrows.drawing.pickups import LOOKS
from game.ui.draw.scene import Prop, Scene, standing
from game.ui.theme import CREAM, DANGER, GOLD, PLAYERS, Colour

_SMALL = 2.1
_CROWD = 6
"""From this many bots on, a preset is pictured as a crowd."""


def scene(rules: ArrowsRules, chance: Random) -> Scene:
    colours = chance.sample(PLAYERS[:6], 6)
    return Scene((*_ring(rules), *_cast(rules, colours), *_pickups(rules, chance)))


def _cast(rules: ArrowsRules, colours: list[Colour]) -> list[Prop]:
    """The first of these twists that the rules have decides who is there."""
    one, two, three, four, *_ = colours
    if rules.waves.first_bots:
        places = (4.1, -1.7), (2.2, -1.2), (3.7, 0.3), (1.9, 0.8), (4.2, 1.8)
        raiders = [standing("raider", x, y, DANGER, _SMALL) for x, y in places]
        heroes = standing("hero", -2.4, -1.1, PLAYERS[0]), standing("hero", -3.4, 1, PLAYERS[1])
        return [*raiders, *heroes, *_shot(0.2, -0.8, PLAYERS[0]), *_shot(-0.4, 1.3, PLAYERS[1])]
    if rules.hill.seconds_to_win:
        return [
            Prop("hill", 1.5, -0.3, 2.6, CREAM),
            standing("hero", -3.6, 0.9, two, _SMALL),
            standing("hero", 3.8, 1, three, _SMALL),
            *_winner(one),
        ]
    if teams := rules.teams.count:
        places = (-2, -1.2), (2, -1.2), (-3.4, 0.9), (3.4, 0.9)
        sides = [standing("hero", *at, PLAYERS[n % teams]) for n, at in enumerate(places)]
        return [*sides, *_shot(-0.7, 1.2, PLAYERS[0]), Prop("blast", 0.5, 1.2, 1.2, colour=GOLD)]
    if rules.players.quiver or rules.players.arrow_speed:
        count = min(3, rules.players.quiver or 3)
        arrows = [Prop("arrow", n * 0.4 - 0.4, n * 1.2 - 1.1, 2.2) for n in range(count)]
        return [standing("hero", -3.3, 0, one, 3.2), standing("hero", 3.3, 0, two, 3.2), *arrows]
    if rules.bots.count >= _CROWD:
        fallen = [
            Prop("hero-corpse", x, 1.3, _SMALL, tint, mirrored=x > 0, stands=True)
            for x, tint in ((-2.9, two), (2.9, three))
        ]
        ghosts = [
            Prop("ghost", -3.4, -1.2, 1.9, two, angle=-10),
            Prop("ghost", 3.4, -1.2, 1.9, four),
        ]
        return [*fallen, *(ghosts if rules.round.ghosts else ()), *_winner(one)]
    if rules.players.lives == 1:
        return [
            standing("hero", -3.1, 0.2, one, 3.2),
            Prop("blast", 2.6, 0, 4.6, colour=DANGER),
            Prop("blast", 2.6, 0, 3.4, colour=GOLD, angle=15),
            Prop("skull", 2.6, 0, 2.2, angle=12),
            *_shot(0.2, 0.5, one),
        ]
    high = 0.9 if rules.arena.map else 0.4
    return [
        standing("hero", 3, high - 0.3, two)._replace(angle=12),
        standing("hero", -3, high, one),
        *_shot(0.7, high + 0.3, one),
        Prop("blast", 1.9, high + 0.3, 1.3, colour=GOLD),
    ]


def _shot(x: float, y: float, colour: Colour) -> list[Prop]:
    return [Prop("trail", x - 0.9, y, 2.6, colour=colour), Prop("arrow", x, y, 1.7)]


def _winner(colour: Colour) -> list[Prop]:
    return [standing("hero", 0, 0.4, colour, 3.2), Prop("crown", -0.2, -1.5, 1.4, angle=-12)]


def _ring(rules: ArrowsRules) -> list[Prop]:
    """Only one that closes early enough to shape the round."""
    if not 0 < rules.round.shrink_after_seconds < 60:
        return []
    cells = ((x, y) for x in range(-9, 10) for y in range(-8, 9) if abs(x) > 4 or abs(y) > 3)
    return [Prop("closing", x, y, 1) for x, y in cells]


def _pickups(rules: ArrowsRules, chance: Random) -> list[Prop]:
    """The more often they drop, the more there are."""
    every, kinds = rules.pickups.every_seconds, sorted(set(rules.pickups.kinds))
    if not every or rules.waves.first_bots:
        return []
    count = min(len(kinds), 3 if every < 8 else 1)
    return [
        prop
        for x, kind in zip((0, -1.6, 1.6), chance.sample(kinds, count), strict=False)
        for y in [abs(x) * 0.25 - 1.7]
        for prop in (
            Prop("plate", x, y, 1.6, LOOKS[kind].colour),
            Prop(LOOKS[kind].picture, x, y, 1.15),
        )
    ]
