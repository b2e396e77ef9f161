"""A LAN of network namespaces. Run it in a namespace of its own: it prints what a search finds.

The first argument is how many networks the searcher is on. Each is a bridge with one server, and
one more server is on them all.
"""

import json
import subprocess
import sys
import time
from contextlib import ExitStack
from select import select

from game.net.search import Search
from game.net.udp import ServerSocket, wait
from game.party.guest import JoinRequest, PartyGuest
from game.party.party import Party
from game.session.transport.loop import run
from game.session.transport.remote import RemoteClient
from game.session.transport.server import Server
from game.sim.arrows.rules import ArrowsRules


def ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def links():
    return json.loads(subprocess.check_output(["ip", "-json", "link", "show"]))


def machine(role, number, *networks):
    """Wait to be plugged in, take an address on each network, and play the role."""
    print(flush=True)
    input()
    ip("link set dev lo up")
    for network in networks:
        ip(f"address add 10.77.{network}.{number}/24 dev net{network}")
        ip(f"link set dev net{network} up")
    if role == "searcher":
        print(flush=True)
        input()
        print(json.dumps(search_and_join()))
    else:
        server = Server(Party([ArrowsRules()]), ServerSocket(), role)
        print(flush=True)
        # It serves until its standard input is closed.
        run([server], lambda: select([sys.stdin], [], [], 0)[0])


def search_and_join():
    search, servers = Search("arrows", time.perf_counter()), []
    while (listings := search.poll(time.perf_counter())) is None:
        wait([search.socket], 0.02)
    for place, found in listings:
        client = PartyGuest(JoinRequest(), time.perf_counter()).client
        run([RemoteClient(client, place)], lambda client=client: client.series or client.ending)
        servers.append([found.name, place.port, client.ending or "joined"])
    return sorted(servers)


def build(count):
    if any("UP" in link["flags"] for link in links()):
        sys.exit("This is not a fresh network namespace.")
    networks = [str(network) for network in range(count)]
    for network in networks:
        ip(f"link add name bridge{network} type bridge", f"link set dev bridge{network} up")
    plan = {f"on {network}": [network] for network in networks}
    plan |= {"on all": networks, "searcher": networks}
    with ExitStack() as stack:
        machines = []
        for number, (role, own) in enumerate(plan.items(), 1):
            command = ["unshare", "-n", sys.executable, __file__, role, str(number), *own]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            machines.append((stack.enter_context(subprocess.Popen(command, **pipes)), own))
        for child, own in machines:
            child.stdout.readline()
            for network in own:
                plug = f"plug{network}-{child.pid}"
                ip(
                    f"link add name {plug} type veth peer name net{network} netns {child.pid}",
                    f"link set dev {plug} master bridge{network} up",
                )
            print(file=child.stdin, flush=True)
            child.stdout.readline()
        wait_for_bridges()
        print(child.communicate("\n")[0])


def wait_for_bridges():
    """The kernel can take a second to notice that a link is up."""
    for _ in range(100):
        if all(one["operstate"] == "UP" for one in links() if one["ifname"].startswith("plug")):
            return
        time.sleep(0.05)


if __name__ == "__main__":
    if len(sys.argv) == 2:
        build(int(sys.argv[1]))
    else:
        machine(*sys.argv[1:])
