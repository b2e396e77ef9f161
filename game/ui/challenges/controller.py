"""Starts a challenge, and runs one try at it."""

from functools import partial
from pathlib import Path

from game.files.progress import Progress
from game.files.rules.challenges import (
    ChallengeFile,
    list_challenges,
    read_challenge,
    unsaved_challenge,
)
from game.session.challenge import ChallengeSession
from game.session.session import Session
from game.sim.games import Rules
from game.sim.match import Event
from game.sim.ticks import TICK_SECONDS
from game.text import message
from game.ui.challenges.order import most_people
from game.ui.challenges.play import ChallengePlay
from game.ui.challenges.result import ChallengeResult
from game.ui.controls.input_buffer import InputBuffer
from game.ui.destinations import Challenges
from game.ui.draw.canvas import Canvas
from game.ui.match.screen import MatchScreen
from game.ui.replays.replay_viewer import watch
from game.ui.running.controller import MatchController
from game.ui.screens.bad_file import BadFile
from game.ui.screens.interfaces import Window
from game.ui.screens.last_played import note_played
from game.ui.stage.last_moment import in_last_moment
from game.ui.starting.local import local_looks, local_names


def play_challenge(window: Window, source: Path | Rules, people: int = 1) -> None:
    """A file is read afresh. It need not be in the list, nor open there."""
    file = read_challenge(source) if isinstance(source, Path) else unsaved_challenge(source)
    window.screens.pop_to_root()
    if file.problem:
        again = partial(play_challenge, window, source, people)
        window.screens.push(BadFile(window, file.problem, again))
    else:
        for warning in file.warnings:
            window.toast(warning)
        note_played(window, "challenges")
        ChallengeController(window, file, list_challenges(), min(people, most_people(file))).start()


class ChallengeController(MatchController):
    session: ChallengeSession
    leave_label = message("Challenges")
    new_round_label = message("Retry")

    def __init__(
        self,
        window: Window,
        file: ChallengeFile,
        all_files: list[ChallengeFile],
        people: int,
        *,
        is_retry: bool = False,
    ) -> None:
        self.file = file
        self.all_files = all_files
        """Read beforehand, since that takes too long for the moment of the result."""
        self.is_waiting = not is_retry
        """Whether the clock stands until the first key."""
        inputs = [InputBuffer() for _ in range(people)]
        samples, looks = [one.sample for one in inputs], local_looks(window, people)
        session = ChallengeSession(file, local_names(people), samples, looks)
        super().__init__(window, session, inputs, _screen_for, self.retry)

    def advance(self, seconds: float) -> list[Event]:
        series = self.session.series
        if self.is_waiting or (series.match.result and not in_last_moment(series)):
            self.stage.update(seconds)
            return []
        # The time that it took to set up this try is not the player's.
        return super().advance(seconds if series.tick else min(seconds, TICK_SECONDS))

    def draw_feed(self, canvas: Canvas) -> None:
        if not self.session.series.match.result:
            super().draw_feed(canvas)

    def retry(self) -> None:
        people = len(self.inputs)
        again = ChallengeController(self.window, self.file, self.all_files, people, is_retry=True)
        again.start(replacing=self.screen)

    def last_death(self) -> str:
        return self.feed.own_death()

    def watch_best(self) -> None:
        if (best := Progress.load().best(self.file, len(self.inputs))) and best.replay:
            watch(self.window, best.replay)

    def leave(self) -> None:
        self.window.go(Challenges(self.file.path))


def _screen_for(session: Session) -> type[MatchScreen]:
    return ChallengeResult if session.series.match.result else ChallengePlay
