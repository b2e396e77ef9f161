"""The guest's side, with no I/O: where to knock until the host answers, and the reply code."""

from collections.abc import Callable
from math import inf

from game.net.addresses import ServerAddress
from game.net.reach.codes import Invite, Reply, punch_datagram
from game.net.reach.scope import is_public
from game.net.reach.stun import Lookups, Outgoing, StunClient, is_stun

WAIT_SECONDS = 600.0
"""How long the host has to paste the reply code."""
_DIRECT_SECONDS = 1.5
_NO_ANSWER_SECONDS = 5.0
_KNOCK_EVERY, _KNOCK_EVERY_WAITING = 0.1, 1.0
_LOW_TTLS = (2, 3, 4)
"""Enough to pass this side's routers, and too few to reach the host's. The last is used, unless
a STUN server turns out to be nearer than that."""

_WHAT_IS_LEFT = (
    "What is left: host the game yourself, have the host forward its port, or rent a machine "
    'and run "gridbrawl server --internet" there.'
)


class Dialer:
    """A datagram that comes to the host's router before the host has sent one out can make that
    router give the host another port. So until the host is heard, its router gets nothing from
    the game's socket: only a probe, which goes from another port.
    """

    def __init__(self, invite: Invite, look_up: Callable[[], Lookups], now: float) -> None:
        """`look_up` is called only if STUN is needed."""
        self.progress = "Trying the addresses in the invite."
        self.reply_code = self.failure = ""
        self.direct = list(invite.addresses)
        """The addresses that can be sent to freely."""
        self._router: ServerAddress | None = None
        """The host's router, while it is closed."""
        routers = [one for one in self.direct if ":" not in one.host and is_public(one.host)]
        if invite.needs_reply and routers:
            self._router = routers[0]
            self.direct.remove(self._router)
        self._secret, self._look_up = invite.secret, look_up
        self._stun: StunClient | None = None
        self._started_at, self._knocked_at = now, -inf

    @property
    def probe_address(self) -> ServerAddress | None:
        """Where to knock from a spare socket, in case the host's port is forwarded after all."""
        return None if self._stun else self._router

    def receive(self, data: bytes, source: ServerAddress, now: float) -> None:
        if self._stun and is_stun(data):
            self._stun.receive(data, source, now)
        elif data == punch_datagram(self._secret):
            self.hear_host(source, now)

    def hear_host(self, source: ServerAddress, now: float) -> None:
        """Something of the host's has come through its router, which is therefore open."""
        if self._router and source.host == self._router.host:
            self.direct.append(source)
            self._router, self._started_at, self._knocked_at = None, now, -inf
            self.progress = "The host has answered. Joining."

    def update(self, knock: bytes, now: float) -> list[Outgoing]:
        if self._router is None and now - self._started_at > _NO_ANSWER_SECONDS:
            self.failure = (
                "No address in the invite answers. The invite may be out of date, or the host's "
                f"router or firewall lets nobody in. {_WHAT_IS_LEFT}"
            )
        if self.failure:
            return []
        is_waiting = self._router is not None and now - self._started_at > _DIRECT_SECONDS
        outgoing = self._ask_stun(now) if is_waiting else []
        if now - self._knocked_at >= (_KNOCK_EVERY_WAITING if is_waiting else _KNOCK_EVERY):
            self._knocked_at = now
            outgoing += [Outgoing(knock, address) for address in self.direct]
            if self._router and self._stun and self.reply_code:
                ttl = int(min(self._stun.hops, _LOW_TTLS[-1]))
                outgoing.append(Outgoing(punch_datagram(self._secret), self._router, ttl))
        return outgoing

    def _ask_stun(self, now: float) -> list[Outgoing]:
        stun = self._stun = self._stun or StunClient(self._look_up(), now, _LOW_TTLS[:-1])
        outgoing = stun.update(now)
        if stun.verdict == "asking":
            self.progress = f"Asking {stun.names} for your public address (STUN)."
        elif stun.address is None:
            silence = f"no STUN server answered ({stun.names})"
            cause = silence if stun.names else "the settings name no STUN server"
            self.failure = f"The host needs a reply code, but {cause}. {_WHAT_IS_LEFT}"
        elif stun.verdict == "random":
            cause = "Your router picks random ports, so a reply code cannot get through it."
            self.failure = f"{cause} {_WHAT_IS_LEFT}"
        elif now - self._started_at > WAIT_SECONDS:
            cause = "The host did not paste your reply code in ten minutes, or it did not work."
            self.failure = f"{cause} {_WHAT_IS_LEFT}"
        else:
            if not self.reply_code:
                # This side's router must be open before the host can have the code.
                self._knocked_at = -inf
            self.reply_code = str(Reply.to(self._secret, stun.address))
            self.progress = "Send this reply code to the host, and wait here until it is pasted."
        return outgoing
