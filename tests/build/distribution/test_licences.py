"""Whatever is in the executable has its licence in the bundle."""

import json
import re
from importlib import metadata
from pathlib import Path

import pytest

from distribution import contents, licences
from project import GAME_NEEDS, ROOT, BuildError


def files_of(package):
    return {Path(file.locate()).resolve() for file in metadata.files(package)}


def test_the_files_are_those_that_were_packed_not_those_that_were_found(tmp_path):
    tables = {
        "Analysis": ([("trimmed", str(ROOT / "trimmed"), "BINARY")],),
        "PYZ": ("a.pyz", [("a", str(ROOT / "a.py"), "PYMODULE-1"), ("space", "-", "PYMODULE")]),
        "PKG": ("a.pkg", {}, [("b", str(ROOT / "b.so"), "BINARY"), ("l", "b.so", "SYMLINK")], None),
        "COLLECT": ([("c", str(ROOT / "c"), "DATA"), ("z", str(tmp_path / "z.zip"), "DATA")],),
    }
    (tmp_path / "gridbrawl").mkdir()
    for name, table in tables.items():
        (tmp_path / "gridbrawl" / f"{name}-00.toc").write_text(repr(table), encoding="utf-8")
    assert licences.packed_files(tmp_path) == {ROOT / "a.py", ROOT / "b.so", ROOT / "c"}


def test_without_a_build_it_says_how_to_make_one(tmp_path):
    with pytest.raises(BuildError, match="package --workpath"):
        licences.packed_files(tmp_path)


def test_python_the_packages_and_the_fonts_are_covered_and_nothing_else():
    packages = [re.match(r"[\w-]+", need)[0] for need in GAME_NEEDS]
    text = licences.bundle({Path(json.__file__).resolve()}.union(*map(files_of, packages)))
    titles = {
        title.lower().replace("_", "-")
        for title in re.findall(r"^={79}\n([\w-]+).*\n={79}$", text, re.MULTILINE)
    }
    assert titles == {"gridbrawl", "python", "liberation", *packages}
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text
    assert "SIL OPEN FONT LICENSE" in text
    assert "Frank Denis" in text  # libsodium, which is compiled into PyNaCl


def test_a_licence_file_that_only_names_another_is_replaced(tmp_path, monkeypatch):
    info = tmp_path / "miniupnpc-2.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: miniupnpc\nVersion: 2\n")
    (info / "RECORD").write_text(f"{info.name}/LICENSE,,\n")
    (info / "LICENSE").write_text("../LICENSE")
    monkeypatch.setattr(metadata, "distributions", lambda: [metadata.Distribution.at(info)])
    assert "Thomas BERNARD" in licences.bundle({(info / "LICENSE").resolve()})


@pytest.mark.parametrize("font", contents.FONTS)
def test_every_font_has_a_notice(font):
    assert any(Path(font).match(pattern) for pattern in licences.NOTICES)


def test_a_library_of_unknown_origin_stops_the_release(tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "distributions", lambda: [metadata.distribution("msgspec")])
    with pytest.raises(BuildError, match=r"libstray\.so is in the executable"):
        licences.bundle({tmp_path / "libstray.so"})
