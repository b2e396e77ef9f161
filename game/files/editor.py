"""Opening a file in the system's text editor."""

import subprocess
import sys
from pathlib import Path

from game.files.programs import system_libraries

# Windows and macOS often have nothing for .yaml, so their text editor is asked for by name.
_EDITORS = {"win32": ["notepad.exe"], "darwin": ["open -t", "open -e"]}
_OTHER_EDITORS = [
    *("xdg-open", "gnome-text-editor", "gedit", "kate", "kwrite"),
    *("mousepad", "xed", "pluma", "featherpad"),
]
_SECONDS_TO_FAIL = 0.5


def open_in_editor(path: Path) -> bool:
    """Whether an editor started."""
    commands = _EDITORS.get(sys.platform, _OTHER_EDITORS)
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
