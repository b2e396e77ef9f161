"""One try at a challenge, at this machine."""

from collections.abc import Sequence

from game.files.progress import Progress
from game.files.rules.challenges import ChallengeFile
from game.session.local import LocalSession
from game.session.recorder import Recorder
from game.session.session import FULL_SPEED, Input
from game.sim.challenge.starting import start_challenge
from game.sim.frame import Look
from game.sim.match import Event
from game.text import cause_of, message


class ChallengeSession(LocalSession):
    """Records the try, and stores the progress in the tick of its result."""

    def __init__(
        self,
        file: ChallengeFile,
        names: Sequence[str],
        inputs: Sequence[Input],
        looks: Sequence[Look] = (),
    ) -> None:
        """Raises ValueError if the file is no challenge for that many people."""
        if not file.rules:
            raise ValueError(str(file.problem))
        series = start_challenge(file.rules, names, looks)
        assert series.attempt
        self._replays = Recorder()
        super().__init__(series, inputs, self._replays)
        self.file, self.seats = file, series.attempt.people
        self.progress = Progress.load(seen=[file])
        """After the result, it includes this try."""
        self.previous_best = self.progress.best(file, len(names))
        self.previous_stars = self.progress.total_stars()
        self.is_new_best = False
        self.lowest_speed = FULL_SPEED
        """In percent, over all of this try."""
        self.trouble = ""
        """What could not be stored and why, or empty."""

    @property
    def stars(self) -> int:
        return self.series.stars

    def _tick(self) -> list[Event]:
        was_over = self.series.match.result is not None
        self.lowest_speed = min(self.lowest_speed, self.game_speed)
        # From before the first tick, so that the replay's start can be checked.
        events = [] if self.series.tick else self._replays.begin(self.series)
        events += super()._tick()
        if self.series.match.result and not was_over:
            self._store()
        return events

    def _store(self) -> None:
        try:
            self.is_new_best = self.progress.record(
                self.file, self.series, self._replays.path, self.lowest_speed
            )
        except OSError as error:
            self.trouble = message(
                "This result could not be saved: {cause}.", cause=cause_of(error)
            )
            return
        best = self.progress.best(self.file, len(self.seats))
        if self.is_new_best and best and not best.replay:
            self.trouble = message("The result is saved, but its replay could not be.")
