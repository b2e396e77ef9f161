"""What a change at the hill means to the people at this machine, which decides its sound."""

from collections.abc import Collection, Sequence

from game.sim.hill import HillChanged, HillMoved
from game.sim.match import Event
from game.ui.sound.cue import Cue
from game.ui.stage.hill_view import HillView


class HillTaken(Event, frozen=True):
    """By someone at this machine."""


class HillLost(Event, frozen=True):
    """By someone at this machine, though it has not moved."""


class RivalTookHill(Event, frozen=True):
    pass


class HillCountedDown(Event, frozen=True):
    """The holder wins in so many seconds."""

    seconds: int


HILL_CUES: dict[type[Event], Cue | None] = {
    HillChanged: None,
    HillMoved: Cue("hill_moved"),
    HillTaken: Cue("hill_taken"),
    HillLost: Cue("hill_lost"),
    RivalTookHill: Cue("hill_rival"),
    HillCountedDown: Cue("hill_count"),
}


def hill_news(
    before: HillView, now: HillView, events: Sequence[Event], seats: Collection[int]
) -> list[Event]:
    """`events` are those that led from one view to the other."""
    news: list[Event] = []
    own = {now.side_with(seat) for seat in seats} - {None}
    if any(isinstance(event, HillChanged) for event in events):
        if now.hill.holder in own:
            news.append(HillTaken())
        elif before.hill.holder in own and HillMoved() not in events:
            news.append(HillLost())
        elif now.holder:
            news.append(RivalTookHill())
    if now.last_seconds not in (0, before.last_seconds):
        news.append(HillCountedDown(now.last_seconds))
    return news
