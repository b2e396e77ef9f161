"""What one run leaves to be read later: the log of faults, and a notice for the window."""

import platform
import re
import time
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from traceback import format_exception

from game import __version__
from game.files.places import home
from game.files.problems import FileError, first_few
from game.files.reading.plain_text import read_text
from game.files.saving import save_whole
from game.text import joined, message

NOTICE_NAME = "gridbrawl-notice.txt"
_NAME = "gridbrawl.log"
_MOST_KEPT = 200_000


def log_crash(error: BaseException) -> str:
    """Add a fault to the log. Returns what to tell the player."""
    if path := log_error(error):
        return message(
            "Gridbrawl hit a fault of its own. The details are in its log:\n{path}", path=path
        )
    return message(
        "Gridbrawl hit a fault of its own, and could not write its log: {error}", error=repr(error)
    )


def log_error(error: BaseException) -> Path | None:
    """Add an error to the log. Returns the log's path, or None if it cannot be written."""
    moment = time.strftime("%Y-%m-%d %H:%M:%S")
    versions = f"Gridbrawl {__version__}, Python {platform.python_version()}, {platform.platform()}"
    entry = f"{moment} {versions}\n{''.join(format_exception(error))}\n"
    for folder in (home, lambda: Path(gettempdir())):
        with suppress(OSError):
            path = folder() / _NAME
            path.parent.mkdir(parents=True, exist_ok=True)
            earlier = path.read_text("utf-8", "replace") if path.exists() else ""
            save_whole(path, (earlier + entry)[-_MOST_KEPT:].encode(errors="replace").decode())
            return path
    return None


def take_notice() -> str:
    """What the upgrade of the player's folder has left to be shown, once. Usually empty."""
    text = ""
    with suppress(FileError, OSError):
        text = read_text(home() / NOTICE_NAME).strip()
        (home() / NOTICE_NAME).unlink()
    return joined(map(_as_message, text.split("\n")), "\n")


def _as_message(line: str) -> str:
    """The notice is stored in English, by whichever command upgraded the folder."""
    if parts := re.fullmatch(r".+?: (.+?)(?: and (\d{1,4}) more)?\. (?:Each|Open) .+", line):
        files = first_few([parts[1], *[""] * int(parts[2] or 0)], 1)
        for known in (
            # Translators: files of an earlier release were changed to another text encoding.
            message(
                "Saved again as UTF-8, from Windows-1252: {files}. "
                "Each original is beside its file, with .original and a number after its name.",
                files=files,
            ),
            message(
                "Could not be converted: {files}. "
                "Open each in a text editor, and save it as UTF-8.",
                files=files,
            ),
        ):
            if known == line:
                return known
    return line
