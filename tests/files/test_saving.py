import ast
import errno
import os
import re
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import filelock
import pytest
from PIL import Image

import game
from game.editor.drafts import Draft, DraftFile, abandoned
from game.files.saving import save_png, save_whole, try_saving
from game.files.settings import Settings, load_settings, save_settings

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def test_trying_changes_nothing(tmp_path):
    (tmp_path / "old").write_text("kept")
    try_saving(tmp_path / "old")
    try_saving(tmp_path / "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@posix
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("file")
    save_whole(tmp_path / "link", "text")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "file").read_text() == "text"


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reading:
        save_whole(pipe, "text")
        assert reading.read() == "text"
    assert pipe.is_fifo()


def refuse(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_leaves_the_old_picture_and_no_new_file(tmp_path, monkeypatch):
    (tmp_path / "old.png").write_text("kept")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(OSError, match="No space"):
        save_png(tmp_path / "old.png", Image.new("RGB", (9, 9)))
    with pytest.raises(OSError, match="No space"):
        save_whole(tmp_path / "new", "text", replace=False)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@pytest.mark.parametrize("link", [os.link, refuse])
def test_a_new_file_never_replaces_one_that_appears_meanwhile(tmp_path, monkeypatch, link):
    monkeypatch.setattr(os, "link", link)
    save_whole(tmp_path / "mine", b"mine", replace=False)
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "theirs").write_text("theirs"))
    with pytest.raises(FileExistsError):
        save_whole(tmp_path / "theirs", "mine", replace=False)
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["mine", "theirs"]


WRITES = re.compile(
    r"[^(]*\.(write_text|write_bytes|save|touch|tofile)\(|.*\)\.(write_text|write_bytes|save)\("
    r"|shutil\.(copy|move)|.*FileHandler\("
    r"|.*\b(fd)?open\((?!os\.devnull).*('[rbt]*[wxa+][bt+]*'|O_WRONLY|O_RDWR)"
)


def writes_a_file(source):
    if not re.search("write_|save|touch|tofile|shutil|FileHandler|open", source):
        return False
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return any(WRITES.match(ast.unparse(call)) for call in calls)


def test_only_replays_are_written_another_way():
    ways = ["(a / b).write_text(c)", "a.save(b)", "open(a, mode='w')", "shutil.copy(a, b)"]
    assert all(map(writes_a_file, ways))
    sources = Path(game.__file__).parent.rglob("*.py")
    writers = {path.name for path in sources if writes_a_file(path.read_text("utf-8"))}
    # It opens the console, which is no file.
    writers.remove("windows_console.py")
    # These have Pillow save into memory.
    writers -= {"clips.py", "pictures.py"}
    assert writers == {"saving.py", "store.py"}


def test_a_file_that_another_program_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(errno.EACCES, "in use")] * 2, Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    save_whole(tmp_path / "file", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new"]


def test_a_missing_folder_is_not_made(tmp_path):
    with pytest.raises(FileNotFoundError):
        save_whole(tmp_path / "missing" / "file", "text")
    assert not list(tmp_path.iterdir())


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


@modes
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o666, 0o755])
def test_a_file_keeps_its_mode_and_its_draft_never_has_more(tmp_path, monkeypatch, mode):
    (file := tmp_path / "file").touch()
    file.chmod(mode)
    seen, fchmod = [], os.fchmod

    def watched(handle, wanted):
        seen.append(os.fstat(handle))
        fchmod(handle, wanted)

    monkeypatch.setattr(os, "fchmod", watched)
    save_whole(file, "text")
    assert [(stat.S_IMODE(draft.st_mode), draft.st_size) for draft in seen] == [(0o600, 0)]
    assert mode_of(file) == mode


@modes
def test_a_new_file_has_the_usual_mode_and_an_editors_draft_that_of_its_file(tmp_path):
    (usual := tmp_path / "usual").touch()
    save_whole(tmp_path / "new", "text")
    assert mode_of(tmp_path / "new") == mode_of(usual)
    usual.chmod(0o400)
    (draft := DraftFile()).write(Draft(1, {}, (), str(usual)))
    assert mode_of(draft.path) == 0o600


SAVE_AND_WAIT = """
import os, pathlib, sys
from game.files.saving import save_whole
os.fsync = lambda _: (print("drafted", flush=True), input())
save_whole(pathlib.Path(sys.argv[1]), "theirs")
"""


@pytest.mark.parametrize("is_killed", [True, False])
def test_a_draft_is_cleared_once_its_save_is_killed_and_not_before(tmp_path, is_killed):
    # On Windows, a virtual environment's python.exe is a launcher with another process inside.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys._base_executable, "-c", SAVE_AND_WAIT, tmp_path / "theirs"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=variables) as other:
        assert other.stdout.readline() == "drafted\n"
        [draft] = tmp_path.glob("*.part")
        os.utime(draft, (0, 0))
        save_whole(tmp_path / "mine", "mine")
        assert draft.read_text() == "theirs"
        if is_killed:
            other.kill()
        else:
            other.communicate("\n")
    save_whole(tmp_path / "mine", "mine")
    left = {path.name for path in tmp_path.iterdir()}
    assert left == ({"mine"} if is_killed else {"mine", "theirs"})


def test_an_earlier_releases_old_draft_is_cleared_but_no_other_programs(tmp_path):
    for name in ("file.123.part", "film.1.part", "file.part"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    (tmp_path / "file.456.part").touch()
    save_whole(tmp_path / "file", "text")
    left = {path.name for path in tmp_path.glob("*.part")}
    assert left == {"film.1.part", "file.part", "file.456.part"}


def test_settings_that_are_saved_at_one_moment_lose_nothing(home):
    games = [f"game{number}" for number in range(12)]
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda one: save_settings(Settings(coached=(one,)), Settings()), games))
    assert sorted(load_settings()[0].coached) == sorted(games)


def test_all_is_saved_on_a_file_system_without_locks(home, monkeypatch):
    def no_locks(*_, **__):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(filelock.FileLock, "acquire", no_locks)
    old, recent = (home / f"gridbrawl-{digit * 16}.part" for digit in "01")
    for draft in (old, recent):
        draft.touch()
    os.utime(old, (0, 0))
    save_settings(Settings(name="Ada"))
    assert (load_settings()[0].name, list(home.glob("*.part"))) == ("Ada", [recent])
    DraftFile().write(Draft(1, {}, ("...",)))
    assert [file.read().rows for file in abandoned()] == [("...",)]
