"""Builds this system's download, and tries its commands and its window."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path

from distribution.signing import verify_app, zip_app
from environment import Environment
from project import DIST, ROOT, VERSION, BuildError

SPEC = Path(__file__).resolve().with_name("gridbrawl.spec")
NO_COLUMNS = "PYTHONNODEBUGRANGES"
"""Set for PyInstaller, it leaves column numbers out of the bytecode, which saves 2 MB.
Tracebacks keep their lines, and the executable has no source in which to show a column."""
PHONE_TRIAL = (sys.executable, str(SPEC.with_name("phone_trial.py")))
SCENARIOS = ROOT / "tests" / "scenarios"
PROGRAMS = {"win32": "Gridbrawl.exe", "darwin": "Gridbrawl.app/Contents/MacOS/Gridbrawl"}
PATIENCE_SECONDS = 600
XVFB = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1080x24")
"""Runs a command on a virtual screen of its own, where Mesa gives it OpenGL."""
# An error in a thread, a worker process, a callback or PyInstaller's loader leaves the status at 0.
_FAULT = re.compile(r"Traceback \(most recent call last\)|Exception ignored|\[PYI-\d+:ERROR\]")


def package(environment: Environment, arguments: list[str]) -> int:
    # Left to itself, PyInstaller would put its working files into build/, among the sources.
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={work}"]
        print("Running PyInstaller ...", flush=True)
        os.environ[NO_COLUMNS] = "1"
        if environment.run("pyinstaller", *options, *arguments, SPEC) != 0:
            raise BuildError("PyInstaller failed, for the reason above.")

    program = DIST / PROGRAMS.get(sys.platform, "gridbrawl")
    smoke_test(program)
    download = program
    if sys.platform == "darwin":
        # After the smoke test, since writing into the bundle would invalidate its signature.
        verify_app(DIST / "Gridbrawl.app")
        download = DIST / "Gridbrawl.zip"
        zip_app(DIST / "Gridbrawl.app", download)
    print(f"Built {download} ({download.stat().st_size / 1e6:.1f} MB)")
    return 0


def smoke_test(program: Path, through: Sequence[str] = ()) -> None:
    """`through` starts a program made for another system.

    Its last word does that, and those before it set up the network in which that runs.
    """
    scenario = min(SCENARIOS.rglob("*.yaml"), default=None)
    if scenario is None:
        raise BuildError(f"There is no scenario in {SCENARIOS} to try the executable on.")

    # On Windows, a game that has just been stopped may still hold its folder.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        version = _try(through, program, home, "--version")
        if VERSION not in version.split():
            raise BuildError(f"{program.name} says it is {version.strip()!r}, not {VERSION}.")
        _try(through, program, home, "init")
        _try(through, program, home, "check", str(home / "config" / "arrows.yaml"))
        _try(through, program, home, "scenario", str(scenario))
        _try(through, program, home, "simulate", "--rounds=2", "--jobs=2", "--picture=heat.png")
        _try_window(through, program, home)


def _try_window(through: Sequence[str], program: Path, home: Path) -> None:
    screen = XVFB if sys.platform == "linux" else ()
    if screen and not shutil.which(screen[0]):
        raise BuildError(f"{program.name} was built, but trying its window takes {screen[0]}.")
    with_a_phone = [*screen, *through[:-1], *PHONE_TRIAL, *through[-1:]]
    through = [*screen, *through]
    report = _try(through, program, home, "doctor")
    print(report, end="")
    if re.search(r"^(Cipher|UPnP) +not available", report, re.MULTILINE):
        raise BuildError(f"A library for online play does not load:\n{report}")
    if re.search(r"^OpenGL +not available", report, re.MULTILINE) and not _must_have_opengl():
        print("THE WINDOW WAS NOT TRIED: this machine has no OpenGL 3.3.")
    else:
        _try(through, program, home, "doctor", "--window")
        _try(with_a_phone, program, home, "party", "--phones")


def _must_have_opengl() -> bool:
    """Wherever Mesa is provided: on Linux, and on the workflow's Windows runner."""
    return sys.platform == "linux" or (sys.platform == "win32" and bool(os.environ.get("CI")))


def faults(errors: str, home: Path) -> str:
    """What a run shows of faults in the game, from its standard error and its player's folder.

    Other text on standard error is no fault: AppKit, Mesa and ALSA all print notices there.
    """
    logs = [log.read_text(encoding="utf-8", errors="replace") for log in home.glob("*.log")]
    return "".join([errors if _FAULT.search(errors) else "", *logs])


def _try(through: Sequence[str], program: Path, home: Path, *arguments: str) -> str:
    """The output of a command that must succeed, with no fault on the way."""
    name = " ".join([program.name, *arguments])
    try:
        result = subprocess.run(
            [*through, program, *arguments],
            cwd=home,
            env={**os.environ, "GRIDBRAWL_HOME": str(home), "GRIDBRAWL_LOOPBACK": "1"},
            capture_output=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"`{name}` did not end within {PATIENCE_SECONDS} seconds.") from None
    found = faults(result.stderr, home)
    if result.returncode != 0 or found:
        said = result.stdout + result.stderr + found.removeprefix(result.stderr)
        raise BuildError(f"`{name}` ended with status {result.returncode} and said:\n{said}")
    print(f"ok: {name}")
    print(textwrap.indent(result.stderr, "    notice: "), end="")
    return result.stdout
