"""A series played over the network, which runs on a thread of its own.

Windows stops a program's main loop while its window is dragged, and the match must go on. The
network's thread never shares its series: it hands the window copies. The rest of what crosses is
a queue or a single value, which needs no lock.
"""

import time
from collections import deque
from threading import Event as Flag
from threading import Thread
from typing import NamedTuple, Self

from game.net.addresses import ServerAddress
from game.net.client import Client, Ending, JoinRequest
from game.net.udp import ServerSocket
from game.session.endpoints import Endpoint, LocalClient, RemoteClient, Server, run
from game.session.prediction import Predictor
from game.session.recorder import Recorder
from game.session.session import Input, Session
from game.sim.frame import Frame, Order
from game.sim.games import Match, Rules
from game.sim.match import Event
from game.sim.series import Series
from game.sim.ticks import TICK_SECONDS


class _Sight(NamedTuple):
    series: Series
    seat: int | None
    foreseen: Match
    confirmed_at: float


class OnlineSession(Session):
    """Make one with `hosting` or `joining`. It has a series once it is `ready`."""

    pausable = False
    has_had_company = False
    server: Server | None = None
    _player: RemoteClient | LocalClient

    def __init__(self, visitor: JoinRequest, keys: Input) -> None:
        self._client = Client(visitor, time.perf_counter(), keys, self._witness)
        self._foresight = Predictor()
        self._recorder = Recorder()
        self._confirmed: list[Event] = []
        self._events: deque[Event] = deque(maxlen=500)
        self._sight: _Sight | None = None
        self._seen: _Sight | None = None
        self._published: tuple[int, int, int] | None = None
        self._confirmed_at = 0.0
        self._closing = Flag()
        self._failure: Exception | None = None

    @classmethod
    def hosting(
        cls,
        rules: Rules,
        port: ServerSocket,
        visitor: JoinRequest,
        keys: Input,
        seed: int | None = None,
    ) -> Self:
        session = cls(visitor, keys)
        title = f"{visitor.name}: {rules.name}"
        session.server = server = Server(
            rules,
            port,
            seed=seed,
            title=title,
            password=visitor.password,
            owner=session._client.token,
        )
        session._player = LocalClient(session._client, server)
        session._start([server, session._player])
        return session

    @classmethod
    def joining(cls, place: ServerAddress, visitor: JoinRequest, keys: Input) -> Self:
        session = cls(visitor, keys)
        session._player = RemoteClient(session._client, place)
        session._start([session._player])
        return session

    @property
    def ready(self) -> bool:
        return self._seen is not None

    @property
    def ending(self) -> Ending | None:
        return self._client.ending

    @property
    def reconnecting(self) -> bool:
        return self.ready and self._client.is_quiet(time.perf_counter() - 0.5)

    def cause(self) -> str:
        """Why it has ended, and what to do about it."""
        return self._player.cause()

    def advance(self, seconds: float) -> list[Event]:
        if self._failure:
            raise self._failure
        # Events first: the sight that is taken after them is never older than they are.
        events = [self._events.popleft() for _ in range(len(self._events))]
        if sight := self._sight:
            self._seen, self.series = sight, sight.series
            self.seats = () if sight.seat is None else (sight.seat,)
            self.fraction = min(1, (time.perf_counter() - sight.confirmed_at) / TICK_SECONDS)
        return events

    def foreseen(self, seat: int) -> Match:
        return self._seen.foreseen if self._seen and seat in self.seats else self.series.match

    def order(self, order: Order) -> None:
        self._client.outbox.order(order)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _start(self, stations: list[Endpoint]) -> None:
        self._thread = Thread(target=self._run, args=[stations], name="network", daemon=True)
        self._thread.start()

    def _run(self, stations: list[Endpoint]) -> None:
        def done() -> bool:
            self._publish()
            return self._closing.is_set() or self._client.ending is not None

        try:
            run(stations, done)
        except Exception as error:
            self._failure = error
        self._recorder.close()

    def _witness(self, series: Series, frame: Frame, events: list[Event]) -> None:
        self._confirmed_at = time.perf_counter()
        self._confirmed += self._foresight.confirm(series.tick, self._client.seat, frame, events)
        self._confirmed += self._recorder.note(series, frame)

    def _publish(self) -> None:
        series, seat, outbox = self._client.series, self._client.seat, self._client.outbox
        if series is None or self._published == (
            news := (id(series), series.tick, outbox.pacer.stamp)
        ):
            return
        self._published, twin = news, series.copy()
        self.has_had_company |= not series.waiting
        ahead, moves = (
            (twin.match, [])
            if seat is None
            else self._foresight.look_ahead(series, seat, outbox.unplayed)
        )
        self._sight = _Sight(twin, seat, ahead, self._confirmed_at)
        self._events += self._confirmed + moves
        self._confirmed = []
