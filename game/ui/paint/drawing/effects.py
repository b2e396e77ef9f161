"""The effect that answers each event of Paint."""

import math
from dataclasses import replace

from game.sim.arena import OUTSIDE
from game.sim.grid import OFFSETS, ahead
from game.sim.match import Event
from game.sim.paint.events import Acted, Balked, Deflected, Exploded, Fallen, Painted, Reborn
from game.sim.paint.match import PaintMatch
from game.sim.paint.team import side_of
from game.ui.paint.drawing.colours import Colours
from game.ui.paint.drawing.score import figure_of
from game.ui.stage.effects import Effect, Effects, loose_arrow
from game.ui.stage.figure import ANGLES
from game.ui.stage.impacts import HIT_HOLD, KILL_HOLD, show_hit, show_kill, throw_debris
from game.ui.theme import CREAM, LETTERING, PLAYERS, WHITE

LOB_SECONDS = 0.3


def answer(effects: Effects, match: PaintMatch, event: Event, colours: Colours = (0, 1)) -> None:
    match event:
        case Painted(seat, at):
            colour = PLAYERS[colours[side_of(seat)]]
            for index in range(4):
                turn = sum(at) + index * math.tau / 4
                travel = math.cos(turn) * 0.9, math.sin(turn) * 0.9
                effects.add(
                    Effect("disc", at, 0.4, (0.28, 0.12), colour, travel=travel, on_floor=True)
                )
        case Acted():
            _act(effects, event, colours[side_of(event.seat)])
        case Exploded(seat, cells):
            effects.shake()
            throw_debris(effects, cells[0], PLAYERS[colours[side_of(seat)]], 10, 2.4)
            for cell in cells:
                effects.add(
                    Effect("blast", cell, 0.4, (1, 1.6), PLAYERS[colours[side_of(seat)]], spin=40)
                )
            for cell in cells:
                effects.add(
                    Effect(
                        "blast", cell, 0.4, (0.8, 1.2), LETTERING[colours[side_of(seat)]], spin=-40
                    )
                )
                effects.add(Effect("blast", cell, 0.3, (0.7, 0.95), WHITE, spin=40))
        case Deflected(at):
            effects.ring(at, WHITE)
            show_hit(effects, at, WHITE)
            effects.hold(HIT_HOLD)
        case Reborn(seat, _, at):
            effects.ring(at, LETTERING[colours[side_of(seat)]])
        case Balked(seat, who, _, why) if (
            why != "blocked" and not match.tick % 3 and match.everyone()
        ):
            x, y = match.teams[side_of(seat)].characters[who].at
            picture = "sweat" if why == "teetering" else "clock"
            effects.add(Effect(picture, (x + 0.4, y - 0.5), 0.4, (0.4, 0.5), travel=(0.1, -0.15)))
        case Fallen() if match.everyone():
            _fall(effects, match, event, colours[side_of(event.seat)])


def _fall(effects: Effects, match: PaintMatch, death: Fallen, index: int) -> None:
    """Over the edge a character drops away. Otherwise it is thrown from the nearest killer."""
    at, colour = death.at, PLAYERS[index]
    kind = match.teams[side_of(death.seat)].characters[death.who].kind
    body = Effect(
        f"{figure_of(match.rules, kind)}-down", at, 1, (1.4, 0.1), tint=colour, fades=False
    )
    effects.shake()
    if match.arena.at(at) == OUTSIDE:
        effects.add(replace(body, travel=(0, 0.6), spin=400))
        return
    killers = [one.at for one in match.everyone() if match.seat_of(one) in death.killers]
    x, y = min(killers, key=lambda cell: math.dist(cell, at), default=at)
    far = max(1, math.dist(at, (x, y)))
    dx, dy = (at[0] - x) / far, (at[1] - y) / far
    show_kill(effects, at, colour, (dx, dy), wins=bool(match.result))
    effects.add(
        replace(
            body,
            seconds=0.5,
            sizes=(1.5, 0.5),
            travel=(dx * 1.6, dy * 1.6),
            arc=0.8,
            spin=math.copysign(400, dx),
        )
    )
    effects.add(Effect("skull", at, 1, (0.6, 1.1), travel=(0, -1.1), age=-0.2))
    effects.hold(KILL_HOLD)


def _act(effects: Effects, event: Acted, index: int) -> None:
    origin, angle, colour = event.origin, ANGLES[event.direction], PLAYERS[index]
    end = event.cells[-1] if event.cells else origin
    match event.ability:
        case "slash":
            (dx, dy), depth = OFFSETS[event.direction], len(event.cells) // 3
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
                end if event.cells else ahead(origin, event.direction),
                angle,
                colour,
            )
        case "bomb":
            lob = event.cells[0][0] - origin[0], event.cells[0][1] - origin[1]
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
            middle = (origin[0] + end[0]) / 2, (origin[1] + end[1]) / 2
            stretch = len(event.cells) + 0.6, 1.7
            effects.add(
                Effect(
                    "streak",
                    middle,
                    0.3,
                    tint=colour,
                    angle=angle,
                    stretch=stretch,
                    thins=True,
                    on_floor=True,
                )
            )
        case _:
            effects.burst("splat", end, colour)
