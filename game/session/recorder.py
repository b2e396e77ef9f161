"""Recording each round of a series into a replay, as it goes."""

from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from game.files.places import NO_HOME, has_home
from game.files.replays.replay import MAX_TICKS, ReplayWriter
from game.files.replays.store import ReplayStore
from game.sim.frame import Frame
from game.sim.match import Event
from game.sim.series import Series
from game.sim.snapshot import checksum
from game.sim.ticks import TICKS_PER_SECOND
from game.text import message

_WRITE_EVERY = 2 * TICKS_PER_SECOND
_REFRESH_EVERY = 60 * TICKS_PER_SECOND


class Unrecorded(Event, frozen=True):
    """The replay could not be written. The match goes on."""

    cause: str

    def __str__(self) -> str:
        return message("This match is not being recorded: {cause}.", cause=self.cause)


def _has_only_bots(series: Series) -> bool:
    """Whether the host's own bots are all that play. A bot that joins is seated as a person."""
    return series.online and all(seat.bot for _, seat in series.seated())


class Recorder:
    """Writes a replay file for each round. Call `note` after every tick."""

    def __init__(self, *, unattended: bool = False) -> None:
        """`unattended` is for a dedicated server or a bot, whose files are pruned separately."""
        self._store = ReplayStore(unattended=unattended)
        self._file: BinaryIO | None = None
        self._writer: ReplayWriter | None = None
        self._series: Series | None = None
        self._round = -1
        self._ticks = self._checksum = 0
        self._frames: list[Frame] = []
        self._failed_in = -1
        self._unattended = unattended
        # A server or a bot with no home has said so as it started.
        self._last_cause = "" if has_home() else NO_HOME
        self.path: Path | None = None
        """The latest round's file, unless it could not be written."""

    def begin(self, series: Series) -> list[Event]:
        """Start the file now. Without this call, it starts after the first tick of play."""
        try:
            self._begin(series)
        except OSError as error:
            return self._give_up(series, error)
        return []

    def note(self, series: Series, frame: Frame) -> list[Event]:
        """Record a tick that has just run."""
        try:
            self._note(series, frame)
        except OSError as error:
            return self._give_up(series, error)
        return []

    def close(self) -> None:
        with suppress(OSError):
            self._write()
        self._close_file()
        self._store.close()

    def _give_up(self, series: Series, error: OSError) -> list[Event]:
        self._failed_in, self.path = series.rounds, None
        self._close_file()
        cause = (error.strerror or str(error)) if has_home() else NO_HOME
        # A log gets each cause once, and not again in every round.
        is_repeat, self._last_cause = self._unattended and cause == self._last_cause, cause
        return [] if is_repeat else [Unrecorded(cause)]

    def _note(self, series: Series, frame: Frame) -> None:
        if not series.tick % _REFRESH_EVERY:
            self._store.refresh()
        if self._writer and (series is not self._series or series.rounds != self._round):
            # A snapshot has replaced the series, or a new round has started.
            self._write()
            self._close_file()
        over = series.match.result is not None or series.waiting or _has_only_bots(series)
        if self._writer:
            self._frames.append(frame)
            self._checksum = checksum(series)
            self._ticks += 1
            if over or self._ticks == MAX_TICKS or len(self._frames) == _WRITE_EVERY:
                self._write()
            if over or self._ticks == MAX_TICKS:
                self._close_file()
        # Setup, such as Paint's picks, is not recorded: the match's tick is still 0 then.
        if not (self._writer or over) and series.match.tick and series.rounds != self._failed_in:
            self._begin(series)

    def _begin(self, series: Series) -> None:
        self._file, label = self._store.new_replay(series)
        self._series, self._round, self._ticks = series, series.rounds, 0
        self.path = path = Path(self._file.name)
        try:
            self._writer = ReplayWriter(self._file, label, series)
        except OSError:
            self._close_file()
            path.unlink()
            raise
        # Last, so that the pruning thread does not compete with the writing above.
        self._store.prune()

    def _write(self) -> None:
        if self._writer and self._frames:
            self._writer.add(self._frames, self._checksum)
            self._frames, self._last_cause = [], ""

    def _close_file(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = self._writer = self._series = None
        self._frames = []
