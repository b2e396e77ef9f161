"""A party and its people on a network in memory."""

from game.bots import make_bot
from game.net.client import JoinRequest
from game.party.host import PartyHost
from game.party.view import PartyView
from game.sim.frame import IDLE
from game.sim.snapshot import checksum
from harness.bad_link import GOOD, Network
from tests.sim.staging import rules_of

SMALL = {"width": 7, "height": 7, "obstacle_percent": 0}


def arrows(**sections):
    return rules_of("arrows", **{"arena": SMALL, "players": {"lives": 1}} | sections)


def paint(**sections):
    return rules_of("paint", **{"round": {"time_limit_seconds": 4}} | sections)


class Person:
    """A client with its view of the party. With a level, a bot presses its keys and picks."""

    def __init__(self, party, name, level, link, watching, device, witness):
        self.level, self.held, self.lines, self._bot = level, IDLE, [], (None, None)
        request = JoinRequest(name, watching=watching, device=device or name.encode())
        self.peer = party.join(request, link, keys=self._press, witness=self._note)
        self.client, self._party, self._witness = self.peer.client, party, witness
        self.view = PartyView(self.client)
        self.tell = self.view.tell

    @property
    def state(self):
        self.lines += self.view.read()
        return self.view.state

    @property
    def me(self):
        return self.state.member(self.state.you)

    def heard(self):
        self.lines += self.view.read()
        return [line.text for line in self.lines]

    def _note(self, series, frame, events):
        assert checksum(series) == self._party.sums[series.tick]
        self.lines += self.view.read()
        if self._witness:
            self._witness(series, frame)

    def _press(self):
        series, seat, outbox = self.client.series, self.client.seat, self.client.outbox
        if not self.level or series.waiting or series.match.result:
            return self.held
        if self._bot[0] != (series.rounds, seat):
            self._bot = (series.rounds, seat), make_bot(series.rules.mode, self.level, seat, seat)
        for pick in () if outbox.orders else self._bot[1].orders(series.match):
            outbox.order(pick)
        return self._bot[1].press(series.match)


class Party(Network):
    def __init__(self, *playlist, lobby=False, link=GOOD, seed=1):
        self.log, self.events, self.sums, self.link = [], [], {}, link
        host = PartyHost(playlist, seed, 0, witness=self._note, log=self.log.append)
        super().__init__(host, seed)
        if lobby:
            host.to_lobby()

    @property
    def series(self):
        return self.host.host.series

    @property
    def phase(self):
        return self.host.rounds.phase

    def enter(self, name, level="", *, watching=False, device=b"", witness=None):
        person = Person(self, name, level, self.link, watching, device, witness)
        assert self.run(10, lambda: (person.client.series and person.me) or person.client.ending)
        return person

    def leave(self, person):
        self.from_peer(person.peer, person.client.close())
        person.peer.asleep = True
        self.run(0.3)

    def reach(self, phase, *people, seconds=300):
        """Run until the host is in this phase, and these people have its state and its series."""
        assert self.run(seconds, lambda: self.phase == phase), f"still in {self.phase}"
        self.settle(*people)

    def settle(self, *people):
        def agrees(person):
            state = person.state
            is_current = state.epoch == person.client.epoch == self.host.host.epoch
            return is_current and state.members == self.host.state().members

        self.run(0.3)
        assert self.run(5, lambda: all(map(agrees, people)))

    def names(self):
        return [seat.name for _, seat in self.series.seated()]

    def _note(self, series, frame, events):
        self.events += events
        self.sums[series.tick] = checksum(series)
