"""The effect that answers each event of Paint."""

from game.sim.arena import OUTSIDE
from game.sim.grid import OFFSETS, ahead
from game.sim.match import Event
from game.sim.paint.events import Acted, Balked, Deflected, Exploded, Fallen, Painted, Reborn
from game.sim.paint.match import PaintMatch
from game.sim.paint.team import side_of
from game.ui.paint.drawing.score import figure_of
from game.ui.stage.effects import Effect, Effects, loose_arrow
from game.ui.stage.figure import ANGLES
from game.ui.theme import CREAM, DANGER, LETTERING, PLAYERS, WHITE

LOB_SECONDS = 0.3


def answer(effects: Effects, match: PaintMatch, event: Event) -> None:
    match event:
        case Painted(seat, at):
            effects.add(
                Effect(
                    "splat",
                    at,
                    0.45,
                    (0.5, 1.5),
                    LETTERING[side_of(seat)],
                    angle=sum(at) * 70,
                    on_floor=True,
                )
            )
        case Acted():
            _act(effects, event)
        case Exploded(seat, cells):
            effects.shake()
            effects.burst("puff", cells[0], CREAM, 8, 1.7)
            for cell in cells:
                effects.add(Effect("blast", cell, 0.4, (0.7, 1.5), PLAYERS[side_of(seat)], spin=40))
            for cell in cells:
                effects.add(
                    Effect("blast", cell, 0.4, (0.5, 1.05), LETTERING[side_of(seat)], spin=-40)
                )
                effects.add(Effect("blast", cell, 0.3, (0.3, 0.55), WHITE, spin=40))
        case Deflected(at):
            effects.ring(at, WHITE)
        case Reborn(seat, _, at):
            effects.ring(at, LETTERING[side_of(seat)])
        case Balked(seat, who, _, why) if (
            why != "blocked" and not match.tick % 3 and match.everyone()
        ):
            x, y = match.teams[side_of(seat)].characters[who].at
            picture = "sweat" if why == "teetering" else "clock"
            effects.add(Effect(picture, (x + 0.4, y - 0.5), 0.4, (0.4, 0.5), travel=(0.1, -0.15)))
        case Fallen(seat, who, at, cause) if match.everyone():
            figure = figure_of(match.rules, match.teams[side_of(seat)].characters[who].kind)
            falls = match.arena.at(at) == OUTSIDE
            effects.add(
                Effect(
                    f"{figure}-down",
                    at,
                    1.0 if falls else 0.45,
                    (1.16, 0.1),
                    tint=PLAYERS[side_of(seat)],
                    travel=(0, 0.6 if falls else 0.1),
                    spin=400 if falls else 0,
                    fades=False,
                )
            )
            if cause != "fall":
                effects.burst("spark", at, DANGER, 8, 1.1)
                effects.add(Effect("skull", at, 1.1, (0.5, 0.9), travel=(0, -1.3)))


def _act(effects: Effects, callback: Acted) -> None:
    origin, angle, colour = (
        callback.origin,
        ANGLES[callback.direction],
        LETTERING[side_of(callback.seat)],
    )
    end = callback.cells[-1] if callback.cells else origin
    match callback.ability:
        case "slash":
            (dx, dy), depth = OFFSETS[callback.direction], len(callback.cells) // 3
            start = origin[0] + dx * 0.3, origin[1] + dy * 0.3
            travel = dx * (depth - 0.3), dy * (depth - 0.3)
            effects.add(
                Effect(
                    "slash",
                    start,
                    0.35,
                    (2, 3.1),
                    CREAM,
                    travel=travel,
                    angle=angle,
                    stretch=(0.6, 1),
                )
            )
        case "shoot":
            loose_arrow(
                effects,
                origin,
                end if callback.cells else ahead(origin, callback.direction),
                angle,
                colour,
            )
        case "bomb":
            lob = callback.cells[0][0] - origin[0], callback.cells[0][1] - origin[1]
            effects.add(
                Effect(
                    "bomb",
                    origin,
                    LOB_SECONDS,
                    (0.6, 0.8),
                    travel=lob,
                    arc=1,
                    spin=360,
                    fades=False,
                )
            )
        case "dash":
            for cell in (origin, *callback.cells[:-1]):
                effects.add(Effect("puff", cell, 0.4, (0.5, 0.9), CREAM))
        case _:
            effects.burst("splat", end, colour)
