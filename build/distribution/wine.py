"""Builds and tests the game for Windows on Linux, with a Windows Python under Wine."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import wine_box
from distribution import executable
from environment import Environment
from project import DIST, GAME_NEEDS, GROUPS, ROOT, BuildError
from wine_box import cache, on_windows

SYSTEM_PACKAGES = ("wine", "wine64", "iproute2", "fonts-dejavu-core", "x11-utils", "binutils")
PROGRAM = DIST / executable.PROGRAMS["win32"]
# Under Wine 8, PyInstaller hangs with 3.12.
PYTHON = "3.11"
WINE = (*wine_box.COMMAND, "wine")
USAGE = "usage: python3 build/dev.py wine [run | doctor | test | python] [ARGS]"
# Wine's desktop process starts on first use and inherits the user's pipes. If that user were a
# test's child process, the test would never see the end of its output.
START_DESKTOP = "import ctypes; ctypes.windll.user32.GetDesktopWindow()"
_PYTEST = f"{START_DESKTOP}; import pytest; exit(pytest.main())"
_FONT_SWAPS = r"HKCU\Software\Wine\Fonts\Replacements"

Command = Sequence[str | Path]


def task(environment: Environment, arguments: list[str]) -> int:
    match arguments:
        case []:
            _build(environment)
            return 0
        case ["run", *rest]:
            return subprocess.call([*_built_program(), *rest])
        case ["doctor", *rest]:
            return subprocess.call(
                [*executable.XVFB, *_built_program(), "doctor", "--window", *rest]
            )
        case ["test", *rest]:
            # Pytest obeys the last -m, so the arguments can replace this one.
            pytest = ["-c", _PYTEST, "-o", "cache_dir=.pytest_cache/wine", "-m", "not window"]
            command = [*executable.XVFB, *_test_python(environment), *pytest, *rest]
            return subprocess.call(command, cwd=ROOT)
        case ["python", *rest]:
            return subprocess.call([*_test_python(environment), *rest])
    raise BuildError(USAGE)


def provide(folder: Path, *commands: Command, inputs: str = "") -> None:
    """Have these commands make the folder, unless the same ones did, from the same inputs."""
    record = folder.with_suffix(".recipe")
    recipe = "\n".join([*(str(word) for command in commands for word in command), inputs])
    if folder.is_dir() and record.is_file() and record.read_text(encoding="utf-8") == recipe:
        return
    record.unlink(missing_ok=True)
    if folder.exists():
        shutil.rmtree(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    for command in commands:
        _step(f"Setting up {folder}", command)
    record.write_text(recipe, encoding="utf-8")


def _provide_prefix() -> None:
    wine_box.require("wine")
    provide(
        cache() / "prefix",
        [*WINE, "wineboot", "--init"],
        [*WINE, "winecfg", "-v", "win10"],
        # pyglet's default font, which it loads even when no text uses it.
        [*WINE, "reg", "add", _FONT_SWAPS, "/v", "Segoe UI", "/d", "DejaVu Sans", "/f"],
    )


def _built_program() -> Command:
    if not PROGRAM.is_file():
        raise BuildError(f"There is no {PROGRAM} yet. `dev.py wine` builds it.")
    _provide_prefix()
    return [*WINE, PROGRAM]


def provide_python(version: str = PYTHON) -> Path:
    """The folder of a Windows Python, and the prefix to run it in."""
    wine_box.require("wine", "micromamba")
    python = cache() / "python"
    from_conda = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
    provide(python, ["micromamba", "create", "-qy", "-p", python, *from_conda, f"python={version}"])
    _provide_prefix()
    return python


def _install(environment: Environment, target: Path, group: str) -> Command:
    # Not pip, which would follow the lock's conditions for Linux whatever platform it is given.
    return [
        *(environment.program("uv"), "pip", "install", "--quiet", "--only-binary=:all:"),
        *("--python-platform=windows", f"--python-version={PYTHON}", f"--target={target}"),
        *(f"--python={environment.program('python')}", f"--constraint={environment.lock}"),
        *GAME_NEEDS,
        *GROUPS[group],
    ]


def search_path(python: Path) -> str:
    """The WINEPATH on which a Windows Python and its DLLs are found."""
    return f"{on_windows(python)};{on_windows(python / 'Library' / 'bin')}"


def _start(program: Path, python: Path, imports: Path) -> Command:
    """Only this command has Python's DLLs on its path, so the smoke test cannot load them."""
    return [
        "env",
        f"WINEPATH={search_path(python)}",
        f"PYTHONPATH={on_windows(imports)}",
        *(*WINE, on_windows(program)),
    ]


def provide_random_bytes() -> None:
    """Test packages written in Rust import a function that Wine 8 has only under an older name."""
    library = cache() / "prefix" / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    if not library.exists():
        exports = cache() / "bcryptprimitives.def"
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="utf-8")
        link: Command = ["ld", "-m", "i386pep", "--dll", "--entry=0", "-o", library, exports]
        _step(f"Setting up {library}", link)


def _test_python(environment: Environment) -> Command:
    """Starts the Python of a virtual environment like the one that `dev.py test` makes."""
    python, venv = provide_python(), cache() / "venv"
    provide_random_bytes()
    create = ["-m", "venv", "--without-pip", on_windows(venv)]
    provide(
        venv,
        [*_start(python / "python.exe", python, ROOT), *create],
        _install(environment, venv / "Lib" / "site-packages", "test"),
        inputs=environment.lock.read_text(encoding="utf-8"),
    )
    return _start(venv / "Scripts" / "python.exe", python, ROOT)


def _build(environment: Environment) -> None:
    python, packages = provide_python(), cache() / "packages"
    lock = environment.lock.read_text(encoding="utf-8")
    provide(packages, _install(environment, packages, "package"), inputs=lock)
    with tempfile.TemporaryDirectory() as work:
        pyinstaller: Command = [
            *("env", f"{executable.NO_COLUMNS}=1"),
            *(*_start(python / "python.exe", python, packages), "-m", "PyInstaller"),
            *("--noconfirm", "--log-level=WARN", f"--distpath={on_windows(DIST)}"),
            *(f"--workpath={on_windows(Path(work))}", on_windows(executable.SPEC)),
        ]
        _step("Running PyInstaller under Wine", pyinstaller)
    executable.smoke_test(PROGRAM, through=WINE)
    print(f"Built {PROGRAM} ({PROGRAM.stat().st_size / 1e6:.1f} MB)")


def _step(doing: str, command: Command) -> None:
    print(f"{doing} ...", flush=True)
    result = subprocess.run(command, cwd=ROOT, input="", capture_output=True, errors="replace")
    if result.returncode != 0:
        raise BuildError(f"{doing} failed:\n{result.stdout}{result.stderr}")
