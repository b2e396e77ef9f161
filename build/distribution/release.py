"""The steps of a release. The workflow only calls them, so each can be run by hand."""

import hashlib
import platform
import re
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from distribution import executable, licences, signing
from project import DIST, VERSION, BuildError

WORK = DIST / "work"
FOLDER = DIST / "release"
SUMS = "SHA256SUMS.txt"
TAG = f"v{VERSION}"


class Download(NamedTuple):
    system: str
    file: str

    @property
    def licences(self) -> str:
        return f"Licences-{Path(self.file).stem}.txt"


DOWNLOADS = {
    ("win32", "AMD64"): Download("Windows", "Gridbrawl.exe"),
    ("darwin", "arm64"): Download("macOS, Apple silicon", "Gridbrawl-macos-apple-silicon.zip"),
    ("darwin", "x86_64"): Download("macOS, Intel", "Gridbrawl-macos-intel.zip"),
    ("linux", "x86_64"): Download("Linux", "gridbrawl-linux"),
}


def check(tag: str) -> None:
    """See that a tag names this version."""
    if tag != TAG:
        raise BuildError(f"The tag is {tag!r}, but game/__init__.py calls for {TAG!r}.")


def stage() -> None:
    """Sign this system's build, try it again, and put it in dist/release with its licences."""
    system, processor = sys.platform, platform.machine()
    if not (download := DOWNLOADS.get((system, processor))):
        raise BuildError(f"A release has no download for {system} on {processor}.")
    text = licences.bundle(licences.packed_files(WORK))
    program = DIST / executable.PROGRAMS.get(system, "gridbrawl")
    app = DIST / "Gridbrawl.app"
    if system == "win32":
        signing.sign_exe(program)
    elif system == "darwin":
        signing.sign_app(app)
    # Signing rewrites the program, and on macOS limits what it may do.
    executable.smoke_test(program)

    FOLDER.mkdir(exist_ok=True)
    if system == "darwin":
        signing.zip_app(app, FOLDER / download.file)
    else:
        shutil.copy(program, FOLDER / download.file)
    (FOLDER / download.licences).write_text(text, encoding="utf-8")
    print(f"Staged {download.file} and {download.licences} in {FOLDER}")


def sums() -> None:
    """See that every system's files are in dist/release, and write their SHA-256 sums."""
    names = _staged()
    if missing := [name for name in names if not (FOLDER / name).is_file()]:
        raise BuildError(f"{FOLDER} lacks {', '.join(missing)}.")
    text = "".join(
        f"{hashlib.sha256((FOLDER / name).read_bytes()).hexdigest()}  {name}\n" for name in names
    )
    (FOLDER / SUMS).write_text(text, encoding="utf-8", newline="\n")
    print(text, end="")


def publish(tag: str) -> None:
    """Make the GitHub release of a pushed tag from dist/release. Needs `gh`, logged in."""
    check(tag)
    sums()
    command = ["gh", "release", "create", tag, "--verify-tag", f"--title=Gridbrawl {VERSION}"]
    command += [f"--notes={_notes()}", "--generate-notes"]
    if not re.fullmatch(r"[\d.]+", VERSION):
        command.append("--prerelease")
    if subprocess.call([*command, *(FOLDER / name for name in (*_staged(), SUMS))]) != 0:
        raise BuildError("Publishing failed, for the reason above.")


def _staged() -> list[str]:
    return [name for one in DOWNLOADS.values() for name in (one.file, one.licences)]


def _notes() -> str:
    rows = [f"| {one.system} | `{one.file}` | `{one.licences}` |" for one in DOWNLOADS.values()]
    advice = "If your system warns about the download, see `docs/install.md`."
    return "\n".join(["| System | Download | Licences |", "|---|---|---|", *rows, "", advice])


def main(arguments: Sequence[str]) -> None:
    parser = ArgumentParser(prog="python3 build/dev.py release")
    steps = parser.add_subparsers(required=True, metavar="STEP")
    for step in (check, stage, sums, publish):
        options = steps.add_parser(step.__name__, help=step.__doc__)
        options.set_defaults(step=step)
        if step in (check, publish):
            options.add_argument("tag")
    given = vars(parser.parse_args(arguments))
    given.pop("step")(**given)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except (BuildError, OSError) as error:
        sys.exit(str(error))
