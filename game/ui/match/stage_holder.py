"""A match as it is seen: the arena, who is in it, effects and the score."""

from collections.abc import Callable
from typing import Any

from game.session.session import Session
from game.sim.match import Event
from game.ui.arrows.stage import ArrowsStage
from game.ui.match.stage import Stage
from game.ui.paint.stage import PaintStage

_STAGES: dict[str, Callable[[Session], Stage[Any]]] = {"arrows": ArrowsStage, "paint": PaintStage}


class StageHolder:
    """A session, with the stage for whichever round it is in."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._set_stage()

    def advance(self, seconds: float) -> list[Event]:
        events = self.session.advance(seconds)
        # Each round has an arena of its own, and so has a state that came in a snapshot.
        if self.session.series.match.arena is not self.stage.ground.arena:
            self._set_stage()
        for event in events:
            self.stage.notice(event)
        self.stage.update(seconds)
        return events

    def _set_stage(self) -> None:
        self.stage = _STAGES[self.session.series.rules.mode](self.session)
