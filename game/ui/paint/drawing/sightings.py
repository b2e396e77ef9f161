"""Paint's characters, as the camera and the edge marks know them."""

from game.sim.grid import DIRECTIONS
from game.sim.paint.abilities import REACHES, STRIKING, Aim
from game.sim.paint.match import PaintMatch
from game.sim.paint.team import Character
from game.ui.draw.camera import Point
from game.ui.viewing.sighting import Sighting

_HARMFUL = (*STRIKING, "bomb")


def sighting(match: PaintMatch, one: Character, at: Point) -> Sighting:
    """A threat counts against the selected characters, which are the ones that the camera shows."""
    talent = match.talent(one)
    targets = {
        other.at: match.seat_of(other) for other in match.targets(one.seat) if other.selected
    }
    hits = {
        way: tuple(
            targets[cell]
            for cell in REACHES[talent.ability](match, Aim(one.seat, one.at, way, talent.reach))
            if cell in targets
        )
        for way in (DIRECTIONS if talent.ability in _HARMFUL else ())
    }
    in_line_with = tuple(seat for seats in hits.values() for seat in seats)
    return Sighting(match.seat_of(one), at, one.who, in_line_with, hits.get(one.facing, ()))
