"""Each system's way from a build to a published release."""

import hashlib
from types import SimpleNamespace

import pytest

from distribution import executable, licences, release, signing
from project import ROOT, BuildError


@pytest.fixture
def done(tmp_path, monkeypatch):
    """Stand-in builds for every system, and a note of what is done with them."""
    done = []
    for name in ("gridbrawl", "Gridbrawl.exe"):
        (tmp_path / name).write_text(name)
    monkeypatch.setattr(release, "DIST", tmp_path)
    monkeypatch.setattr(release, "FOLDER", tmp_path / "release")
    monkeypatch.setattr(licences, "packed_files", lambda work: set())
    monkeypatch.setattr(licences, "bundle", lambda files: "terms")
    monkeypatch.setattr(executable, "smoke_test", lambda path: done.append(f"try {path.name}"))
    for signer in ("sign_exe", "sign_app"):
        monkeypatch.setattr(signing, signer, lambda path: done.append(f"sign {path.name}"))
    monkeypatch.setattr(signing, "zip_app", lambda app, archive: archive.write_text(app.name))
    monkeypatch.setattr(release.subprocess, "call", lambda command: done.append(command) or 0)
    return done


@pytest.fixture
def stage(done, monkeypatch):
    def stage(*machines):
        for system, processor in machines:
            monkeypatch.setattr(release, "sys", SimpleNamespace(platform=system))
            monkeypatch.setattr(release, "platform", SimpleNamespace(machine=processor.__str__))
            release.main(["stage"])

    return stage


@pytest.mark.parametrize(
    ("machine", "built", "steps"),
    [
        (("win32", "AMD64"), "Gridbrawl.exe", ["sign Gridbrawl.exe", "try Gridbrawl.exe"]),
        (("darwin", "arm64"), "Gridbrawl.app", ["sign Gridbrawl.app", "try Gridbrawl"]),
        (("darwin", "x86_64"), "Gridbrawl.app", ["sign Gridbrawl.app", "try Gridbrawl"]),
        (("linux", "x86_64"), "gridbrawl", ["try gridbrawl"]),
    ],
)
def test_a_build_is_tried_after_signing_and_staged(stage, done, machine, built, steps):
    stage(machine)
    download = release.DOWNLOADS[machine]
    staged = {file.name: file.read_text() for file in release.FOLDER.iterdir()}
    assert (done, staged) == (steps, {download.file: built, download.licences: "terms"})


def test_another_machine_has_no_download(stage):
    with pytest.raises(BuildError, match="no download for linux on riscv64"):
        stage(("linux", "riscv64"))


@pytest.mark.parametrize("step", ["check", "publish"])
def test_the_tag_must_name_the_version(step, done):
    with pytest.raises(BuildError, match=f"calls for '{release.TAG}'"):
        release.main([step, f"{release.TAG}.1"])
    assert not done


def test_nothing_is_published_without_every_system(stage):
    stage(*list(release.DOWNLOADS)[1:])
    with pytest.raises(BuildError, match=r"lacks Gridbrawl\.exe"):
        release.main(["publish", release.TAG])


@pytest.mark.parametrize(("version", "early"), [("1.2.0", False), ("1.2.0rc1", True)])
def test_every_published_file_has_its_sum(stage, done, monkeypatch, version, early):
    monkeypatch.setattr(release, "VERSION", version)
    stage(*release.DOWNLOADS)
    release.main(["publish", release.TAG])
    *files, sums = [word for word in done[-1] if not isinstance(word, str)]
    assert len(set(files)) == 8
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}" for file in files]
    assert sums.read_text().splitlines() == lines
    assert ("--prerelease" in done[-1]) == early


@pytest.mark.parametrize("download", release.DOWNLOADS.values(), ids=lambda one: one.file)
def test_the_readme_names_each_download(download):
    assert f"`{download.file}`" in (ROOT / "README.md").read_text(encoding="utf-8")
