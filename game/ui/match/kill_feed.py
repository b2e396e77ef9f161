"""Who just killed whom, and the cause of the player's own death."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from game.session.session import Session
from game.sim.match import Death, Event
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.stage import player_name
from game.ui.theme import CREAM, DANGER, GOLD, INK, LETTERING, PLAYERS

_ROW_TICKS = 4 * TICKS_PER_SECOND
_NOTICE_TICKS = 2 * TICKS_PER_SECOND
_MOST_ROWS = 4
_ROW_HEIGHT = 24
_NAME_ROOM = 104
_NOTICE_ROOM = 270
_EMBLEM, _ICON, _PADDING = 18, 32, 8


class DeathCause(NamedTuple):
    """How a game shows one way to die."""

    picture: str
    words: str
    """Such as "shot by {killers}" or "fell off the edge"."""


def unknown_cause(death: Death) -> DeathCause:
    return DeathCause("skull", "killed by {killers}" if death.killers else "died")


class Kill(NamedTuple):
    """The names are kept, since a seat may change hands while this shows."""

    tick: int
    seat: int
    name: str
    killers: dict[int, str]
    cause: DeathCause

    @property
    def words(self) -> str:
        return self.cause.words.format(killers=" and ".join(self.killers.values()))


class KillFeed:
    """Its rows age by the series' tick, so they follow a replay's pause, speed and seeking."""

    def __init__(self, session: Session, cause_of: Callable[[Any], DeathCause]) -> None:
        self._session, self._cause_of = session, cause_of
        self._kills: list[Kill] = []

    def recent(self, ticks: int = _ROW_TICKS) -> list[Kill]:
        """Oldest first."""
        now = self._session.series.tick
        return [kill for kill in self._kills if 0 <= now - kill.tick < ticks]

    def forget_old(self) -> None:
        """Call before the session advances, so that a kill is not listed twice after a seek."""
        self._kills = self.recent()

    def notice(self, events: Iterable[Event]) -> None:
        series = self._session.series
        self._kills += [
            Kill(
                series.tick,
                event.seat,
                player_name(series, event.seat),
                {seat: player_name(series, seat) for seat in event.killers},
                self._cause_of(event),
            )
            for event in events
            if isinstance(event, Death)
        ]

    def own_death(self) -> str:
        """What to tell someone at this machine who has just died, or empty."""
        seats = self._session.seats
        for kill in reversed(self.recent(_NOTICE_TICKS)):
            if kill.seat in seats:
                words = kill.words
                return f"{kill.name}: {words}" if len(seats) > 1 else words[0].upper() + words[1:]
        return ""

    def draw(self, canvas: Canvas, top: float) -> None:
        """The rows at the right, and the player's own death in the middle, from `top` down."""
        kills = self.recent()[-_MOST_ROWS:]
        if not kills:
            return
        canvas.flush()
        for row, kill in enumerate(kills):
            self._draw_row(canvas, kill, top + 4 + row * (_ROW_HEIGHT + 2))
        if words := self.own_death():
            lines = canvas.lines_of(words, _NOTICE_ROOM)[:3]
            width = max(map(canvas.width_of, lines)) + 52
            box = Box(canvas.box.cx - width / 2, top + 4, width, 10 + 20 * len(lines))
            canvas.panel(box, INK, edge=DANGER, radius=11, alpha=0.9)
            canvas.image("skull", box.x + 21, box.cy, 20)
            for row, line in enumerate(lines):
                canvas.text(line, box.x + 38, box.y + 14 + 20 * row)
        canvas.flush()

    def _draw_row(self, canvas: Canvas, kill: Kill, y: float) -> None:
        """The killer, the cause and the victim. Several killers show as their emblems alone."""
        seats = self._session.seats
        killer = next(iter(kill.killers.values())) if len(kill.killers) == 1 else ""
        first, second = (min(_NAME_ROOM, canvas.width_of(name, 13)) for name in (killer, kill.name))
        width = 2 * _PADDING + _EMBLEM * (len(kill.killers) + 1) + first + _ICON + second
        box = Box(round(canvas.box.w - 6 - width), y, round(width), _ROW_HEIGHT)
        scored = any(seat in seats for seat in kill.killers)
        edge = DANGER if kill.seat in seats else GOLD if scored else INK
        canvas.panel(box, INK, edge=edge, radius=8, alpha=0.8)
        x = box.x + _PADDING
        for seat in kill.killers:
            x = _draw_player(canvas, seat, killer, x, box.cy)
        canvas.image("disc", x + _ICON / 2, box.cy, 22, colour=CREAM)
        canvas.image(kill.cause.picture, x + _ICON / 2, box.cy, 20)
        _draw_player(canvas, kill.seat, kill.name, x + _ICON, box.cy)


def _draw_player(canvas: Canvas, seat: int, name: str, x: float, y: float) -> float:
    """Returns where it ends."""
    canvas.image(f"emblem-{seat + 1}", x + 7, y, 16, tint=PLAYERS[seat])
    x += _EMBLEM
    return x + canvas.text(name, x, y - 1, 13, LETTERING[seat], room=_NAME_ROOM)
