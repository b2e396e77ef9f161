"""The client: it runs the frames that the host confirms, and sends its own input every tick."""

from collections import Counter
from collections.abc import Callable
from secrets import token_bytes
from typing import Literal, NamedTuple

from game.net import wire
from game.net.authentication import proof
from game.net.host import FAREWELLS, PATIENCE
from game.net.input_queue import MOST_AHEAD
from game.net.outbox import Outbox
from game.net.snapshot_transfer import SnapshotAssembler
from game.net.wire import Challenge, Chunk, Frames, Goodbye, Hello, Refusal, Want, encode
from game.sim.frame import IDLE, plain_name
from game.sim.series import Series, TickObserver
from game.sim.snapshot import RULES_VERSION, SnapshotError, checksum
from game.sim.ticks import TICK_SECONDS

Ending = Literal["no_answer", "lost", "protocol", "bad_snapshot", wire.Reason]

NO_ANSWER = 2.4
"""How long a first greeting may go unanswered."""
_QUIET = 0.5
"""After this long without a word from the host, the connection counts as broken."""
_SLOWEST_DELAY_MS = 10_000


class JoinRequest(NamedTuple):
    """Who is calling, and for what."""

    name: str = ""
    password: str = ""
    watching: bool = False
    mode: str = ""
    """The game that is wanted, or empty for any."""


class Client:
    def __init__(
        self,
        visitor: JoinRequest,
        now: float,
        keys: Callable[[], int] = lambda: IDLE,
        witness: TickObserver | None = None,
    ) -> None:
        self.series: Series | None = None
        """As confirmed. None until the first snapshot is whole."""
        self.seat: int | None = None
        self.ending: Ending | None = None
        self.desyncs = self.reconnects = 0
        self.delays_ms: Counter[int] = Counter()
        """How often an input took how long to come back played."""
        self._visitor, self._keys, self._witness = visitor, keys, witness
        self._heard_at = self._updated_at = self._send_at = now
        self._cookie = b""
        self._round_trip = 0.0
        self._next_tick = 0
        """Kept apart from the series, so that damage to its own count is noticed like any other."""
        self._start_afresh()

    @property
    def due(self) -> float:
        """When `update` next has something to send."""
        return (
            min(self._send_at, self.outbox.pacer.due)
            if self._sampling(self._updated_at)
            else self._send_at
        )

    def is_quiet(self, now: float) -> bool:
        return now - self._heard_at > _QUIET

    def receive(self, data: bytes, now: float) -> list[bytes]:
        message = wire.decode(data)
        if self.ending:
            return []
        match message:
            case Frames(tag=self._tag) if self._admitted:
                self._run(message, now)
            case Chunk(tag=self._tag, request=self._request):
                self._collect(message, now)
            case Challenge(tag=self._tag):
                return self._answer(message, now)
            case Refusal(tag=self._tag, reason="forgotten"):
                self._start_afresh()
            case Refusal(tag=self._tag) if message.reason == "closed" or not self._admitted:
                self.ending = message.reason
            case wire.OtherProtocol() if not self._cookie:
                self.ending = "protocol"
        return []

    def update(self, now: float) -> list[bytes]:
        # Time in which this machine slept is not time in which the host failed to answer.
        if (slept := now - self._updated_at) > _QUIET:
            self._heard_at = max(self._heard_at, min(self._heard_at + slept, now - 2 * _QUIET))
        self._updated_at = now
        if now - self._heard_at > (PATIENCE if self._cookie else NO_ANSWER):
            self.ending = self.ending or ("lost" if self.series else "no_answer")
        if now < self.due:
            return []
        self._send_at = now + TICK_SECONDS
        if self.ending:
            return []
        if self._sampling(now) and now >= self.outbox.pacer.due:
            self.outbox.sample(self._keys, now)
            # The next sample will send. This is for when the clock has been put back.
            self._send_at += TICK_SECONDS / 2
        greeting = [self._hello(now)] if self.is_quiet(now) or not self._admitted else []
        if not self._admitted:
            return greeting
        if self._parcel:
            return [*greeting, encode(Want(self.token, self._request, self._parcel.held()))]
        return [*greeting, encode(self.outbox.message(self.token, self._request, self._next_tick))]

    def close(self) -> list[bytes]:
        return [encode(Goodbye(self.token))] * FAREWELLS if self._cookie else []

    def _start_afresh(self) -> None:
        """Be a newcomer to the host."""
        self.token = token_bytes(wire.TOKEN_BYTES)
        self.outbox = Outbox()
        self._tag = self.token[: wire.TAG_BYTES]
        self._admitted = self._paced = False
        self._request = 0
        self._parcel: SnapshotAssembler | None = SnapshotAssembler()

    def _sampling(self, now: float) -> bool:
        return (
            self._paced
            and not self.ending
            and self.seat is not None
            and not self.is_quiet(now)
            and self.outbox.pacer.stamp < self._next_tick + MOST_AHEAD
        )

    def _hello(self, now: float) -> bytes:
        name, password, watching, mode = self._visitor
        return encode(
            Hello(
                self.token,
                _clock(now),
                RULES_VERSION,
                mode,
                plain_name(name),
                watching,
                self._admitted,
                self._cookie,
                proof(password, self._cookie, self.token) if password and self._cookie else b"",
                b"" if self._cookie else bytes(wire.GREETING_BYTES),
            )
        )

    def _answer(self, challenge: Challenge, now: float) -> list[bytes]:
        if challenge.clock:
            self._round_trip = min(2, (_clock(now) - challenge.clock) % 2**32 / 1000)
        if self._admitted and challenge.cookie != self._cookie and not self.is_quiet(now):
            self.reconnects += 1
        self._cookie = challenge.cookie
        return [self._hello(now)]

    def _hear(self, now: float) -> None:
        if self.is_quiet(now):
            self.reconnects += self.series is not None
            self._paced = False
        self._heard_at = now

    def _collect(self, chunk: Chunk, now: float) -> None:
        if self._parcel is None:
            return
        self._hear(now)
        self._admitted = True
        try:
            series = self._parcel.add(chunk)
        except SnapshotError:
            self.ending = "bad_snapshot"
            return
        if series and self._visitor.mode not in ("", series.rules.mode):
            self.ending = "other_game"
        elif series:
            # A host that is started again on the same port must not change the game on screen.
            self._visitor = self._visitor._replace(mode=series.rules.mode)
            self.series, self.seat, self._parcel = series, chunk.seat, None
            self._next_tick = series.tick

    def _run(self, news: Frames, now: float) -> None:
        series = self.series
        if series is None or self._parcel is not None:
            return
        if news.first_tick + len(news.frames) <= self._next_tick:
            return
        self._hear(now)
        if news.first_tick > self._next_tick:
            self._ask_for_snapshot(now)
            return
        for frame in news.frames[self._next_tick - news.first_tick :]:
            self._next_tick += 1
            events = series.step(frame)
            if self._witness:
                self._witness(series, frame, events)
        for sample in self.outbox.acknowledge(news):
            self.delays_ms[min(round((now - sample.taken_at) * 1000), _SLOWEST_DELAY_MS)] += 1
        if checksum(series) != news.checksum:
            self.desyncs += 1
            self._ask_for_snapshot(now)
        elif not self._paced:
            self._paced = True
            self.outbox.pacer.guess(self._next_tick - 1, self._round_trip, now)

    def _ask_for_snapshot(self, now: float) -> None:
        self._request += 1
        self._parcel, self._paced, self._send_at = SnapshotAssembler(), False, now


def _clock(now: float) -> int:
    """Milliseconds, as they fit in a greeting. Never 0, which stands for none."""
    return int(now * 1000) % 2**32 or 1
