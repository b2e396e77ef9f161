"""A round's hill as the window shows it, in any game: who is after it, and how it stands."""

from collections.abc import Mapping
from typing import NamedTuple

from game.sim.hill import Hill, HillKeys, Site
from game.sim.ticks import TICKS_PER_SECOND, ticks
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.hill_cells import draw_flag, draw_hill_cells, draw_next_cells
from game.ui.stage.signs import draw_number, draw_team_number
from game.ui.theme import CREAM, LETTERING, Colour
from game.ui.viewing.sighting import Landmark
from game.ui.widgets.clock import whole_seconds

_WARNING_TICKS = ticks(5)
"""How long before a move or a win it is announced."""


class Contender(NamedTuple):
    """A player or a team."""

    name: str
    seats: tuple[int, ...]
    colour: int
    """Its index in LETTERING."""
    emblem: int | None
    """None for a team that goes by its number."""

    def draw_sign(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        if self.emblem is None:
            draw_team_number(canvas, x, y, size * 1.15, self.colour + 1)
        else:
            canvas.image(f"emblem-{self.emblem + 1}", x, y, size, tint=LETTERING[self.colour])


class HillView(NamedTuple):
    hill: Hill
    keys: HillKeys
    tick: int
    contenders: Mapping[int, Contender]
    """By the side that the hill knows each as."""
    is_contested: bool
    """Whether nobody holds it because several are on it."""
    is_over: bool

    @property
    def holder(self) -> Contender | None:
        return None if self.hill.holder is None else self.contenders.get(self.hill.holder)

    @property
    def colour(self) -> Colour:
        return LETTERING[self.holder.colour] if self.holder else CREAM

    @property
    def move_wait(self) -> int | None:
        """In ticks. None if it stays."""
        moves = self.hill.sites[1:] and not self.is_over
        return self.keys.move_wait(self.tick) if moves else None

    @property
    def moves_soon(self) -> bool:
        return self.move_wait is not None and self.move_wait <= _WARNING_TICKS

    @property
    def last_seconds(self) -> int:
        """In how many the holder wins, or 0 unless that is soon."""
        if self.hill.holder is None or self.is_over:
            return 0
        left = self.keys.ticks_to_win - self.hill.held[self.hill.holder]
        return whole_seconds(left) if left <= _WARNING_TICKS else 0

    def share_of(self, side: int) -> float:
        return min(1, self.hill.held[side] / self.keys.ticks_to_win)

    def side_with(self, seat: int) -> int | None:
        return next((side for side, one in self.contenders.items() if seat in one.seats), None)

    def draw_sign(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        """The holder's emblem, crossed swords or a flag."""
        if self.holder:
            self.holder.draw_sign(canvas, x, y, size)
        elif self.is_contested:
            canvas.image("contested", x, y, size * 1.15)
        else:
            draw_flag(canvas, x, y, size)

    def draw_wait(self, canvas: Canvas, x: float, y: float, size: float) -> None:
        draw_number(canvas, whole_seconds(self.move_wait or 0), x, y, size * 0.55)

    def landmarks(self) -> list[Landmark]:
        now = Landmark(self.hill.cells, self.colour, draw_flag)
        return (
            [now, Landmark(self.hill.sites[1], CREAM, self.draw_wait)] if self.moves_soon else [now]
        )


def seconds_held(hill: Hill, side: int) -> int:
    return hill.held[side] // TICKS_PER_SECOND


def middle_of(site: Site) -> Point:
    """The one of its cells that is nearest to its centre."""
    x, y = (sum(axis) / len(site) for axis in zip(*site, strict=True))
    return min(site, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))


def draw_hill(canvas: Canvas, camera: Camera, view: HillView, wash: float) -> None:
    """On the floor: where it is, and where it goes next and when."""
    if view.move_wait is not None:
        site, soon = view.hill.sites[1], view.moves_soon
        draw_next_cells(canvas, camera, site, 1 if soon else 0.8)
        if soon:
            (x, y), size = camera.centre(middle_of(site)), camera.cell
            canvas.image("hill", x, y - size * 0.52, size * 0.55)
            canvas.image("plate", x, y + size * 0.05, size * 0.72, tint=CREAM)
            view.draw_wait(canvas, x, y + size * 0.05, size * 0.5)
    draw_hill_cells(canvas, camera, view.hill.cells, view.colour, view.draw_sign, wash)
