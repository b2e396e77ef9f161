"""Consoles and their events, on Windows or under Wine, in processes that have none at first."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

# A server as the executable starts it. Once it runs, a thread does what a person at it would.
SERVER = """
import ctypes, json, sys, threading, time
from pathlib import Path
from game import signals
from game.cli import main, server
from game.cli.console import windows_console

folder, event, is_piped = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "True"
sys.frozen, sys.stdin = True, None
if not is_piped:
    sys.stdout = sys.stderr = None
windows_console._parent_of = lambda _: 0
windows_console.attach_to_terminal()

def act():
    facts = [bool(stream and stream.isatty()) for stream in (sys.stdin, sys.stdout, sys.stderr)]
    (folder / "consoles.json").write_text(json.dumps(facts))
    # Wine can send no event but Ctrl+C.
    if event or is_piped:
        signals._CONSOLE_HANDLER(event)
        # As Windows does once the handler of a closed console returns.
        if event == 2:
            ctypes.windll.kernel32.ExitProcess(9)
    else:
        ctypes.windll.kernel32.GenerateConsoleCtrlEvent(event, 0)

run = server.loop.run
server.loop.run = lambda *both: (threading.Thread(target=act, daemon=True).start(), run(*both))
sys.exit(main(["server", "--port=0", "--duration=90", f"--report={folder / 'report.json'}"]))
"""


@pytest.mark.parametrize(
    ("event", "is_piped"),
    [(0, False), (1, False), (2, False), (0, True)],
    ids=["ctrl+c", "ctrl+break", "closed", "in a pipeline"],
)
def test_a_server_has_its_own_console_outside_a_pipeline_and_ends_in_order(
    tmp_path, event, is_piped
):
    # Not through a virtual environment's launcher, whose child would be given a console.
    code = f"import sys; sys.path[:] = {[str(ROOT), *sys.path]!r}\n{SERVER}"
    ended = subprocess.run(
        [sys._base_executable, "-c", code, str(tmp_path), str(event), str(is_piped)],
        capture_output=True,
        creationflags=subprocess.DETACHED_PROCESS,
        timeout=60,
    )
    assert ended.returncode == 0, ended.stderr
    assert json.loads((tmp_path / "consoles.json").read_text()) == [not is_piped] * 3
    assert (tmp_path / "report.json").exists()
