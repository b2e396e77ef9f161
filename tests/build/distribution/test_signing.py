"""Signing, against stand-ins for Apple's and Microsoft's tools."""

import json
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from distribution import signing
from project import BuildError

APP, EXE = Path("Gridbrawl.app"), Path("Gridbrawl.exe")
SECRETS = signing.WINDOWS + signing.MACOS + signing.NOTARY


@pytest.fixture(autouse=True)
def tools(monkeypatch):
    """All secrets are set. Notes each command, and fails the one with the word `failing`."""
    tools = SimpleNamespace(commands=[], certificates={}, failing=None, verdict="Accepted")

    def run(command, **options):
        words = list(map(str, command))
        tools.commands.append(words)
        tools.certificates |= {Path(w): Path(w).read_bytes() for w in words if w.endswith(".p12")}
        said = json.dumps({"id": "7", "status": tools.verdict}) if "submit" in words else "why"
        return subprocess.CompletedProcess(command, int(tools.failing in words), said, "")

    monkeypatch.setattr(subprocess, "run", run)
    for name in SECRETS:
        monkeypatch.setenv(name, "a2\nV5" if name.endswith("CERTIFICATE") else "sesame")
    return tools


each_system = pytest.mark.parametrize("sign", [signing.sign_exe, signing.sign_app])


@each_system
def test_without_secrets_nothing_is_signed(sign, tools, monkeypatch, capsys):
    for name in SECRETS:
        monkeypatch.setenv(name, "")
    sign(APP)
    assert not tools.commands
    assert "Not signed" in capsys.readouterr().out


@each_system
def test_the_certificate_is_on_disk_only_while_it_is_needed(sign, tools):
    sign(APP)
    assert [(file.exists(), data) for file, data in tools.certificates.items()] == [(False, b"key")]


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [("APPLE_ID", "", "also needs APPLE_ID"), ("MACOS_CERTIFICATE", "é!", "not in base64")],
)
def test_a_bad_secret_stops_the_release(name, value, message, monkeypatch):
    monkeypatch.setenv(name, value)
    with pytest.raises(BuildError, match=message):
        signing.sign_app(APP)


def test_an_exe_is_signed_and_then_verified(tools):
    signing.sign_exe(EXE)
    assert [(one[1], one[-1]) for one in tools.commands] == [
        ("sign", EXE.name),
        ("verify", EXE.name),
    ]


def test_an_app_is_signed_then_notarised_then_stapled(tools):
    signing.sign_app(APP)
    steps = [command[1] for command in tools.commands if command[0] != "security"]
    assert steps == ["--sign", "--verify", "-c", "notarytool", "stapler"]


def test_apples_refusal_is_an_error_with_its_reason(tools):
    tools.verdict = "Invalid"
    with pytest.raises(BuildError, match="did not notarise the app:\nwhy"):
        signing.sign_app(APP)


def test_a_failure_shows_no_password_and_leaves_no_keychain(tools):
    tools.failing = "import"
    with pytest.raises(BuildError) as failure:
        signing.sign_app(APP)
    assert str(failure.value) == "`security import` failed:\nwhy"
    assert tools.commands[-1][1] == "delete-keychain"


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege")
@pytest.mark.parametrize("target", ["lib/gone.dylib", "../../outside.dylib", "bad.dylib"])
def test_a_link_with_no_target_in_the_app_is_named(target, tmp_path):
    frameworks = tmp_path / APP / "Frameworks"
    frameworks.mkdir(parents=True)
    for file in (tmp_path / "outside.dylib", frameworks / "real.dylib"):
        file.touch()
    (frameworks / "good.dylib").symlink_to("real.dylib")
    signing.verify_app(tmp_path / APP)
    (frameworks / "bad.dylib").symlink_to(target)
    with pytest.raises(BuildError) as failure:
        signing.verify_app(tmp_path / APP)
    assert str(failure.value).splitlines()[1:] == [f"  Frameworks/bad.dylib -> {target}"]


def test_an_app_that_codesign_rejects_is_an_error(tools):
    tools.failing = "--strict"
    with pytest.raises(BuildError, match="codesign --verify"):
        signing.verify_app(APP)
