"""Keeps `party.json` up to date, on a thread."""

from collections import deque
from functools import partial

from game.files.saved_party import Evening, save_party
from game.sim.match import Event
from game.text import cause_of, message
from game.worker import Worker


class Unsaved(Event, frozen=True):
    cause: str

    def __str__(self) -> str:
        return message("The party is not being saved: {cause}.", cause=self.cause)


class PartySaver:
    def __init__(self) -> None:
        self.troubles: deque[Unsaved] = deque()
        """Each cause comes once."""
        self._worker = Worker("party")
        self._latest: Evening | None = None
        self._last_cause = ""

    def submit(self, evening: Evening) -> None:
        if evening != self._latest:
            self._latest = evening
            self._worker.submit(partial(self._write, evening))

    def close(self) -> None:
        self._worker.finish()

    def _write(self, evening: Evening) -> None:
        try:
            if evening is self._latest:
                save_party(evening)
        except OSError as error:
            if (cause := cause_of(error)) != self._last_cause:
                self.troubles.append(Unsaved(cause))
            self._last_cause = cause
