"""Starting other programs, such as the system's text editor and its file manager."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.files.places import is_frozen

# Windows and macOS often have nothing for .yaml, so their text editor is asked for by name.
_EDITORS = {"win32": ["notepad.exe"], "darwin": ["open -t", "open -e"]}
_OTHER_EDITORS = [
    *("xdg-open", "gnome-text-editor", "gedit", "kate", "kwrite"),
    *("mousepad", "xed", "pluma", "featherpad"),
]
_FILE_MANAGERS = {"darwin": ["open"]}
_OTHER_FILE_MANAGERS = ["xdg-open", "gio open", "nautilus", "dolphin", "thunar", "pcmanfm"]
_SECONDS_TO_FAIL = 0.5


def open_in_editor(path: Path) -> bool:
    """Whether an editor started."""
    return _open_with(_EDITORS.get(sys.platform, _OTHER_EDITORS), path)


def open_folder(path: Path) -> bool:
    """Whether a file manager started. A folder that is missing is made first."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            # explorer.exe ends with status 1 even when it has worked.
            with system_libraries():
                os.startfile(path.absolute())
            return True
    except OSError:
        return False
    return _open_with(_FILE_MANAGERS.get(sys.platform, _OTHER_FILE_MANAGERS), path)


def _open_with(commands: list[str], path: Path) -> bool:
    with system_libraries() as environment:
        return any(_starts([*each.split(), str(path.absolute())], environment) for each in commands)


def _starts(command: list[str], environment: dict[str, str]) -> bool:
    quiet = subprocess.DEVNULL
    try:
        editor = subprocess.Popen(
            command,
            env=environment,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            # Ctrl+C on the game must not close the editor with its unsaved changes.
            start_new_session=True,
        )
        return editor.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:
        return True
    except OSError:
        return False


@contextmanager
def system_libraries() -> Iterator[dict[str, str]]:
    """An environment in which a child loads the system's libraries, not the executable's."""
    environment = dict(os.environ)
    if not is_frozen():
        yield environment
        return
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", ""):
        environment["LD_LIBRARY_PATH"] = original
    _set_dll_folder(None)
    try:
        yield {name: value for name, value in environment.items() if not name.startswith("_PYI_")}
    finally:
        _set_dll_folder(getattr(sys, "_MEIPASS", None))


def _set_dll_folder(folder: str | None) -> None:
    """Windows hands this to a child outside the environment."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
