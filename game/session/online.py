"""A series played over the network, which runs on a thread of its own.

Windows stops a program's main loop while its window is dragged, and the match must go on. The
network thread never shares its series: it publishes copies for the window. Only that thread writes
the host's state, so orders and password changes are queued for it. Everything that crosses between
the threads is a deque or a single value, which needs no lock.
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
from game.sim.stats import RoundStats
from game.sim.ticks import TICK_SECONDS


class _Published(NamedTuple):
    """What the network thread publishes for the window to draw."""

    series: Series
    seat: int | None
    predicted: Match
    confirmed_at: float
    stats: RoundStats


class OnlineSession(Session):
    """Make one with `hosting` or `joining`. It has a series once it is `ready`."""

    pausable = False
    has_had_company = False
    server: Server | None = None
    _player: RemoteClient | LocalClient

    def __init__(self, visitor: JoinRequest, keys: Input) -> None:
        self._client = Client(visitor, time.perf_counter(), keys, self._on_tick)
        self._predictor = Predictor()
        self._recorder = Recorder()
        self._counting = RoundStats()
        self._confirmed: list[Event] = []
        self._events: deque[Event] = deque(maxlen=500)
        self._latest: _Published | None = None
        self._shown: _Published | None = None
        self._published_key: tuple[int, int, int] | None = None
        self._confirmed_at = 0.0
        self._closing = Flag()
        self._failure: Exception | None = None
        self._password = visitor.password
        self._password_changes: deque[str] = deque()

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
        return self._shown is not None

    @property
    def ending(self) -> Ending | None:
        return self._client.ending

    @property
    def reconnecting(self) -> bool:
        return self.ready and self._client.is_quiet(time.perf_counter() - 0.5)

    @property
    def password(self) -> str:
        """The one that the session started with, or the last given to `set_password`."""
        return self._password

    def set_password(self, password: str) -> None:
        """Ask it of new clients, or none if it is empty. Raises ValueError unless hosting."""
        if self.server is None:
            raise ValueError("only the host can set the password")
        self._password = password
        self._password_changes.append(password)

    def cause(self) -> str:
        """Why it has ended, and what to do about it."""
        return self._player.cause()

    def advance(self, seconds: float) -> list[Event]:
        if self._failure:
            raise self._failure
        # Events first: the state that is read after them is never older than they are.
        events = [self._events.popleft() for _ in range(len(self._events))]
        if state := self._latest:
            self._shown, self.series, self.stats = state, state.series, state.stats
            self.seats = () if state.seat is None else (state.seat,)
            self.fraction = min(1, (time.perf_counter() - state.confirmed_at) / TICK_SECONDS)
        return events

    def foreseen(self, seat: int) -> Match:
        return self._shown.predicted if self._shown and seat in self.seats else self.series.match

    def order(self, order: Order) -> None:
        self._client.outbox.order(order)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _start(self, endpoints: list[Endpoint]) -> None:
        self._thread = Thread(target=self._run, args=[endpoints], name="network", daemon=True)
        self._thread.start()

    def _run(self, endpoints: list[Endpoint]) -> None:
        def done() -> bool:
            self._apply_password_changes()
            self._publish()
            return self._closing.is_set() or self._client.ending is not None

        try:
            run(endpoints, done)
        except Exception as error:
            self._failure = error
        self._recorder.close()

    def _apply_password_changes(self) -> None:
        while self.server and self._password_changes:
            self.server.host.gate.password = self._password_changes.popleft()

    def _on_tick(self, series: Series, frame: Frame, events: list[Event]) -> None:
        self._confirmed_at = time.perf_counter()
        self._counting.follow(series, events)
        self._confirmed += self._predictor.confirm(series.tick, self._client.seat, frame, events)
        self._confirmed += self._recorder.note(series, frame)

    def _publish(self) -> None:
        series, seat, outbox = self._client.series, self._client.seat, self._client.outbox
        if series is None or self._published_key == (
            key := (id(series), series.tick, outbox.pacer.stamp)
        ):
            return
        self._published_key, copied = key, series.copy()
        self.has_had_company |= not series.waiting
        ahead, moves = (
            (copied.match, [])
            if seat is None
            else self._predictor.look_ahead(series, seat, outbox.unplayed)
        )
        self._latest = _Published(copied, seat, ahead, self._confirmed_at, self._counting.copy())
        self._events += self._confirmed + moves
        self._confirmed = []
