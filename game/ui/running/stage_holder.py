"""Keeps a stage that fits the round that a session is in."""

from typing import Any

from game.session.party import PartySession
from game.session.session import FULL_SPEED, Session
from game.sim.match import Event
from game.ui.draw.canvas import Canvas
from game.ui.games import GAMES
from game.ui.goals.goal_display import GoalDisplay
from game.ui.match.cup_strip import CupStrip
from game.ui.stage.footage import Footage
from game.ui.stage.kill_feed import KillFeed
from game.ui.stage.last_moment import SLOW_MOTION, in_last_moment
from game.ui.stage.stage import Stage


class StageHolder:
    """A session, with the stage and the kill feed for whichever round it is in."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._set_stage()

    def advance(self, seconds: float) -> list[Event]:
        seconds *= self.session.game_speed / FULL_SPEED
        self.feed.forget_old()
        stage, hill = self.stage, self.stage.hill_view()
        seed, tick = self.session.series.round_seed, stage.match.tick
        events = self.session.advance(seconds)
        # Each round has an arena of its own, and so has a state that came in a snapshot.
        series, before = self.session.series, self._rules
        if series.match.arena is not self.stage.ground.arena or series.rules is not before:
            self._set_stage()
            hill = None
            if series.rules == before and series.round_seed == seed and series.match.tick >= tick:
                self.stage.ground_marks = stage.ground_marks
        if series.rules.mode != before.mode:
            # The events may belong to the previous game, which the new stage cannot show.
            events = []
        if isinstance(self.session, PartySession):
            self.footage.keep(series, events)
        events = [*events, *self.stage.follow_hill(hill, events)]
        for event in events:
            self.stage.follow(event)
        self.feed.notice(events)
        slowed = self.slows_last_moment and in_last_moment(self.session.series)
        self.stage.pass_time(seconds, SLOW_MOTION if slowed else 1)
        return events

    @property
    def slows_last_moment(self) -> bool:
        return False

    def draw_feed(self, canvas: Canvas) -> None:
        """Call after the stage is drawn."""
        stage = self.stage
        figures = stage.figure_boxes() if self.feed.recent() else []
        stage.covers = self.feed.draw(canvas, stage.top_height(), figures)

    def _set_stage(self) -> None:
        self._rules = self.session.series.rules
        game = GAMES[self._rules.mode]
        self.stage: Stage[Any] = game.stage(self.session)
        if self.session.series.attempt:
            self.stage.goal = GoalDisplay(self.stage)
        if isinstance(self.session, PartySession):
            self.stage.cup = CupStrip(self.session)
        self.footage = Footage()
        self.feed = KillFeed(self.session, game.cause_of, self.stage.emblems, self.stage.name_of)
