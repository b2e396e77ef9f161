"""System packages on Debian and Ubuntu: installed for root, named for anyone else."""

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

OPENGL = ("libgl1", "libglx-mesa0", "libgl1-mesa-dri", "libglu1-mesa", "libegl1", "fontconfig")
SCREEN = ("xvfb", "xauth")
TESTING = (*SCREEN, "xdotool", "x11-xkb-utils", "iproute2")
_PYTHON = "python{}.{}".format(*sys.version_info[:2])


def for_venv() -> tuple[str, ...]:
    """Debian's own Python comes without the part that puts pip into a new environment."""
    return () if importlib.util.find_spec("ensurepip") else (f"{_PYTHON}-venv",)


def for_pyinstaller() -> tuple[str, ...]:
    """It also comes without the shared library that goes into the executable."""
    if sys.base_prefix == "/usr" and not ctypes.util.find_library(_PYTHON):
        return ("binutils", f"lib{_PYTHON}")
    return ("binutils",)


def for_browser() -> tuple[str, ...]:
    """Ubuntu's package installs a snap, so any Chromium that is already there will do."""
    return () if shutil.which("chromium") else ("chromium",)


def provide(packages: tuple[str, ...]) -> None:
    """Install those that are missing, or say how. Much works without them, so never stop."""
    if not (packages and shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    missing = _missing(packages)
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    if not (is_root() and _install(install)):
        line = f"sudo apt-get update && sudo {' '.join(install)}"
        print(f"Some system packages are missing. To install them:\n  {line}", file=sys.stderr)


def unpack(packages: tuple[str, ...], folder: Path) -> None:
    """Put into a new folder the files that installing these would add. No daemon is started."""
    if folder.exists():
        return
    if not shutil.which("apt-get"):
        raise OSError(f"it takes apt-get to fetch {', '.join(packages)}")
    with tempfile.TemporaryDirectory(prefix=".", suffix="_cache", dir=folder.parent) as scratch:
        try:
            _download(packages, scratch)
        except OSError:
            if not is_root():
                raise
            # The lists of packages may be missing or out of date.
            subprocess.run(["apt-get", "update", "-qq"], capture_output=True)
            _download(packages, scratch)
        files = Path(scratch, "files")
        files.mkdir()
        for archive in Path(scratch).glob("*.deb"):
            _output(["dpkg-deb", "--extract", archive.name, files.name], scratch)
        # Another process may have been quicker.
        with suppress(OSError):
            files.rename(folder)


def _download(packages: tuple[str, ...], folder: str) -> None:
    simulate = ["apt-get", "install", "--simulate", "--no-install-recommends", *packages]
    steps = _output(simulate, folder).splitlines()
    if needed := [step.split()[1] for step in steps if step.startswith("Inst ")]:
        _output(["apt-get", "download", *needed], folder)


def _output(command: list[str], folder: str) -> str:
    ran = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if ran.returncode:
        raise OSError(f"`{' '.join(command)}` failed: {ran.stderr.strip()}")
    return ran.stdout


def _missing(packages: tuple[str, ...]) -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\\n", *packages]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [package for package in packages if f"{package} installed" not in states]


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def _install(command: list[str]) -> bool:
    print(f"Running {' '.join(command)} ...", file=sys.stderr, flush=True)
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable source fails the update, though the install may still succeed.
    subprocess.call(["apt-get", "update", "-qq"], stdout=sys.stderr, env=variables)
    return subprocess.call([*command, "-qq"], stdout=sys.stderr, env=variables) == 0
