"""What the stages of both games share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar, cast

from game.session.session import Session
from game.sim.games import Match
from game.sim.grid import Cell
from game.sim.match import Event, Seat
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.draw.ground import Ground, Scenery, themed
from game.ui.match.effects import Effects
from game.ui.match.figure import AnimatedFigure
from game.ui.theme import CREAM, DANGER, INK, LETTERING, PLAYERS, side_of
from game.ui.viewing.director import Director
from game.ui.viewing.framing import Framing, Pane, Places
from game.ui.viewing.minimap import draw_minimap
from game.ui.viewing.panes import draw_pane_marks, draw_panes
from game.ui.viewing.sighting import OWN_EMBLEMS, Emblems, Sides, Sighting
from game.ui.widgets import FOOTER_HEIGHT
from game.ui.widgets.dialog import dim

M = TypeVar("M", bound=Match)


class Goal(Protocol):
    """What shows a challenge's goal."""

    height: int

    def draw_strip(self, canvas: Canvas) -> None: ...

    def draw_marks(self, canvas: Canvas, lens: Camera) -> None: ...


class Standing(NamedTuple):
    """How near some seats are to winning the round."""

    label: str
    figure: str
    share: float


class Stage(ABC, Generic[M]):
    """Draws one round of a session."""

    themes: ClassVar[Mapping[str, Scenery]]
    """By the value of `arena.theme`."""
    margin: ClassVar[float]
    """How many cells' room to keep around the arena."""
    headroom: ClassVar[float] = 0
    """Room under the strip at the top, for what hangs over the heads in the first row."""

    def __init__(self, session: Session) -> None:
        self.session = session
        scenery = self.scenery(session.series.rules, session.series.round_seed)
        self.ground = Ground(scenery, self.match.arena)
        self.effects = Effects()
        self.puppets: dict[Hashable, AnimatedFigure] = {}
        self.time = 0.0
        self.covers: Sequence[Box] = ()
        """What a screen draws over the arena. A figure under it gets an edge mark."""
        self.goal: Goal | None = None
        """In a challenge. Its strip takes the place of the scores."""
        self._drawn: Sequence[tuple[Box, Camera]] = ()
        self._framing, self._director = Framing(self.match.arena, self.margin), Director()

    @classmethod
    def scenery(cls, rules: Any, seed: int) -> Scenery:
        """A game with one look needs no `arena.theme`."""
        return themed(cls.themes, rules.arena.theme if len(cls.themes) > 1 else "", seed)

    @property
    def match(self) -> M:
        return cast(M, self.session.series.match)

    def foreseen(self, seat: int) -> M:
        return cast(M, self.session.foreseen(seat))

    def lens(self, canvas: Canvas, box: Box, focus: Point | None) -> Camera:
        return Camera.on(self.match.arena, box, canvas.scale, self.margin, focus)

    def update(self, seconds: float) -> None:
        self.time += seconds
        self.effects.update(seconds)

    def draw(self, canvas: Canvas, clear_below: float = 0) -> None:
        """The whole screen of a match in play."""
        top = self.top_height() + self.headroom
        box = Box(0, top, canvas.box.w, canvas.box.h - top - FOOTER_HEIGHT - clear_below)
        lens = self.lens(canvas, box, (0, 0))
        if lens.follows:
            box = Box(0, top - self.headroom, box.w, box.h + self.headroom)
            self._draw_followed(canvas, box)
        else:
            self._drawn = [(box, lens)]
            self._draw_shaken(canvas, lens)
        if self.goal:
            self.goal.draw_strip(canvas)
        else:
            self.draw_score(canvas)

    def top_height(self) -> float:
        return self.goal.height if self.goal else self.score_height()

    def draw_map(self, canvas: Canvas, lens: Camera) -> None:
        """The ground, and the marks of a goal."""
        self.draw_ground(canvas, lens)
        if self.goal:
            self.goal.draw_marks(canvas, lens)

    def draw_ground(self, canvas: Canvas, lens: Camera) -> None:
        self.ground.draw(canvas, lens)

    def draw_own(self, canvas: Canvas, box: Box, seats: Sequence[int]) -> None:
        """In a challenge's strip, how the people's figures are doing."""

    def draw_under_clock(self, canvas: Canvas, clock: Box) -> None:
        """Whatever hangs from the clock in a challenge's strip."""

    def draw_notices(self, canvas: Canvas) -> None:
        """Words over the arena for those who play."""

    def standing(self, seats: Sequence[int]) -> Standing:
        return Standing("Win", "", 0)

    def sides(self) -> Sides:
        return [side_of(self.match, seat) for seat in range(self.match.capacity)]

    def emblems(self) -> Emblems:
        return OWN_EMBLEMS

    def safe_part(self) -> Box | None:
        """In cells, what is left of an arena that shrinks. The minimap shows it."""
        return None

    def figure_boxes(self, seats: Collection[int] | None = None) -> list[Box]:
        """Where `draw` last put the living figures: all, or those of some seats."""
        sightings = self.sightings()
        return [
            Box.around(*spot, lens.figure * 1.2, lens.figure * 1.4)
            for box, lens in self._drawn
            for one in sightings
            if (seats is None or one.seat in seats) and box.has(*(spot := lens.centre(one.at)))
        ]

    def _draw_shaken(self, canvas: Canvas, lens: Camera) -> None:
        self.draw_arena(canvas, lens if canvas.calm else self.effects.shaken(lens))

    def _draw_followed(self, canvas: Canvas, box: Box) -> None:
        """The people at this machine, or the action if none of them is playing."""
        arena, sightings = self.match.arena, self.sightings()
        places = {seat: at for seat in self.session.seats if (at := self.place_of(seat))}
        places = places or self._director.places(sightings, self.time, self.sides())
        places = places or {0: (arena.width / 2, arena.height / 2)}
        panes = self._framing.panes(box, canvas.scale, places, self.time)
        self._drawn = [(pane.box, pane.camera) for pane in panes]
        draw_panes(canvas, panes, lambda lens: self._draw_shaken(canvas, lens))
        self.draw_over_panes(canvas, box, panes, places, sightings)

    def draw_over_panes(
        self,
        canvas: Canvas,
        box: Box,
        panes: Sequence[Pane],
        places: Places,
        sightings: Sequence[Sighting],
    ) -> None:
        draw_pane_marks(
            canvas,
            box,
            panes,
            self.match.arena,
            places,
            sightings,
            name_of=lambda seat: player_name(self.session.series, seat),
            throb=0 if canvas.calm else self.bob(12),
            covers=self.covers,
            sides=self.sides(),
            emblems=self.emblems(),
            shade=self.ground.scenery.shade,
            safe=self.safe_part(),
        )

    def draw_bearings(self, canvas: Canvas, box: Box, lens: Camera) -> None:
        """If the arena spills out of its box: a background for the score strip, and the minimap."""
        if lens.follows:
            canvas.fill(Box(0, 0, canvas.box.w, self.score_height()), INK)
            arena, figures = self.match.arena, self.whereabouts()
            shade = self.ground.scenery.shade
            draw_minimap(canvas, box, lens, arena, figures, self.sides(), self.emblems(), shade)

    def draw_idle(self, canvas: Canvas) -> None:
        """What shows behind a dialog while nobody plays."""
        self.draw_arena(canvas, self.lens(canvas, canvas.box, None))
        dim(canvas)

    def cut(self) -> None:
        """The match has jumped to another moment: show it as it is, with nothing under way."""
        self.effects = Effects()
        self._framing, self._director = Framing(self.match.arena, self.margin), Director()
        self.puppets.clear()
        self.update(0)
        for puppet in self.puppets.values():
            puppet.age = self.time + 1

    @abstractmethod
    def notice(self, event: Event) -> None:
        """Start the effects for an event."""

    def focus(self) -> Point | None:
        """Where a lone player's camera looks, if the arena is too large to show whole."""
        seats = self.session.seats
        return self.place_of(seats[0]) if len(seats) == 1 else None

    def place_of(self, seat: int) -> Point | None:
        """What a seat's camera follows. None if it has nothing left to play."""
        return next((cell for other, cell in self.whereabouts() if other == seat), None)

    def sightings(self) -> list[Sighting]:
        """Everyone who is alive, and whom they threaten."""
        return [Sighting(seat, cell) for seat, cell in self.whereabouts()]

    @abstractmethod
    def whereabouts(self) -> list[tuple[int, Cell]]:
        """The seat and cell of everyone who is alive."""

    @abstractmethod
    def draw_arena(self, canvas: Canvas, lens: Camera) -> None:
        """The arena, all that is in it, and all that is around it."""

    @abstractmethod
    def score_height(self) -> float: ...

    @abstractmethod
    def draw_score(self, canvas: Canvas) -> None:
        """The strip along the top."""

    def bob(self, speed: float = 5, phase: float = 0) -> float:
        """A wave from -1 to 1, for things that float or throb."""
        return math.sin(self.time * speed + phase)


def whole_seconds(ticks: int) -> int:
    """What a countdown shows: 1 until it is over."""
    return max(0, math.ceil(ticks / TICKS_PER_SECOND))


def clock_face(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def draw_clock(canvas: Canvas, box: Box, ticks: int, limit: int) -> None:
    """The time left if there is a limit, or else the time played."""
    seconds = whole_seconds(limit - ticks) if limit else ticks // TICKS_PER_SECOND
    face = clock_face(seconds)
    canvas.panel(box)
    colour = DANGER if limit and seconds <= 10 else CREAM
    size = 24 if len(face) < 6 else 16
    canvas.text(face, box.cx, box.cy - 1, size, colour, face=Face.DISPLAY, align="centre")


def draw_badge(canvas: Canvas, seat: int, x: float, y: float) -> None:
    """A seat's emblem and number, which tell it apart where its colour does not. 38 wide."""
    canvas.image(f"emblem-{seat + 1}", x + 11, y, 24, tint=PLAYERS[seat])
    canvas.text(str(seat + 1), x + 31, y, 16, LETTERING[seat], align="centre")


def is_silent(seat: Seat | None) -> bool:
    """Whether a player's connection has been quiet for long enough to mark it so."""
    return seat is not None and seat.silent > TICKS_PER_SECOND


def draw_tag(canvas: Canvas, text: str, x: float, y: float, seat: int) -> None:
    """A few letters on a chip of a seat's colour."""
    canvas.panel(
        Box.around(round(x), round(y), canvas.width_of(text, 13) + 14, 21),
        LETTERING[seat],
        radius=8,
    )
    canvas.text(text, round(x), round(y) - 1, 13, INK, align="centre")


def player_name(series: Series, seat: int) -> str:
    sitter = series.seats[seat]
    return sitter.name if sitter else f"{seat + 1}P"
