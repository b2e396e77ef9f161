"""The guest's side, with no I/O: where to knock until the host answers, and the reply code.

The guest knocks at every address in the invite. If none answers, it also punches: it sends towards
the host's router, which opens its own routers for the host's datagrams. A punch must pass all of
the guest's routers, but if it reaches the host's, that one may give the host another port. No one
TTL is right for every pair of homes, so the guest punches from two sockets and knocks from a third.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from math import inf

from game.net import local_network
from game.net.addresses import ServerAddress
from game.net.reach.codes import Invite, Reply, punch_datagram
from game.net.reach.scope import is_public
from game.net.reach.stun import Lookups, Outgoing, StunClient, is_stun
from game.text import joined, message

WAIT_SECONDS = 600.0
"""How long the host has to paste the reply code."""
_DIRECT_SECONDS = 1.5
_NO_ANSWER_SECONDS = 5.0
_KNOCK_EVERY, _KNOCK_EVERY_WAITING = 0.1, 1.0
_SHORT_TTL = 4
_MEASURED_TTLS = range(2, 13)

_WHAT_IS_LEFT = message(
    "What is left: host the game yourself, have the host forward its port, or "
    'rent a machine and run "gridbrawl server --internet" there.'
)
_SEND_IT = message("Send this reply code to the host, and wait here until it is pasted.")
_UNSURE = message(
    "Send this reply code to the host. Only one STUN server answered, so your "
    "router may pick random ports: if the code does not work, host the game "
    "yourself."
)


class Path(IntEnum):
    """Which of the guest's sockets. The one on which the host answers is kept."""

    DIRECT = 0
    SHORT = 1
    """Punches with a TTL that passes a home's routers, and hardly ever reaches the host's."""
    LONG = 2
    """Punches with the TTL that reaches a STUN server, and so passes a provider's NAT too."""


class Dialer:
    def __init__(
        self, invite: Invite, ports: Sequence[int], look_up: Callable[[], Lookups], now: float
    ) -> None:
        """`ports` has that of each path's socket. `look_up` is called only if STUN is needed."""
        self.progress: str = message("Trying the addresses in the invite.")
        self.reply_code = self.failure = ""
        self._invite, self._ports, self._look_up = invite, ports, look_up
        routers = [one for one in invite.addresses if ":" not in one.host and is_public(one.host)]
        self._router = routers[0] if routers and invite.takes_reply else None
        """Where the host's punches will come from."""
        self._knocks = [(Path.DIRECT, address) for address in invite.addresses]
        self._stun: dict[Path, StunClient] = {}
        self._started_at, self._knocked_at = now, -inf

    def knocks_at(self, path: Path, address: ServerAddress) -> bool:
        return (path, address) in self._knocks

    def receive(self, path: Path, data: bytes, source: ServerAddress, now: float) -> None:
        if path in self._stun and is_stun(data):
            self._stun[path].receive(data, source, now)
        # A provider's NAT may give the host another of its addresses, so any source will do.
        elif self._router and data == punch_datagram(self._invite.secret):
            self._knocks.append((path, source))
            self._router, self._started_at, self._knocked_at = None, now, -inf
            self.progress = message("The host has answered. Joining.")

    def update(self, knock: bytes, now: float) -> list[tuple[Path, Outgoing]]:
        waited = now - self._started_at
        is_waiting = self._router is not None and waited > _DIRECT_SECONDS
        outgoing = self._ask_stun(now) if is_waiting else []
        if waited > _NO_ANSWER_SECONDS and (cause := self._obstacle(waited)):
            self.failure = joined([local_network.with_hint(cause), _WHAT_IS_LEFT])
        if self.failure:
            return []
        if is_waiting and not self._obstacle(waited):
            self._make_reply()
        if now - self._knocked_at >= (_KNOCK_EVERY_WAITING if is_waiting else _KNOCK_EVERY):
            self._knocked_at = now
            outgoing += [(path, Outgoing(knock, address)) for path, address in self._knocks]
            outgoing += self._punches()
        return outgoing

    def _ask_stun(self, now: float) -> list[tuple[Path, Outgoing]]:
        if not self._stun:
            lookups = self._look_up()
            for path, ttls in (Path.SHORT, ()), (Path.LONG, _MEASURED_TTLS):
                self._stun[path] = stun = StunClient(lookups, self._ports[path], now, ttls)
            if stun.names:
                self.progress = message(
                    "Asking {names} for your public address (STUN).", names=stun.names
                )
        return [(path, one) for path, stun in self._stun.items() for one in stun.update(now)]

    def _obstacle(self, waited: float) -> str:
        """Why a reply code cannot help, if it cannot."""
        verdicts = {stun.verdict for stun in self._stun.values()}
        if self._router is None:
            return message(
                "No address in the invite answers. The invite may be out of date, or the "
                "host's router or firewall lets nobody in."
            )
        if "silent" in verdicts:
            names = self._stun[Path.SHORT].names
            cause = (
                message("no STUN server answered ({names})", names=names)
                if names
                else message("no STUN server is set")
            )
            return message(
                "No address in the invite answers, and there is no reply code: {cause}.",
                cause=cause,
            )
        if "random" in verdicts:
            return message(
                "No address in the invite answers. Your router picks random ports, so a reply"
                " code cannot get through it."
            )
        if waited > WAIT_SECONDS:
            return message(
                "The host did not paste your reply code in ten minutes, or it did not work."
            )
        return ""

    def _make_reply(self) -> None:
        verdicts = {stun.verdict for stun in self._stun.values()}
        if "asking" in verdicts:
            return
        if not self.reply_code:
            # This side's routers must be open before the host can have the code.
            self._knocked_at = -inf
        addresses = [stun.address for stun in self._stun.values() if stun.address]
        self.reply_code = str(Reply.to(self._invite.secret, *addresses))
        self.progress = _UNSURE if "unsure" in verdicts else local_network.with_hint(_SEND_IT)

    def _punches(self) -> list[tuple[Path, Outgoing]]:
        if not (self._router and self.reply_code):
            return []
        hops, data = self._stun[Path.LONG].hops, punch_datagram(self._invite.secret)
        ttls = {Path.SHORT: min(hops or _SHORT_TTL, _SHORT_TTL), Path.LONG: hops}
        return [(path, Outgoing(data, self._router, ttl)) for path, ttl in ttls.items()]
