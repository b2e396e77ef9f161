"""A host's invite joined to its socket and its router."""

from collections import deque
from collections.abc import Sequence

from game.net.addresses import all_interfaces, loopback_only
from game.net.authentication import Address
from game.net.reach import dns, scope
from game.net.reach.codes import Reply
from game.net.reach.host import Inviter
from game.net.reach.status import ReachStatus
from game.net.reach.stun import StunClient
from game.net.reach.upnp import PortMapper
from game.net.udp import ServerSocket, place_of

_UPDATE_EVERY = 0.05
_TURNED_OFF = "GRIDBRAWL_LOOPBACK is set, so this invite works on this machine only."


class Invitation:
    """Nothing is sent until `pump`. Any thread may read `status` and call `accept_reply`."""

    def __init__(self, port: ServerSocket, stun_servers: Sequence[str], now: float) -> None:
        interfaces = all_interfaces()
        self._port, self._networks = port, [one.network for one in interfaces]
        hosts = [] if loopback_only() else port.hosts_among([str(one.ip) for one in interfaces])
        four = [host for host in hosts if ":" not in host]
        self._has_router = any(map(scope.is_private, four)) and not any(map(scope.is_public, four))
        stun = StunClient(dns.look_up(stun_servers), now) if self._has_router else None
        self._inviter = Inviter(hosts, port.number, stun, now)
        self.secret = self._inviter.secret
        self._mapper = PortMapper(port.number, port.bound_to)
        self._replies: deque[Reply] = deque()
        self._updated_at: float | None = None

    @property
    def status(self) -> ReachStatus:
        status = self._inviter.status
        return status._replace(lines=(_TURNED_OFF,)) if loopback_only() else status

    def is_near(self, address: Address) -> bool:
        return scope.is_near(str(address[0]), self._networks)

    def accept_reply(self, text: str) -> None:
        """Raises ValueError with words for the player."""
        self._replies.append(self._inviter.check_reply(text))

    def pump(self, arrivals: Sequence[tuple[bytes, Address]], now: float) -> None:
        for data, address in arrivals:
            self._inviter.receive(data, place_of(address), now)
        if self._updated_at is None and self._has_router:
            self._mapper.start()
        if self._updated_at is not None and now - self._updated_at < _UPDATE_EVERY:
            return
        self._updated_at = now
        while self._replies:
            self._inviter.punch(self._replies.popleft(), now)
        for outgoing in self._inviter.update(self._mapper.mapping, now):
            self._port.send_to(*outgoing)

    def close(self) -> None:
        self._mapper.stop()
