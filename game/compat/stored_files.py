"""Functions of `files` that only callers from earlier releases use."""

from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from game.files.replays.replay import Label
from game.files.replays.store import ReplayStore
from game.files.saving import save_whole
from game.sim.series import Series


def create(path: Path, text: str | bytes) -> None:
    """Write a new file. Raises FileExistsError rather than replace one."""
    save_whole(path, text, replace=False)


def new_replay(series: Series) -> tuple[BinaryIO, Label]:
    """An empty file of its own, open for writing. It waits for the pruning. Raises OSError."""
    with closing(ReplayStore()) as store:
        made = store.new_replay(series)
        store.prune()
    return made
