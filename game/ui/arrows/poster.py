"""The scene that stands for a preset of Arrows."""

from itertools import cycle
from math import dist
from random import Random

from game.sim.arena import CRATE
from game.sim.arrows.rules import ArrowsRules
from game.ui.arrows.drawing.pickups import LOOKS
from game.ui.draw.scene import Prop, Scene, standing
from game.ui.looks.catalogue import FIGURES
from game.ui.theme import CREAM, DANGER, GOLD, PLAYERS, Colour

_TEAM_LIGHT, _GHOST_LIGHT = (70, 130, 255), (150, 70, 255)
_SMALL = 2.1
_FREE_FIGURES = 8
_PICKUP_PLACES = (0, 1.7), (-1.25, 1.55), (1.25, 1.55)
_MANY_CRATES = 20
_CROWD = 6
"""From this many bots on, a preset is pictured as a crowd."""


def scene(rules: ArrowsRules, chance: Random) -> Scene:
    colours = chance.sample(PLAYERS[:6], 3)
    light, cast = _cast(rules, colours)
    figures = cycle(chance.sample(FIGURES[:_FREE_FIGURES], _FREE_FIGURES))
    cast = [one._replace(picture=one.picture.replace("hero", next(figures).id)) for one in cast]
    # Only a ring that closes early enough to shape the round is shown.
    border = "closing" if 0 < rules.round.shrink_after_seconds < 60 else ""
    props = *_pickups(rules, cast, chance), *cast
    return Scene(props, zoom=0.62 if rules.arena.map else 1, light=light, border=border)


def _cast(rules: ArrowsRules, colours: list[Colour]) -> tuple[Colour, list[Prop]]:
    """The first of these twists that the rules have decides the light, and who is there."""
    one, two, three = colours
    if rules.waves.first_bots:
        places = (4.1, -1.7), (2.2, -1.2), (3.7, 0.3), (1.9, 0.8), (4.2, 1.8)
        raiders = [standing("raider", x, y, DANGER, _SMALL) for x, y in places]
        heroes = standing("hero", -2.4, -1.1, PLAYERS[0]), standing("hero", -3.4, 1, PLAYERS[1])
        return DANGER, [
            *raiders,
            *heroes,
            *_shot(0.2, -0.8, PLAYERS[0]),
            *_shot(-0.4, 1.3, PLAYERS[1]),
        ]
    if rules.hill.seconds_to_win:
        return GOLD, [
            Prop("hill", 1.5, -0.3, 2.6, CREAM),
            standing("hero", -3.6, 0.9, two, _SMALL),
            standing("hero", 3.8, 1, three, _SMALL),
            *_winner(one),
        ]
    if teams := rules.teams.count:
        corners = (-2, -1.2), (2, -1.2), (-3.4, 0.9), (3.4, 0.9)
        sides = [standing("hero", *at, PLAYERS[n % teams]) for n, at in enumerate(corners)]
        return _TEAM_LIGHT, [
            *sides,
            *(_trophy(1.1) if rules.wins_needed else _shot(0.6, 1.2, PLAYERS[0])),
        ]
    if rules.players.quiver or rules.players.arrow_speed:
        count = min(3, rules.players.quiver or 3)
        arrows = [Prop("arrow", n * 0.4 - 0.4, n * 1.2 - 1.1, 2.2) for n in range(count)]
        return CREAM, [
            standing("hero", -3.3, 0, one, 3.2),
            standing("hero", 3.3, 0, two, 3.2),
            *arrows,
        ]
    if rules.bots.count >= _CROWD:
        fallen = [
            Prop("hero-corpse", x, 1.3, _SMALL, tint, mirrored=x > 0, stands=True)
            for x, tint in ((-2.9, two), (2.9, three))
        ]
        ghosts = [Prop("ghost", x, -1.2, 1.9, tint) for x, tint in ((-3.2, two), (3.2, three))]
        return _GHOST_LIGHT, [*fallen, *(ghosts if rules.round.ghosts else ()), *_winner(one)]
    if rules.players.lives == 1:
        return DANGER, [
            standing("hero", -3.1, 0.2, one, 3.2),
            Prop("blast", 2.6, 0, 4.6, colour=DANGER),
            Prop("blast", 2.6, 0, 3.4, colour=GOLD, angle=15),
            Prop("skull", 2.6, 0, 2.2, angle=12),
            *_shot(0.2, 0.5, one),
        ]
    if rules.wins_needed:
        return CREAM, [
            standing("hero", -3.2, 0, one, 3.4),
            standing("hero", 3.2, 0, two, 3.4),
            *_trophy(-0.3),
        ]
    if "".join(rules.arena.map or ()).count(chr(CRATE)) >= _MANY_CRATES:
        pieces = (0.9, -0.8, 40), (4, -0.6, -50), (4.2, 2, 30), (1, 2.2, -30)
        return GOLD, [
            standing("hero", -3.1, 0.5, one, 3.2),
            Prop("blast", 2.5, 0.7, 4, colour=GOLD),
            Prop("crate", 2.5, 0.7, 2.3, angle=14),
            *(Prop("splinter", x, y, 1, angle=angle) for x, y, angle in pieces),
            *_shot(0.3, 0.8, one),
        ]
    return CREAM, [
        Prop("blast", 1.6, 0.1, 1.9, colour=GOLD),
        standing("hero", 3.1, -0.3, two, 3.6)._replace(angle=12),
        standing("hero", -3.1, -0.1, one, 3.6),
        *_shot(0.5, 0.25, one),
    ]


def _shot(x: float, y: float, colour: Colour) -> list[Prop]:
    return [Prop("trail", x - 0.9, y, 2.6, colour=colour), Prop("arrow", x, y, 1.7)]


def _trophy(y: float) -> list[Prop]:
    return [Prop("blast", 0, y, 3.3, colour=CREAM), Prop("trophy", 0, y, 2.1)]


def _winner(colour: Colour) -> list[Prop]:
    return [standing("hero", 0, 0.4, colour, 3.2), Prop("crown", -0.2, -1.5, 1.4, angle=-12)]


def _pickups(rules: ArrowsRules, cast: list[Prop], chance: Random) -> list[Prop]:
    """The more often they drop, the more there are. They lie on free ground in front."""
    every, kinds = rules.pickups.every_seconds, sorted(set(rules.pickups.kinds))
    if not every or rules.waves.first_bots:
        return []
    free = [
        at
        for at in _PICKUP_PLACES
        if all(dist(at, (one.x, one.y)) > one.size * 0.4 + 0.3 for one in cast)
    ]
    shown = chance.sample(kinds, min(len(kinds), 3 if every < 8 else 1))
    return [
        prop
        for (x, y), kind in zip(free, shown, strict=False)
        for prop in (
            Prop("plate", x, y, 1.1, LOOKS[kind].colour, stands=True),
            Prop(LOOKS[kind].picture, x, y, 0.66),
        )
    ]
