"""Signs a built program if the secrets for its system are in the environment."""

import base64
import json
import os
import plistlib
import secrets
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from project import BuildError

WINDOWS = ("WINDOWS_CERTIFICATE", "WINDOWS_CERTIFICATE_PASSWORD")
MACOS = ("MACOS_CERTIFICATE", "MACOS_CERTIFICATE_PASSWORD", "MACOS_IDENTITY")
NOTARY = ("APPLE_ID", "APPLE_TEAM_ID", "APPLE_APP_PASSWORD")

TIMESTAMPS = "http://timestamp.digicert.com"
# pyglet and pymunk make callbacks through libffi, which writes code at run time.
ENTITLEMENTS = {"com.apple.security.cs.allow-unsigned-executable-memory": True}


def sign_exe(exe: Path) -> None:
    if not (given := _secrets(WINDOWS)):
        return
    certificate, password = given
    kits = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Windows Kits", "10", "bin")
    signtool = max(kits.glob("*/x64/signtool.exe"), default="signtool")
    with _decoded(certificate) as file:
        stamp = ("/tr", TIMESTAMPS, "/td", "SHA256")
        _run(signtool, "sign", "/f", file, "/p", password, "/fd", "SHA256", *stamp, exe)
    _run(signtool, "verify", "/pa", exe)


def sign_app(app: Path) -> None:
    """Sign and notarise. Gatekeeper stops an app that is only signed, so it is both or neither."""
    if not (given := _secrets(MACOS + NOTARY)):
        return
    certificate, password, identity, *account = given
    with _decoded(certificate) as file, _keychain(file, password) as keychain:
        entitlements = file.with_name("entitlements.plist")
        entitlements.write_bytes(plistlib.dumps(ENTITLEMENTS))
        # PyInstaller keeps all code in Contents/Frameworks, where --deep finds it.
        _run(
            *("codesign", "--sign", identity, "--keychain", keychain, "--force", "--deep"),
            *("--timestamp", "--options=runtime", "--entitlements", entitlements, app),
        )
        verify_app(app)
        zip_app(app, archive := file.with_name("app.zip"))
        _notarise(archive, *account)
    _run("xcrun", "stapler", "staple", app)


def verify_app(app: Path) -> None:
    """Fail on what makes Gatekeeper call an app damaged. PyInstaller only warns of it."""
    links = [path for path in sorted(app.rglob("*")) if path.is_symlink()]
    # A link that leaves the bundle has a target on this machine only.
    broken = [
        f"  {link.relative_to(app)} -> {link.readlink()}"
        for link in links
        if not (link.exists() and link.resolve().is_relative_to(app.resolve()))
    ]
    if broken:
        raise BuildError("\n".join([f"These links have no target in {app.name}:", *broken]))
    _run("codesign", "--verify", "--deep", "--strict", app)


def zip_app(app: Path, archive: Path) -> None:
    """Zip with ditto, which keeps the links and the signature that a bundle depends on."""
    _run("ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", app, archive)


def _notarise(archive: Path, apple_id: str, team: str, password: str) -> None:
    account = ("--apple-id", apple_id, "--team-id", team, "--password", password)
    submit = ("xcrun", "notarytool", "submit", archive, *account)
    answer = json.loads(_run(*submit, "--wait", "--output-format", "json"))
    # notarytool can end with status 0 after a refusal.
    if answer["status"] != "Accepted":
        log = _run("xcrun", "notarytool", "log", answer["id"], *account)
        raise BuildError(f"Apple did not notarise the app:\n{log}")


def _secrets(names: tuple[str, ...]) -> list[str]:
    """All of them or none. GitHub passes a secret that is not set as an empty text."""
    missing = [name for name in names if not os.environ.get(name)]
    if len(missing) == len(names):
        print(f"Not signed: {names[0]} is not set.")
        return []
    if missing:
        raise BuildError(f"Signing also needs {', '.join(missing)}.")
    return [os.environ[name] for name in names]


@contextmanager
def _decoded(certificate: str) -> Iterator[Path]:
    try:
        data = base64.b64decode("".join(certificate.split()), validate=True)
    except ValueError:
        raise BuildError("The signing certificate is not in base64.") from None
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "certificate.p12")
        file.write_bytes(data)
        yield file


@contextmanager
def _keychain(certificate: Path, password: str) -> Iterator[Path]:
    """A keychain of its own, from which codesign takes the key without asking anyone."""
    keychain, key = certificate.with_name("signing.keychain-db"), secrets.token_hex()
    search_list = ("security", "list-keychains", "-d", "user")
    others = [line.strip(' "') for line in _run(*search_list).splitlines()]
    _run("security", "create-keychain", "-p", key, keychain)
    try:
        _run("security", "set-keychain-settings", keychain)
        _run("security", "unlock-keychain", "-p", key, keychain)
        _run("security", "import", certificate, "-k", keychain, "-P", password, "-A")
        _run("security", "set-key-partition-list", "-S", "apple-tool:,apple:", "-k", key, keychain)
        _run(*search_list, "-s", keychain, *others)
        yield keychain
    finally:
        # This also takes it off the search list.
        _run("security", "delete-keychain", keychain)


def _run(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, errors="replace")
    if result.returncode != 0:
        # Only its first words: the rest may hold a password.
        name = f"{Path(command[0]).name} {command[1]}"
        raise BuildError(f"`{name}` failed:\n{result.stdout}{result.stderr}")
    return result.stdout
