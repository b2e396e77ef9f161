"""The client: it runs the frames that the host confirms, and sends its own input every tick."""

from collections import Counter
from collections.abc import Callable
from secrets import token_bytes
from typing import Literal, NamedTuple

from game.net import wire
from game.net.authentication import proof
from game.net.channel import Channel
from game.net.host import FAREWELLS, PATIENCE
from game.net.input_queue import MOST_AHEAD
from game.net.outbox import Outbox
from game.net.snapshot_transfer import SnapshotAssembler
from game.net.wire import Challenge, Chunk, Frames, Goodbye, Hello, Post, Refusal, Want, encode
from game.sim.frame import IDLE, plain_name
from game.sim.series import Series, TickObserver
from game.sim.snapshot import RULES_VERSION, SnapshotError, checksum
from game.sim.ticks import TICK_SECONDS

Ending = Literal["no_answer", "lost", "protocol", "bad_snapshot", "invite", wire.Reason]

NO_ANSWER = 2.4
"""The connect timeout: seconds for which the first Hello may go unanswered."""
_QUIET_SECONDS = 0.5
"""After this many seconds with nothing from the host, the connection counts as broken."""
_SLOWEST_DELAY_MS = 10_000
_MOST_PUSHES_MISSED = 1000
MAX_ON_A_SOCKET = 4
"""How many clients can share one socket. Each has its own `lane`."""


class JoinRequest(NamedTuple):
    """What a client tells the host when it asks to join."""

    name: str = ""
    password: str = ""
    watching: bool = False
    mode: str = ""
    """The game that is wanted, or empty for any."""
    device: bytes = b""


class Client:
    """The client's side of the protocol, with no I/O: datagrams and the time in, datagrams out."""

    def __init__(
        self,
        visitor: JoinRequest,
        now: float,
        keys: Callable[[], int] = lambda: IDLE,
        witness: TickObserver | None = None,
        lane: int = 0,
    ) -> None:
        """Clients that share a socket need different lanes, which keep their tags apart."""
        self.lane = lane
        self.epoch = 0
        """The host's, for `series`."""
        self.series: Series | None = None
        """As confirmed. None until the first snapshot is whole."""
        self.seat: int | None = None
        self.ending: Ending | None = None
        self.desyncs = self.reconnects = 0
        self.delays_ms: Counter[int] = Counter()
        """A histogram of the time from sampling an input to receiving the frame that plays it."""
        self._join_request, self._keys, self._observer = visitor, keys, witness
        self._heard_at = self._updated_at = self._send_at = now
        self._cookie = b""
        self._round_trip = 0.0
        self._next_tick = 0
        """Not read from the series, so that a corrupt `series.tick` shows as a desync."""
        self._reset()

    @property
    def due(self) -> float:
        """When `update` next has something to send."""
        return (
            min(self._send_at, self.outbox.pacer.due)
            if self._sampling(self._updated_at)
            else self._send_at
        )

    def is_quiet(self, now: float) -> bool:
        return now - self._heard_at > _QUIET_SECONDS

    def receive(self, data: bytes, now: float) -> list[bytes]:
        message = wire.decode(data)
        if self.ending:
            return []
        match message:
            case Frames(tag=self._tag) if self._admitted:
                self._receive_frames(message, now)
            case Chunk(tag=self._tag):
                self._receive_chunk(message, now)
            case Post(sender=self._tag) if self._admitted:
                self.channel.hear(message)
                return [encode(self.channel.acknowledgement(self.token, message.clock))]
            case Challenge(tag=self._tag):
                return [self.take_cookie(message.cookie, message.clock, now)]
            case Refusal(tag=self._tag, reason="forgotten"):
                self._reset()
            case Refusal(tag=self._tag) if (
                message.reason in ("closed", "removed") or not self._admitted
            ):
                self.ending = message.reason
            case wire.OtherProtocol() if not self._cookie:
                self.ending = "protocol"
        return []

    def update(self, now: float) -> list[bytes]:
        # Time for which this process was suspended does not count towards the timeout.
        if (slept := now - self._updated_at) > _QUIET_SECONDS:
            self._heard_at = max(
                self._heard_at, min(self._heard_at + slept, now - 2 * _QUIET_SECONDS)
            )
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
            # The next sample normally sends first. This is the fallback if TimeSync delays it.
            self._send_at += TICK_SECONDS / 2
        datagrams = [self._hello(now)] if self.is_quiet(now) or not self._admitted else []
        if not self._admitted:
            return datagrams
        if self.channel.backlog:
            datagrams.append(encode(self.channel.post(self.token)))
        if self._assembler:
            return [*datagrams, encode(Want(self.token, self._request, self._assembler.held()))]
        return [*datagrams, encode(self.outbox.message(self.token, self._request, self._next_tick))]

    def take_cookie(self, cookie: bytes, clock: int, now: float) -> bytes:
        """The Hello that echoes it. `clock` is this client's own, as the host echoed it, or 0."""
        if clock:
            self._round_trip = wire.seconds_since(clock, now)
        if self._admitted and cookie != self._cookie and not self.is_quiet(now):
            self.reconnects += 1
        self._cookie = cookie
        return self._hello(now)

    def give_up_password(self) -> str:
        """Hand the password to a layer below, and send no proof of it from here on."""
        password = self._join_request.password
        self._join_request = self._join_request._replace(password="")
        return password

    def rename(self, name: str) -> None:
        """Use this name if it has to join again."""
        self._join_request = self._join_request._replace(name=name)

    def close(self) -> list[bytes]:
        return [encode(Goodbye(self.token))] * FAREWELLS if self._cookie else []

    def _reset(self) -> None:
        """Take a new token, so that the host treats this as a new client."""
        first, *rest = token_bytes(wire.TOKEN_BYTES)
        self.token = bytes([first - first % MAX_ON_A_SOCKET + self.lane, *rest])
        self.outbox = Outbox()
        self.channel = Channel()
        self._tag = self.token[: wire.TAG_BYTES]
        self._admitted = self._synced = False
        self._request = 0
        self._assembler: SnapshotAssembler | None = SnapshotAssembler()

    def _sampling(self, now: float) -> bool:
        return (
            self._synced
            and not self.ending
            and self.seat is not None
            and not self.is_quiet(now)
            and self.outbox.pacer.stamp < self._next_tick + MOST_AHEAD
        )

    def _hello(self, now: float) -> bytes:
        name, password, watching, mode, device = self._join_request
        return encode(
            Hello(
                self.token,
                wire.clock_of(now),
                RULES_VERSION,
                mode,
                plain_name(name),
                watching,
                self._admitted,
                self._cookie,
                proof(password, self._cookie, self.token) if password and self._cookie else b"",
                b"" if self._cookie else bytes(wire.GREETING_BYTES),
                device,
            )
        )

    def _mark_received(self, now: float) -> None:
        if self.is_quiet(now):
            self.reconnects += self.series is not None
            self._synced = False
        self._heard_at = now

    def _receive_chunk(self, chunk: Chunk, now: float) -> None:
        if 0 < chunk.request - self._request <= _MOST_PUSHES_MISSED:
            # The host has replaced the series, or changed this client's seat.
            self._request = chunk.request - 1
            self._ask_for_snapshot(now)
        if self._assembler is None or chunk.request != self._request:
            return
        self._mark_received(now)
        self._admitted = True
        try:
            series = self._assembler.add(chunk)
        except SnapshotError:
            self.ending = "bad_snapshot"
            return
        if series is None:
            return
        if not chunk.epoch and self._join_request.mode not in ("", series.rules.mode):
            self.ending = "other_game"
            return
        # A restarted host must not change the game on screen, unless it was one that loads others.
        mode = "" if chunk.epoch else series.rules.mode
        self._join_request = self._join_request._replace(mode=mode)
        self.series, self.seat, self.epoch, self._assembler = series, chunk.seat, chunk.epoch, None
        self._next_tick = series.tick
        if self.seat is None:
            self.outbox.forget_inputs()

    def _receive_frames(self, message: Frames, now: float) -> None:
        series = self.series
        if series is None or self._assembler is not None:
            return
        if message.first_tick + len(message.frames) <= self._next_tick:
            return
        self._mark_received(now)
        if message.first_tick > self._next_tick:
            self._ask_for_snapshot(now)
            return
        for frame in message.frames[self._next_tick - message.first_tick :]:
            self._next_tick += 1
            events = series.step(frame)
            if self._observer:
                self._observer(series, frame, events)
        for sample in self.outbox.acknowledge(message):
            self.delays_ms[min(round((now - sample.taken_at) * 1000), _SLOWEST_DELAY_MS)] += 1
        if checksum(series) != message.checksum:
            self.desyncs += 1
            self._ask_for_snapshot(now)
        elif not self._synced:
            self._synced = True
            self.outbox.pacer.guess(self._next_tick - 1, self._round_trip, now)

    def _ask_for_snapshot(self, now: float) -> None:
        self._request += 1
        self._assembler, self._synced, self._send_at = SnapshotAssembler(), False, now
