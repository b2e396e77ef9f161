"""The licences of all that is in an executable, found from PyInstaller's own lists of it."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from project import ROOT, VERSION, BuildError

NOTICES = {"Liberation_*.ttf": "Liberation", "_chipmunk*": "Chipmunk"}
"""Files that a package carries without their licence, and the text for each in notices/."""

_NOTICES_FOLDER = ROOT / "build" / "distribution" / "notices"
_PACKED = ("PYMODULE", "PYSOURCE", "EXTENSION", "BINARY", "DATA")
_LICENCE_FILE = re.compile(r"\.dist-info/(.*/)?(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)


def packed_files(work: Path) -> set[Path]:
    """Where each file came from. Not Analysis's list, which still has all that was trimmed."""
    tables = [path for part in ("PYZ", "PKG", "COLLECT") for path in work.glob(f"*/{part}-*.toc")]
    if not tables:
        raise BuildError(f"There is no build in {work}. Run `package --workpath={work}` first.")
    sources = {
        Path(source).resolve()
        for table in tables
        for source in _sources(ast.literal_eval(table.read_text(encoding="utf-8")))
    }
    # What is in the work folder, PyInstaller made from its own files and from Python's.
    return {source for source in sources if not source.is_relative_to(work.resolve())}


def _sources(entry: object) -> Iterator[str]:
    match entry:
        case (str(), str(source), str(kind)):
            # A namespace package has a dash for its source.
            if kind.startswith(_PACKED) and source != "-":
                yield source
        case [*entries]:
            for inner in entries:
                yield from _sources(inner)


def bundle(files: set[Path]) -> str:
    """One text that covers all these files. One of unknown origin is an error."""
    texts = {f"Gridbrawl {VERSION}": _read(ROOT / "LICENSE")}
    texts[f"Python {sys.version.split()[0]}"] = _python_licence()
    unclaimed = set(files)
    for package in sorted(metadata.distributions(), key=lambda package: package.name.lower()):
        own = {Path(str(file.locate())).resolve() for file in package.files or ()}
        if own & files:
            texts[f"{package.name} {package.version}"] = _package_licence(package)
            unclaimed -= own
    for pattern, name in NOTICES.items():
        if any(file.match(pattern) for file in files):
            texts[name] = _read(_NOTICES_FOLDER / f"{name}.txt")
    for file in sorted(unclaimed):
        if not (file.is_relative_to(ROOT) or _comes_with_python(file)):
            texts[file.name] = _system_licence(file)
    rule = "=" * 79
    return "\n".join(
        f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in texts.items()
    )


def _comes_with_python(file: Path) -> bool:
    # On Windows, Python's licence has the terms of Microsoft's runtime, wherever that was found.
    if file.name.lower().startswith(("vcruntime", "libpython")):
        return True
    # Debian's Python lives in /usr, and so does every library of the system.
    home = sysconfig.get_path("stdlib") if sys.base_prefix == "/usr" else sys.base_prefix
    return file.is_relative_to(Path(home).resolve()) and "site-packages" not in file.parts


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        # Conda calls it LICENSE_PYTHON.txt.
        if file := min(Path(folder).glob("LICENSE*.txt"), default=None):
            return _read(file)
    raise BuildError(f"The Python in {sys.base_prefix} has no LICENSE.txt.")


def _package_licence(package: metadata.Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.as_posix())]
    texts = [_read(Path(str(file.locate()))) for file in files]
    # miniupnpc's file for Windows holds only the path of another, which is not in the wheel.
    if texts := [text for text in texts if len(text.split()) > 1]:
        return "\n".join(texts)
    if (notice := _NOTICES_FOLDER / f"{package.name}.txt").is_file():
        return _read(notice)
    # Arcade has the whole text in this field, where most have only a name.
    field = "".join(package.metadata.get_all("License", []))
    if "\n" not in field:
        raise BuildError(f"{package.name} is in the executable, but comes with no licence text.")
    return field


def _system_licence(library: Path) -> str:
    """Debian's notice for a library, with the shared texts that it refers to."""
    if shutil.which("dpkg-query"):
        # By its last two parts: dpkg may know /usr/lib as /lib.
        query = ["dpkg-query", "--search", f"*/{library.parent.name}/{library.name}"]
        package = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
        if package and (file := Path("/usr/share/doc", package, "copyright")).is_file():
            notice = _read(file)
            shared = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice)))
            return "\n".join([notice, *map(_read, filter(Path.is_file, map(Path, shared)))])
    raise BuildError(f"{library} is in the executable, but its licence was not found.")


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
