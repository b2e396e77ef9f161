"""Starting another program from the packaged executable."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.files.places import is_frozen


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
