"""A host's invite joined to its socket and its router."""

from collections import deque
from collections.abc import Sequence

from game.net.addresses import all_interfaces, is_loopback, loopback_only
from game.net.lockstep import Address
from game.net.reach import dns, scope
from game.net.reach.codes import Reply
from game.net.reach.host import Inviter
from game.net.reach.status import ReachStatus
from game.net.reach.stun import StunClient
from game.net.reach.upnp import Mapping, PortMapper
from game.net.routes import gateways
from game.net.udp import ServerSocket, place_of
from game.text import message

_UPDATE_EVERY = 0.05
_TURNED_OFF = message("GRIDBRAWL_LOOPBACK is set, so this invite works on this machine only.")


class Invitation:
    """Nothing is sent until `pump`. Any thread may read `status` and call `accept_reply`."""

    def __init__(
        self,
        port: ServerSocket,
        stun_servers: Sequence[str],
        now: float,
        *,
        invite_only: bool = False,
        secret: bytes = b"",
    ) -> None:
        """With `invite_only`, those on the host's own network need the invite too."""
        self._port, self._invite_only = port, invite_only
        self._networks = [one.network for one in all_interfaces()]
        self._gateways = set() if loopback_only() else gateways()
        hosts = [] if loopback_only() else port.hosts()
        four = [one for one in hosts if ":" not in one and not is_loopback(one)]
        stun = StunClient(dns.look_up(stun_servers), port.number, now) if four else None
        self._inviter = Inviter(hosts, port.number, stun, now, secret)
        self.secret = self._inviter.secret
        self._mapper = PortMapper(port.number, four[0]) if four else None
        self._replies: deque[Reply] = deque()
        self._updated_at: float | None = None

    @property
    def status(self) -> ReachStatus:
        status = self._inviter.status
        return status._replace(lines=(_TURNED_OFF,)) if loopback_only() else status

    def is_local(self, address: Address) -> bool:
        """Whether whoever is at this address may join without the invite."""
        return not self._invite_only and scope.is_local(
            str(address[0]), self._networks, self._gateways
        )

    def accept_reply(self, text: str) -> None:
        """Raises ValueError with words for the player."""
        self._replies.append(self._inviter.check_reply(text))

    def pump(self, arrivals: Sequence[tuple[bytes, Address]], now: float) -> None:
        for data, address in arrivals:
            self._inviter.receive(data, place_of(address), now)
        if self._updated_at is None and self._mapper:
            self._mapper.start()
        if self._updated_at is not None and now - self._updated_at < _UPDATE_EVERY:
            return
        self._updated_at = now
        while self._replies:
            self._inviter.punch(self._replies.popleft(), now)
        mapping = self._mapper.mapping if self._mapper else Mapping("no_router")
        for outgoing in self._inviter.update(mapping, now):
            self._port.send_to(*outgoing)

    def close(self) -> None:
        if self._mapper:
            self._mapper.stop()
