"""The host: it builds a frame every tick from the inputs that it has, and never waits."""

from collections import deque
from itertools import islice
from secrets import token_bytes

from game.net import wire
from game.net.authentication import Address, Authenticator
from game.net.guest import LOCAL_ADDRESS, Guest
from game.net.seating import MAX_WATCHERS as MAX_WATCHERS
from game.net.seating import Bots, Seating, fits
from game.net.snapshot_transfer import cut_up
from game.net.wire import Challenge, Frames, Goodbye, Hello, Inputs, Post, Refusal, Want, encode
from game.sim.frame import MISSING, Frame, SetLag, plain_name
from game.sim.series import Series, TickObserver
from game.sim.snapshot import RULES_VERSION, checksum
from game.sim.ticks import TICK_SECONDS

Datagram = tuple[bytes, Address]

PATIENCE = 15.0
"""The timeout, in seconds, after which a host drops a client or a client gives up."""
FAREWELLS = 4
"""How many copies of a closing message are sent, since it is not acknowledged."""

_HISTORY = 100
"""How many frames are kept. A client that is further behind gets a snapshot."""
_STALL = 2 * TICK_SECONDS
_SNAPSHOT_GAP = 0.25
_MAX_TITLE_BYTES = 40


class Host:
    """The host's side of the protocol, with no I/O: datagrams and the time in, datagrams out."""

    def __init__(
        self,
        series: Series,
        now: float,
        *,
        title: str = "",
        password: str = "",
        bots: Bots = Bots(),  # noqa: B008
        owner: bytes = b"",
        witness: TickObserver | None = None,
        seating: Seating | None = None,
    ) -> None:
        """`owner` is the token of the host's own player, if it has one."""
        self.series = series
        self.epoch = 0
        """How many times `load` has replaced the series."""
        self.due = now
        """When `update` has the next tick to run."""
        self.gate = Authenticator(password)
        self.guests: dict[bytes, Guest] = {}
        self.repairs = 0
        """How many snapshots were sent to clients that had had one before."""
        self.title = title
        self._bots, self._owner, self._observer = bots, owner, witness
        self._seating = seating or Seating(bots, owner)
        self._farewells: list[Datagram] = []
        self._identity = token_bytes(wire.TOKEN_BYTES)
        self._history: deque[tuple[Frame, int]] = deque(maxlen=_HISTORY)
        """The latest frames, each with the checksum after it."""
        self._departed: deque[bytes] = deque(maxlen=64)
        """Tokens of departed clients, so that a delayed Hello cannot rejoin."""

    def receive(self, data: bytes, address: Address, now: float) -> list[Datagram]:
        answer = self._reply_to(wire.decode(data), address, now)
        # No reply is longer than its request, which prevents amplification attacks.
        return [(answer, address)] if answer and len(answer) <= len(data) else []

    def update(self, now: float) -> list[Datagram]:
        if now < self.due:
            return []
        if (stall := now - self.due) > _STALL:
            self.due = now
            for guest in self.guests.values():
                guest.heard_at = min(now, guest.heard_at + stall)
        self.due += TICK_SECONDS
        for guest in list(self.guests.values()):
            if guest.is_replaced or now - guest.heard_at > PATIENCE:
                self._remove(guest)
        self._run_tick()
        return self.farewells() + [
            (data, guest.address)
            for guest in self.guests.values()
            for data in self._datagrams_for(guest, now)
        ]

    def load(self, series: Series) -> None:
        """Play another series from the next tick on. Every guest gets it, and its seat, anew."""
        series.tick = self.series.tick
        self.series, self.epoch = series, self.epoch + 1
        chunks = cut_up(series)
        for guest in self.guests.values():
            guest.offer(chunks, series.tick, self.epoch)

    def dismiss(self, guest: Guest, reason: wire.Reason) -> None:
        """Drop a guest, and tell it why."""
        self._farewells += [(encode(Refusal(guest.tag, reason)), guest.address)] * FAREWELLS
        self._remove(guest)

    def farewells(self) -> list[Datagram]:
        """What has yet to be sent to those who were dismissed."""
        farewells, self._farewells = self._farewells, []
        return farewells

    def close(self) -> list[Datagram]:
        return [
            (encode(Refusal(one.tag, "closed")), one.address) for one in self.guests.values()
        ] * FAREWELLS

    def _reply_to(self, message: wire.Message | None, address: Address, now: float) -> bytes | None:
        match message:
            case (
                Inputs(token=token) | Want(token=token) | Goodbye(token=token) | Post(sender=token)
            ) if token in self.guests:
                return self._handle_guest_message(self.guests[token], message, address, now)
            case Hello():
                return self._handle_hello(message, address, now)
            case wire.Search():
                return encode(self._describe())
            case wire.OtherProtocol(is_answer=False):
                return wire.PREFIX
        return None

    def _handle_guest_message(
        self, guest: Guest, message: wire.Message, address: Address, now: float
    ) -> bytes | None:
        if address != guest.address:
            return encode(Challenge(guest.tag, self.gate.cookie(address, now)))
        guest.heard_at = now
        if isinstance(message, Inputs):
            guest.hear_inputs(message, self.series.tick, max(0, self.due - now))
        elif isinstance(message, Want):
            guest.hear_want(message)
        elif isinstance(message, Post):
            guest.hear_post(message, now)
        else:
            self._remove(guest)
        return None

    def _handle_hello(self, hello: Hello, address: Address, now: float) -> bytes | None:
        tag = hello.token[: wire.TAG_BYTES]
        if not self.gate.is_fresh(hello.cookie, address, now):
            return encode(Challenge(tag, self.gate.cookie(address, now), hello.clock))
        if guest := self.guests.get(hello.token):
            guest.address, guest.heard_at, guest.asking = address, now, True
            return None
        if reason := self._refusal_reason(hello):
            return encode(Refusal(tag, reason))
        is_own = hello.token == self._owner or address == LOCAL_ADDRESS
        admitted = is_own or self.gate.admits(hello.proof, hello.cookie, hello.token, address, now)
        if not admitted:
            return None if admitted is None else encode(Refusal(tag, "password"))
        name = plain_name(hello.name)
        guest = Guest(hello.token, address, name, hello.watching, now, device=hello.device)
        if reason := self._seating.admit(guest, self.series, self.guests.values()):
            return encode(Refusal(tag, reason))
        self.guests[hello.token] = guest
        return None

    def _refusal_reason(self, hello: Hello) -> wire.Reason | None:
        if hello.returning or hello.token in self._departed:
            return "forgotten"
        if hello.rules_version != RULES_VERSION:
            return "rules"
        game = self._seating.game(self.series)
        return "other_game" if game and hello.mode not in ("", game) else None

    def _describe(self) -> wire.Found:
        title = self.title.encode(errors="replace")[:_MAX_TITLE_BYTES].decode(errors="ignore")
        people = sum(not guest.watching for guest in self.guests.values())
        game, room = self._seating.game(self.series), self._seating.room(self.series)
        return wire.Found(self._identity, game, title, people, room, bool(self.gate.password))

    def _remove(self, guest: Guest) -> None:
        del self.guests[guest.token]
        self._departed.append(guest.token)

    def _run_tick(self) -> None:
        series = self.series
        orders = self._seating.orders(series, self.guests.values())
        inputs = bytearray([MISSING]) * len(series.seats)
        frame = self._bots.fill_in(series, Frame(bytes(inputs), tuple(orders)))
        inputs[:] = frame.inputs
        orders = list(frame.orders)
        for guest in self.guests.values():
            if guest.seat is not None:
                inputs[guest.seat] = held = guest.backlog.take(series.tick)
                if series.online and held != MISSING:
                    lag = min(guest.lag(series.tick), series.rules.max_lag)
                    if series.match.needs_lag(guest.seat, lag, held):
                        orders.append(SetLag(guest.seat, lag))
        # A bot's pick that does not fit is made again in the next frame. A seat keeps its old lag.
        while orders and not fits(orders):
            orders.pop()
        frame = Frame(bytes(inputs), tuple(orders))
        events = series.step(frame)
        self._history.append((frame, checksum(series)))
        if self._observer:
            self._observer(series, frame, events)

    def _datagrams_for(self, guest: Guest, now: float) -> list[bytes]:
        """One tick's datagrams for a client: chunks if it asks for any, and its frames."""
        if guest.next_tick is None:
            placed = guest.watching or guest.benched or guest.seat is not None
            if placed and now >= guest.snapshot_at + _SNAPSHOT_GAP:
                guest.offer(cut_up(self.series), self.series.tick, self.epoch)
                guest.snapshot_at = now
                self.repairs += guest.request > 0
        elif guest.seat != guest.told_seat:
            guest.offer(cut_up(self.series), self.series.tick, self.epoch)
        datagrams = [encode(chunk) for chunk in guest.next_chunks()]
        # Until it knows of a pushed snapshot, a client would play frames on its old series.
        if guest.next_tick is not None and guest.next_tick < self.series.tick and not guest.pushed:
            datagrams.append(encode(self._frames_for(guest, self.series.tick - guest.next_tick)))
        if post := guest.next_post(now):
            datagrams.append(encode(post))
        return datagrams

    def _frames_for(self, guest: Guest, behind: int) -> Frames:
        # A client that is too far behind gets just the newest, sees the gap, and asks.
        behind = behind if behind <= len(self._history) else 1
        frames, room, last_checksum = [], wire.FRAME_ROOM, 0
        for frame, frame_checksum in islice(self._history, len(self._history) - behind, None):
            room -= len(wire.frame_bytes(frame))
            if room < 0:
                break
            frames.append(frame)
            last_checksum = frame_checksum
        unplayed = self.series.tick - 1 - guest.backlog.played_stamp
        return Frames(
            guest.tag,
            self.series.tick - behind,
            last_checksum,
            guest.heard_stamp,
            guest.early_ms,
            min(unplayed, wire.UNKNOWN) if len(frames) == behind else wire.UNKNOWN,
            guest.orders_done,
            frames,
        )
