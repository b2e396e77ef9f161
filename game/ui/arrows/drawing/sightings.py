"""Arrows' fighters, as the camera and the edge marks know them."""

from game.sim.arrows.fighter import Fighter
from game.sim.arrows.handicap import return_ticks
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.waves import REINFORCEMENT_TICKS
from game.sim.grid import towards
from game.sim.ticks import ticks
from game.ui.draw.camera import Point
from game.ui.viewing.sighting import Sighting

_LINGER_TICKS = ticks(2)


def is_followed(match: ArrowsMatch, seat: int) -> bool:
    """A fighter who is out of the round keeps the camera just long enough to see why."""
    fighter = match.fighters[seat]
    if fighter is None:
        return False
    plays_on = bool(fighter.lives or fighter.ghost) or match.dead_return
    return plays_on or match.tick - died_at(match, fighter) < _LINGER_TICKS


def died_at(match: ArrowsMatch, fighter: Fighter) -> int:
    wait = REINFORCEMENT_TICKS if match.wave else return_ticks(match.rules, fighter.handicap)
    return fighter.returns_at - wait


def sighting(match: ArrowsMatch, seat: int, fighter: Fighter, at: Point) -> Sighting:
    """Only obstacles and crates break a line of fire, since a fighter in between may step aside."""
    if not match.has_arrow(fighter):
        return Sighting(seat, at)
    lines = {
        other: towards(fighter.at, target.at)
        for other, target in match.living()
        if other != seat
        and not match.are_team_mates(seat, other)
        and match.terrain.in_line(fighter.at, target.at)
    }
    aims_at = [other for other, way in lines.items() if way == fighter.facing]
    if fighter.pickup:
        hit = (other for leg in match.aim(seat, fighter) for other in leg.victims)
        aims_at += [one for one in hit if not (one in aims_at or match.are_team_mates(seat, one))]
    in_line_with = tuple(dict.fromkeys([*lines, *aims_at]))
    return Sighting(seat, at, in_line_with=in_line_with, aims_at=tuple(aims_at))
