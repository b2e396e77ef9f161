"""The host's side, with no I/O: which way applies, the invite for it, and punching."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from secrets import token_bytes

from game.net.addresses import ServerAddress, is_loopback
from game.net.reach.codes import SECRET_BYTES, Invite, Reply, punch_datagram, read_reply
from game.net.reach.scope import is_private, is_public
from game.net.reach.status import Method, ReachStatus
from game.net.reach.stun import Outgoing, StunClient, is_stun
from game.net.reach.upnp import Mapping, State

PUNCH_SECONDS = 20.0
_PUNCH_EVERY = 0.25
_MOST_PUNCHES = 16
_PUNCHES_SHOWN = 3
_ROUTER_PATIENCE: dict[State, float] = {"searching": 2.5, "asking": 6.0}
"""A router that answers later still counts: the invite changes, and the first stays good."""

_WHAT_IS_LEFT = (
    "What is left: let your friend host, forward UDP port {port} on your router, or rent a "
    'machine and run "gridbrawl server --internet" there.'
)
_NO_MAPPING: dict[State, str] = {
    "unavailable": "UPnP is not available on this system.",
    "private": "Your router is behind another one, perhaps your provider's, so UPnP cannot help.",
    "refused": "Your router refused to open a port by UPnP.",
}


@dataclass
class _Punch:
    ends_at: float
    sent_at: float = -inf
    is_through: bool = False


class Inviter:
    """One invite. Any thread may read `status` and call `check_reply`."""

    def __init__(
        self, hosts: Sequence[str], port: int, stun: StunClient | None, now: float
    ) -> None:
        """`hosts` are the socket's addresses. With no `stun`, there is no router to get past."""
        self.secret = token_bytes(SECRET_BYTES)
        self._port, self._stun, self._started_at = port, stun, now
        four = [one for one in hosts if ":" not in one]
        six = [one for one in hosts if ":" in one]
        # Home routers use 192.168 most, and virtual machines and VPNs the other blocks.
        private = sorted(filter(is_private, four or six), key=lambda one: one[:4] != "192.")
        self._lan = self._at_port(private[:2])
        self._ipv6 = self._at_port([*filter(is_public, six)][:1])
        self._public = self._at_port([*filter(is_public, four)][:1])
        self._loopback = self._at_port([*filter(is_loopback, hosts), "127.0.0.1"][:1])
        self._punches: dict[ServerAddress, _Punch] = {}
        self.status = self._status(Mapping("searching"), now)

    def check_reply(self, text: str) -> Reply:
        """Raises ValueError with words for the player."""
        reply = read_reply(text)
        if not reply.answers(self.secret):
            raise ValueError("That reply code is for another invite. Send your friend this one.")
        if self._stun is None:
            raise ValueError("This invite needs no reply code.")
        return reply

    def punch(self, reply: Reply, now: float) -> None:
        self._punches.pop(reply.address, None)
        self._punches[reply.address] = _Punch(now + PUNCH_SECONDS)
        if len(self._punches) > _MOST_PUNCHES:
            del self._punches[next(iter(self._punches))]

    def receive(self, data: bytes, source: ServerAddress, now: float) -> None:
        """Look at a datagram that came to the game's socket."""
        if self._stun and is_stun(data):
            self._stun.receive(data, source, now)
        elif punch := self._punches.get(source):
            punch.is_through = True

    def update(self, mapping: Mapping, now: float) -> list[Outgoing]:
        # With a mapping there is nothing to keep alive, so the servers are left alone.
        outgoing = self._stun.update(now) if self._stun and not mapping.address else []
        for address, punch in self._punches.items():
            if not punch.is_through and punch.sent_at + _PUNCH_EVERY <= now < punch.ends_at:
                punch.sent_at = now
                outgoing.append(Outgoing(punch_datagram(self.secret), address))
        self.status = self._status(mapping, now)
        return outgoing

    def _status(self, mapping: Mapping, now: float) -> ReachStatus:
        stun, left = self._stun, _WHAT_IS_LEFT.format(port=self._port)
        if self._public:
            line = f"This machine has a public address. Its firewall must let UDP {self._port} in."
            return self._result("public", self._public, [line], now)
        if stun is None:
            line = "This game listens on no address that leads to an IPv4 router."
            return self._result("none", [], [line], now)
        if mapping.address:
            line = "Your router has opened a port by UPnP. Friends need only the invite."
            return self._result("upnp", [mapping.address], [line], now)
        is_early = now - self._started_at < _ROUTER_PATIENCE.get(mapping.state, 0)
        if is_early or stun.verdict == "asking":
            lines = ["Asking your router to open a port (UPnP)."]
            if stun.names:
                lines.append(f"Asking {stun.names} for your public address (STUN).")
            return ReachStatus("working", lines=tuple(lines))
        lines = [_NO_MAPPING.get(mapping.state, "No router answered by UPnP.")]
        if stun.address is None:
            silence = f"No STUN server answered ({stun.names})."
            cause = silence if stun.names else "The settings name no STUN server."
            return self._result("none", [], [*lines, cause, left], now)
        if stun.verdict == "random":
            cause = "Your router picks random ports, so a reply code cannot get through it."
            if_forwarded = self._at_port([stun.address.host])
            return self._result("none", if_forwarded, [*lines, cause, left], now)
        lines.append("Each friend who joins is shown a reply code to send you. Paste it here.")
        return self._result("punch", [stun.address], lines, now)

    def _result(
        self, method: Method, outside: list[ServerAddress], lines: list[str], now: float
    ) -> ReachStatus:
        addresses = (*self._lan, *self._ipv6, *outside) or tuple(self._loopback)
        if self._lan:
            lines.append(f"The invite {'also ' * bool(outside)}works on your own network.")
        if self._ipv6:
            lines.append("It works over IPv6 if your friend has that, and your router lets it in.")
        for address, punch in list(self._punches.items())[-_PUNCHES_SHOWN:]:
            lines.append(self._progress(address, punch, now))
        invite = Invite(addresses, self.secret, needs_reply=method == "punch")
        return ReachStatus("failed" if method == "none" else "ready", method, invite, tuple(lines))

    def _progress(self, address: ServerAddress, punch: _Punch, now: float) -> str:
        if punch.is_through:
            return f"Your friend at {address} got through."
        if now < punch.ends_at:
            return f"Calling your friend at {address}."
        left = _WHAT_IS_LEFT.format(port=self._port)
        return f"No answer from {address}. If your friend is still waiting, paste it again. {left}"

    def _at_port(self, hosts: Sequence[str]) -> list[ServerAddress]:
        return [ServerAddress(host, self._port) for host in hosts]
