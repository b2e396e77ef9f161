"""The `package` group: the executable, beside an empty window that is packaged alike."""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure
from desk import virtual_screen
from distribution.executable import NO_COLUMNS, SPEC
from project import DIST, BuildError

_MOST_MEGABYTES = 16
_ROW_BYTES = 1920 * 4
_ROWS_BELOW = 1080 - 360


def measure(full: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        game, empty = _build(Path(scratch, "game")), _build(Path(scratch, "empty"), "--", "--empty")
        yield Figure(
            "Size of the Linux file",
            _megabytes(game),
            "MB",
            _MOST_MEGABYTES,
            _megabytes(empty),
            "empty",
        )
        if (windows := DIST / "Gridbrawl.exe").exists():
            yield Figure(
                "Size of the Windows file, as last built",
                _megabytes(windows),
                "MB",
                _MOST_MEGABYTES,
            )
        with (
            virtual_screen("-fbdir", scratch) as display,
            Path(scratch, "Xvfb_screen0").open("rb") as file,
        ):
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            # In turns, so that both run under the same load. The first pair warms the caches.
            pairs = [
                [_launch(one, display, screen) for one in (game, empty)]
                for _ in range(21 if full else 8)
            ]
        ours, theirs = (median(times) for times in zip(*pairs[1:], strict=True))
        yield Figure.times("Launch to a usable menu", ours, "ms", 1.3, theirs, "empty")


def _megabytes(path: Path) -> float:
    return path.stat().st_size / 1e6


def _build(folder: Path, *arguments: str) -> Path:
    options = ["--log-level=ERROR", f"--distpath={folder}", f"--workpath={folder / 'work'}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(SPEC), *arguments]
    variables = {**os.environ, NO_COLUMNS: "1"}
    if (run := subprocess.run(command, env=variables, capture_output=True, text=True)).returncode:
        raise BuildError(f"PyInstaller failed:\n{run.stderr}")
    return folder / "gridbrawl"


def _launch(program: Path, display: str, screen: mmap.mmap) -> float:
    """Milliseconds until its first frame is on the screen, which is black until then."""

    def is_lit() -> bool:
        row = screen[-_ROWS_BELOW * _ROW_BYTES : (1 - _ROWS_BELOW) * _ROW_BYTES]
        return any(row[::4])

    start = time.perf_counter()
    with subprocess.Popen([program], env={**os.environ, "DISPLAY": display}) as process:
        while not is_lit():
            if process.poll() is not None:
                raise BuildError(f"{program} ended before it drew a frame.")
            time.sleep(0.004)
        took = time.perf_counter() - start
        process.terminate()
    while is_lit():
        time.sleep(0.01)
    return 1000 * took
