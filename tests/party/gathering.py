"""A party and its people on a network in memory."""

from game.bots import make_bot
from game.party import party
from game.party.commands import Commands
from game.party.guest import JoinRequest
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

    def __init__(self, network, name, level, link, on_tick, **request):
        self.level, self.held, self._bot = level, IDLE, (None, None)
        request = JoinRequest(name, **{"device": name.encode()} | request)
        self.peer = network.join(request, link, keys=self._press, on_tick=self._note)
        self.client, self._network, self._on_tick = self.peer.client, network, on_tick
        self.view, self.tell = self.peer.guest.view, self.peer.guest.tell

    @property
    def seat(self):
        return self.peer.seat

    @property
    def state(self):
        return self.view.state

    @property
    def me(self):
        return self.state.member(self.state.yours.get(0))

    def heard(self):
        return [line.text for line in self.view.lines]

    def _note(self, series, frame, events):
        assert checksum(series) == self._network.sums[series.tick]
        if self._on_tick:
            self._on_tick(series, frame)

    def _press(self):
        series, seat, outbox = self.client.series, self.seat, self.client.outbox
        if not self.level or seat is None or series.waiting or series.match.result:
            return self.held
        if self._bot[0] != (series.rounds, seat):
            self._bot = (series.rounds, seat), make_bot(series.rules.mode, self.level, seat, seat)
        for pick in () if outbox.orders else self._bot[1].orders(series.match):
            outbox.order(pick)
        return self._bot[1].press(series.match)


class Party(Network):
    def __init__(self, *playlist, lobby=False, link=GOOD, seed=1):
        self.log, self.events, self.sums, self.link = [], [], {}, link
        self.orders = []
        own = party.Party(playlist, seed, has_lobby=lobby, on_tick=self._note, log=self.log.append)
        own.rounds.set_open(True)
        super().__init__(own, seed)
        self.commands = Commands(own)
        self.run(0.3 * lobby)

    @property
    def series(self):
        return self.party.series

    @property
    def phase(self):
        return self.party.rounds.phase

    def enter(self, name, level="", *, on_tick=None, address="", **request):
        person = Person(self, name, level, self.link, on_tick, **request)
        if address:
            person.peer.address = address, len(self.peers)
        assert self.run(10, lambda: (person.client.series and person.me) or person.client.ending)
        return person

    def start(self):
        self.commands.start()
        assert self.run(1, lambda: self.phase == "play")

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
            is_current = state.epoch == person.client.epoch == self.host.epoch
            return is_current and state.members == self.party.state().members

        self.run(0.3)
        assert self.run(5, lambda: all(map(agrees, people)))

    def wins(self):
        cup = self.party.rounds.cup
        return {one.name: one.wins for one in cup.state.standings} if cup else None

    def names(self):
        return [seat.name for _, seat in self.series.seated()]

    def _note(self, series, frame, events):
        self.events += events
        self.orders += frame.orders
        self.sums[series.tick] = checksum(series)
