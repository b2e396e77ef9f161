"""The simple bots of challenges: which never shoot, and when the others are about to."""

from game.bots.arrows.props import AIM_TICKS
from game.sim.arrows.match import ArrowsMatch
from game.sim.series import Series
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import DANGER, INK

_AIMING = ("turret", "patrol")


def level_of(series: Series, seat: int) -> str:
    occupant = series.seats[seat]
    return occupant.bot if occupant and series.attempt else ""


def is_prop(series: Series, seat: int) -> bool:
    return level_of(series, seat) in ("still", *_AIMING)


class Aims:
    """Follows from the match alone when each turret will shoot, so that a replay shows it too."""

    def __init__(self) -> None:
        self._since: dict[int, int] = {}

    def follow(self, series: Series, match: ArrowsMatch) -> None:
        aiming = {}
        for seat, fighter in match.living():
            if level_of(series, seat) not in _AIMING or match.tick < fighter.next_shot:
                continue
            _, other = match.trace(fighter.at, fighter.facing)
            target = None if other is None else match.fighters[other]
            if 0 <= match.tick - self._since.get(seat, match.tick + 1) <= AIM_TICKS:
                aiming[seat] = self._since[seat]
            elif target and target.human:
                aiming[seat] = match.tick
        self._since = {} if match.result else aiming

    def share(self, seat: int, now: float) -> float | None:
        """From 0 to 1 while it aims."""
        return min(1, (now - self._since[seat]) / AIM_TICKS) if seat in self._since else None


def draw_aim(canvas: Canvas, cell: Box, share: float) -> None:
    """A ring that has closed on the turret when it shoots."""
    wide = 1 - 0.55 * share
    for size, colour in ((2.6, INK), (2.45, DANGER)):
        canvas.image("ring", cell.cx, cell.cy, cell.w * size, colour=colour, stretch=(wide, wide))
    canvas.image("aimed-at", cell.right - cell.w * 0.17, cell.y + cell.h * 0.13, cell.w * 0.5)
