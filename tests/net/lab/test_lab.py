"""The lab itself: it is closed, its routers are what they claim, and it leaves nothing."""

import os
import sys
from pathlib import Path

import pytest

from harness.lab import STUN_HOSTS
from harness.namespaces import Machine, Network, NotIsolatedError

# Prints the outside port that each STUN server sees.
ASK = """
import socket, sys
with socket.socket(type=socket.SOCK_DGRAM) as own:
    own.bind(("", 40000))
    own.settimeout(20)
    for host in sys.argv[1:]:
        own.sendto(bytes.fromhex("000100002112a442") + bytes(range(12)), (host, 3478))
        print(int.from_bytes(own.recv(999)[26:28]) ^ 0x2112)
print("done")
"""


def test_nothing_starts_while_a_wire_leads_out(lab, tmp_path):
    home = lab.home()
    lab.check_isolation()
    with Network(tmp_path) as elsewhere:
        # A namespace stands for the outside. It is made from within, so that it can be wired.
        elsewhere.machines.append(lab.internet)
        lab.wire((home.router, "leak", "10.9.0.1/24"), (elsewhere.add("far"), "in", "10.9.0.2/24"))
        with pytest.raises(NotIsolatedError, match="leak of router1 leads out"):
            lab.start(home.computer, "touch", str(tmp_path / "ran"))
    assert not (tmp_path / "ran").exists()


def test_nothing_starts_on_the_network_of_this_machine(lab):
    own = Machine("this", os.getpid(), ())
    with pytest.raises(NotIsolatedError, match="not in the lab"):
        lab.start(own, "true")
    lab.machines.append(own)
    with pytest.raises(NotIsolatedError, match="own network"):
        lab.start(own, "true")


def test_a_router_keeps_ports_or_moves_them_or_picks_them_at_random(lab):
    lab.serve_stun()
    seen = []
    for ports in "kept", "moved", "random":
        asker = lab.start(lab.home(ports=ports).computer, sys.executable, "-c", ASK, *STUN_HOSTS)
        asker.wait_for("done")
        seen.append(asker.output().split()[:2])
    kept, moved, random = seen
    assert kept == ["40000", "40000"]
    assert moved[0] == moved[1] != "40000"
    assert random[0] != random[1]


def test_no_process_outlives_a_failure(lab):
    with pytest.raises(ZeroDivisionError), lab:
        home = lab.home(upnp=True)
        sleeper = lab.start(home.computer, "sleep", "600")
        raise ZeroDivisionError
    pids = [sleeper.process.pid, *(machine.pid for machine in lab.machines)]
    assert [pid for pid in pids if Path(f"/proc/{pid}").exists()] == []
