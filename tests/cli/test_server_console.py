"""A server as a process: its standard input, an output that nobody reads, and what it keeps."""

import signal
import stat
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.net.addresses import parse_place
from game.party.guest import JoinRequest
from game.party.messages import Say
from game.session.guest import GuestSession
from tests.cli.test_online import HEADLESS, ROOT, Command, posix
from tests.session.test_online import wait_for
from tests.ui.online.test_online import free_port

STUCK_DISK = (
    "import time, game.files.replays.replay as r; r.ReplayWriter.add = lambda *_: time.sleep(99); "
)


class Server(Command):
    def type(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def answer_to(self, line):
        self.type(line)
        return self.process.stdout.readline().strip()


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(stack):
    def serve(*arguments, before=""):
        command = [sys.executable, "-c", before + HEADLESS, "server", *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = stack.enter_context(subprocess.Popen(command, cwd=ROOT, text=True, **pipes))
        stack.callback(process.kill)
        return Server(process)

    return serve


@pytest.fixture
def join(stack):
    def join(server, name):
        guest = GuestSession(
            parse_place(server.place), JoinRequest(name, device=name.encode()), int
        )
        stack.enter_context(closing(guest))
        wait_for(guest, lambda: guest.ready or guest.ending)
        return guest

    return join


@posix
def test_a_log_that_nobody_reads_and_a_stuck_disk_hold_up_neither_ticks_nor_the_end(serve, join):
    server = serve("--port", 0, before=STUCK_DISK)
    ann, _, bob = (join(server, name) for name in ("Ann", "Cy", "Bob"))
    # Either is more than a pipe holds.
    server.process.stdin.write(f"help\nsay {'x' * 100}\n" * 600)
    server.type("kick Bob")
    wait_for(bob, lambda: bob.ending == "removed")
    wait_for(ann, lambda: ann.series.match.tick > 45)
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(20) == 0
    wait_for(ann, lambda: ann.ending == "closed")


def test_reload_takes_good_rules_for_the_next_round_and_keeps_the_old_over_bad(
    serve, join, tmp_path
):
    (path := tmp_path / "rules.yaml").write_text("name: First")
    server = serve("--port", 0, "--config", path)
    ann, _ = join(server, "Ann"), join(server, "Bob")
    path.write_text("name: Second")
    assert server.answer_to("reload").startswith("Read Second.")
    path.write_text("name: Third\narena: {width: 1}")
    assert "arena.width" in server.answer_to("reload")
    time.sleep(0.2)
    wait_for(ann, lambda: ann.series.rules.name == "First")
    server.type("next")
    wait_for(ann, lambda: ann.series.rules.name == "Second" and ann.series.match.tick)


@posix
def test_bans_and_the_invite_last_across_a_restart(serve, join, home, monkeypatch):
    def invite_of(server):
        return server.process.stdout.readline()

    monkeypatch.setenv("GRIDBRAWL_ADMIN_PASSWORD", "sesame")
    first = serve("--port", port := free_port(), "--internet")
    invite, ann, troll = invite_of(first), join(first, "Ann"), join(first, "Troll")
    for line in ("/admin sesame", "/ban troll"):
        ann.tell(Say(line))
    wait_for(troll, lambda: troll.ending == "removed")
    assert first.status(after=signal.SIGTERM) == 0
    assert stat.S_IMODE(Path(home, f"server-{port}.json").stat().st_mode) == 0o600
    second = serve("--port", port, "--internet")
    assert (invite_of(second), join(second, "Troll").ending) == (invite, "removed")
    second.status(after=signal.SIGTERM)
    third = serve("--port", port, "--internet", "--new-invite")
    assert invite_of(third) != invite
    assert third.answer_to("bans") == "#1 Troll"


def test_a_damaged_file_of_bans_stops_the_server_with_its_name(serve, home):
    (path := home / f"server-{(port := free_port())}.json").write_text("{")
    server = serve("--port", port)
    assert (server.status(), str(path) in server.log, path.read_text()) == (2, True, "{")
