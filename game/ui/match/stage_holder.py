"""Keeps a stage that fits the round that a session is in."""

from typing import Any

from game.session.session import Session
from game.sim.match import Event
from game.ui.games import GAMES
from game.ui.match.stage import Stage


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
        self.stage: Stage[Any] = GAMES[self.session.series.rules.mode].stage(self.session)
