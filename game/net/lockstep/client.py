"""The client: it runs the frames that the host confirms, and sends its own input every tick."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from secrets import token_bytes
from typing import Literal

from game.net.lockstep import wire
from game.net.lockstep.channel import Channel
from game.net.lockstep.input_queue import MOST_AHEAD
from game.net.lockstep.outbox import Outbox
from game.net.lockstep.snapshot_transfer import SnapshotAssembler
from game.net.lockstep.wire import Challenge, Chunk, Frames, Hello, Post, Refusal, Want, encode
from game.sim.frame import IDLE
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


class ClientState(Enum):
    """A client goes through these in order. The comments say what sends it back."""

    CALLING = auto()
    """It has had no answer."""
    JOINING = auto()
    """It has a cookie, and waits to be let in. Again if the host has forgotten it."""
    LOADING = auto()
    """It collects a snapshot. Again after a desync or a gap, and when the host pushes one.

    Ticks run on meanwhile, so a client that was playing goes on sending its inputs.
    """
    PLAYING = auto()
    ENDED = auto()
    """From any state. `Client.ending` says why."""


CALLING, JOINING, LOADING, PLAYING, ENDED = ClientState
_ADMITTED = LOADING, PLAYING


class Client:
    """The client's side of the protocol, with no I/O: datagrams and the time in, datagrams out."""

    def __init__(
        self,
        introduction: bytes,
        now: float,
        keys: Callable[[], int] = lambda: IDLE,
        on_tick: TickObserver | None = None,
    ) -> None:
        """`keys` gives the packed inputs of the machine's players."""
        self.introduction = introduction
        """What each Hello carries. It may be changed, for the case that the host forgets."""
        self.state = CALLING
        self.ending: Ending | None = None
        self.series: Series | None = None
        """As confirmed. None until the first snapshot is whole."""
        self.epoch = 0
        self.seats: wire.Seats = ()
        self.desyncs = self.reconnects = 0
        self.delays_ms: Counter[int] = Counter()
        """A histogram of the time from sampling an input to receiving the frame that plays it."""
        self._keys, self._on_tick = keys, on_tick
        self._heard_at = self._updated_at = self._send_at = now
        self._cookie = b""
        self._round_trip = 0.0
        self._next_tick = 0
        """Not read from the series, so that a corrupt `series.tick` shows as a desync."""
        self._take_new_token()

    @property
    def due(self) -> float:
        """When `update` next has something to send."""
        if self._is_sampling(self._updated_at):
            return min(self._send_at, self.outbox.time_sync.due)
        return self._send_at

    def is_quiet(self, now: float) -> bool:
        return now - self._heard_at > _QUIET_SECONDS

    def receive(self, data: bytes, now: float) -> list[bytes]:
        state = self.state
        match None if state is ENDED else wire.decode(data):
            case Frames(tag=self._tag) as frames if state is PLAYING and frames.follow(
                self._request
            ):
                self._hear_frames(frames, now)
            case Chunk(tag=self._tag) as chunk:
                self._hear_chunk(chunk, now)
            case Post(sender=self._tag) as post if state in _ADMITTED:
                self.channel.hear(post)
                return [encode(self.channel.acknowledgement(self.token, post.clock))]
            case Challenge(tag=self._tag) as challenge:
                return [self.take_cookie(challenge.cookie, challenge.clock, now)]
            case Refusal(tag=self._tag, reason="forgotten") if state is not CALLING:
                self.state = JOINING
                self._take_new_token()
            case Refusal(tag=self._tag, reason=reason) if (
                reason in ("closed", "removed") or state is JOINING
            ):
                self.end(reason)
            case wire.OtherProtocol() if state is CALLING:
                self.end("protocol")
        return []

    def update(self, now: float) -> list[bytes]:
        # Time for which this process was suspended does not count towards the timeout.
        if (slept := now - self._updated_at) > _QUIET_SECONDS:
            self._heard_at = max(
                self._heard_at, min(self._heard_at + slept, now - 2 * _QUIET_SECONDS)
            )
        self._updated_at = now
        if now - self._heard_at > (NO_ANSWER if self.state is CALLING else wire.TIMEOUT):
            self.end("lost" if self.series else "no_answer")
        if now < self.due:
            return []
        self._send_at = now + TICK_SECONDS
        if self.state not in _ADMITTED:
            return [] if self.state is ENDED else [self._hello(now)]
        if self._is_sampling(now) and now >= self.outbox.time_sync.due:
            self.outbox.sample(self._keys, now)
            # The next sample normally sends first. This is the fallback if TimeSync delays it.
            self._send_at += TICK_SECONDS / 2
        datagrams = [self._hello(now)] if self.is_quiet(now) else []
        if self.channel.bytes_in_flight:
            datagrams.append(encode(self.channel.post(self.token)))
        if self.state is LOADING:
            datagrams.append(encode(Want(self.token, self._request, self._assembler.held())))
        if self._loaded is not None:
            datagrams.append(encode(self.outbox.message(self.token, self._loaded, self._next_tick)))
        return datagrams

    def take_cookie(self, cookie: bytes, clock: int, now: float) -> bytes:
        """The Hello that echoes it. `clock` is this client's own, as the host echoed it, or 0."""
        if clock:
            self._round_trip = wire.seconds_since(clock, now)
        if self.state is CALLING:
            self.state = JOINING
        elif self.state in _ADMITTED and cookie != self._cookie and not self.is_quiet(now):
            self.reconnects += 1
        self._cookie = cookie
        return self._hello(now)

    def end(self, ending: Ending) -> None:
        """Only the first reason counts."""
        self.state, self.ending = ENDED, self.ending or ending

    def close(self) -> list[bytes]:
        return [encode(wire.Goodbye(self.token))] * wire.CLOSING_COPIES if self._cookie else []

    def _take_new_token(self) -> None:
        """The host will treat this as a new client."""
        self.token = token_bytes(wire.TOKEN_BYTES)
        self._tag = self.token[: wire.TAG_BYTES]
        self.outbox, self.channel = Outbox(), Channel()
        self._request, self._assembler = 0, SnapshotAssembler()
        self._loaded: int | None = None
        """The request number of the latest snapshot that arrived whole."""

    def _is_sampling(self, now: float) -> bool:
        """It samples even with no seat, so that its inputs are on time once it is given one."""
        return (
            self.state in _ADMITTED
            and not self.is_quiet(now)
            and self.outbox.time_sync.stamp < self._next_tick + MOST_AHEAD
        )

    def _hello(self, now: float) -> bytes:
        padding = bytes(wire.GREETING_BYTES if self.state is CALLING else 0)
        clock, returning = wire.clock_of(now), self.state in _ADMITTED
        fields = self.token, clock, RULES_VERSION, returning, self._cookie, self.introduction
        return encode(Hello(*fields, padding))

    def _note_heard(self, now: float) -> None:
        if self.is_quiet(now):
            self.reconnects += self.series is not None
            self.outbox.time_sync.stop()
        self._heard_at = now

    def _hear_chunk(self, chunk: Chunk, now: float) -> None:
        if 0 < chunk.request - self._request <= _MOST_PUSHES_MISSED:
            # The host has replaced the series, or changed this client's seats.
            self._load_snapshot(chunk.request, now)
        if self.state is PLAYING or chunk.request != self._request:
            return
        self.state = LOADING
        self._note_heard(now)
        try:
            series = self._assembler.add(chunk)
        except SnapshotError:
            self.end("bad_snapshot")
            return
        if series:
            self.series, self.seats, self.epoch = series, chunk.seats, chunk.epoch
            self.state, self._loaded, self._next_tick = PLAYING, chunk.request, series.tick

    def _hear_frames(self, message: Frames, now: float) -> None:
        series = self.series
        if series is None or message.first_tick + len(message.frames) <= self._next_tick:
            return
        self._note_heard(now)
        if message.first_tick > self._next_tick:
            self._load_snapshot(self._request + 1, now)
            return
        for frame in message.frames[self._next_tick - message.first_tick :]:
            self._next_tick += 1
            events = series.step(frame)
            if self._on_tick:
                self._on_tick(series, frame, events)
        played = self.outbox.acknowledge(message)
        for sample in played if self.seats else ():
            self.delays_ms[min(round((now - sample.taken_at) * 1000), _SLOWEST_DELAY_MS)] += 1
        if checksum(series) != message.checksum:
            self.desyncs += 1
            self._load_snapshot(self._request + 1, now)
        elif not self.outbox.time_sync.is_running:
            self.outbox.time_sync.guess(self._next_tick - 1, self._round_trip, now)

    def _load_snapshot(self, request: int, now: float) -> None:
        if self.state is not ENDED:
            self.state, self._send_at = LOADING, now
            self._request, self._assembler = request, SnapshotAssembler()
