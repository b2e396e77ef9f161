"""Hosts and their players on a network in memory."""

from game.net import discovery
from game.net.lockstep import wire
from game.party.guest import JoinRequest
from game.party.messages import Introduction, encode
from game.party.party import Party
from game.sim.snapshot import RULES_VERSION, checksum
from harness.bad_link import GOOD, Network
from tests.sim.staging import OPEN, TALENTS, rules_of

STRANGER = ("stranger", 9)


class Table(Network):
    """A network that keeps each frame, event and checksum of its host."""

    def __init__(self, mode="arrows", seed=1, *, bots=0, **sections):
        if mode == "paint":
            sections = {"arena": {"map": OPEN}, "characters": TALENTS, **sections}
        if bots:
            sections["bots"] = {"online_count": bots, "level": "classic"}
        self.frames, self.events, self.sums = [], [], {}
        super().__init__(Party([rules_of(mode, **sections)], seed, on_tick=self._note), seed)

    @property
    def series(self):
        return self.party.series

    def _note(self, series, frame, events):
        self.frames.append(frame)
        self.events += events
        self.sums[series.tick] = checksum(series)

    def enter(self, name="", link=GOOD, *, password="", watching=False, mode="", **options):
        """A peer that has been let in or turned away."""
        peer = self.join(JoinRequest(name, password, watching, mode), link, **options)
        assert self.run(5, lambda: peer.client.series or peer.client.ending)
        return peer

    def pair(self, link=GOOD, **options):
        peers = self.enter("Ann", link, **options), self.enter("Bob", link)
        self.run(1)
        return peers

    def leave(self, peer):
        self.from_peer(peer, peer.client.close())
        peer.asleep = True
        self.run(0.15)

    def names(self):
        return [seat.name for _, seat in self.series.seated()]

    def in_step(self, *peers):
        """Whether these have the host's state, as it was at most half a second ago."""
        return all(
            (series := peer.client.series)
            and self.series.tick - series.tick <= 10
            and checksum(series) == self.sums[series.tick]
            for peer in peers
        )

    def say(self, message, address=STRANGER):
        """Hand the host a message, and return its answer."""
        answers = self.host_receive(wire.encode(message), address)
        return (discovery.decode(answers[0][0]) or wire.decode(answers[0][0])) if answers else None

    def tell(self, peer, message):
        return peer.receive(wire.encode(message), self.now)

    def cookie(self, address=STRANGER):
        return self.say(hello(padding=bytes(wire.GREETING_BYTES)), address).cookie


def hello(name="", device=b"", **fields):
    usual = {"token": b"stranger", "clock": 1, "rules_version": RULES_VERSION, "returning": False}
    usual |= {"cookie": b"", "introduction": encode((0, Introduction(name, device=device)))}
    return wire.Hello(**usual | fields)


def tag_of(peer):
    return peer.client.token[: wire.TAG_BYTES]
