"""The endpoint of a guest that joins by invite."""

import socket
import time
from collections.abc import Sequence

from game.net.addresses import ServerAddress, is_loopback, loopback_only
from game.net.lockstep import Client
from game.net.reach import dns
from game.net.reach.codes import Invite
from game.net.reach.guest import Dialer, Path
from game.net.sealed.cipher import is_sealed
from game.net.sealed.client import SealedClient
from game.net.sealed.wire import Offer, decode
from game.net.udp import PeerSocket, place_of
from game.session.transport.remote import CAUSES
from game.text import message

_KNOCK_EVERY = 0.1
_OUTAGE_SECONDS = 3.0
_TURNED_OFF = message(
    "That invite is not for this machine, and GRIDBRAWL_LOOPBACK allows no other."
)


class InvitedClient:
    """Keeps the socket on which the host answered to the end: the routers' mappings are for it.

    The client is not updated until the host has answered, so its timeout does not run.
    """

    def __init__(
        self, client: Client, invite: Invite, stun_servers: Sequence[str], password: str = ""
    ) -> None:
        """Raises NetworkError if there is no socket to be had."""
        self.client = client
        self.sealed = SealedClient(password, invite.secret)
        self.place: ServerAddress | None = None
        """The address that answered."""
        now = self._heard_at = time.perf_counter()
        self._addresses = invite.addresses
        self._sockets = {path: PeerSocket() for path in Path}
        ports = [one.number for one in self._sockets.values()]
        self.dialer = Dialer(invite, ports, lambda: dns.look_up(stun_servers), now)
        if loopback_only() and not any(is_loopback(one.host) for one in invite.addresses):
            self.dialer.failure = _TURNED_OFF

    @property
    def progress(self) -> str:
        return self.dialer.progress

    @property
    def reply_code(self) -> str:
        """What the guest must send to the host, once that turns out to be needed."""
        return self.dialer.reply_code

    def pump(self, now: float) -> float:
        for path, source in list(self._sockets.items()):
            for data, address in source.receive() if path in self._sockets else ():
                self._receive(path, data, place_of(address), now)
        if self.place is None:
            self._knock(now)
            return now + _KNOCK_EVERY
        self._send(self.client.update(now), now)
        return self.client.due

    def sockets(self) -> Sequence[socket.socket]:
        return [one for opened in self._sockets.values() for one in opened.sockets]

    def close(self) -> None:
        self._send(self.client.close(), time.perf_counter())
        for opened in self._sockets.values():
            opened.close()

    def cause(self) -> str:
        """Why the client has ended, and what to do about it."""
        if self.client.ending in CAUSES:
            return CAUSES[self.client.ending]
        return self.dialer.failure or message("The host answered, and then fell silent. Try again.")

    def _receive(self, path: Path, data: bytes, source: ServerAddress, now: float) -> None:
        if self.place is None:
            self.dialer.receive(path, data, source, now)
            # An address that the host could not bind is answered from another.
            if not self.dialer.knocks_at(path, source) and not isinstance(decode(data), Offer):
                return
        elif source != self.place and not is_sealed(data):
            return
        was_quiet = self.client.is_quiet(now)
        answers = self.sealed.receive(data, self.client, now)
        is_heard = not self.client.is_quiet(now)
        if answers if self.place is None else was_quiet and is_heard:
            self.place, self._heard_at = source, now
            self.dialer.progress = message("The host has answered. Joining.")
            for other in self._sockets.keys() - {path}:
                self._sockets.pop(other).close()
        if is_heard:
            self._heard_at = now
        for answer in answers:
            self._sockets[path].send_to(answer, source)

    def _knock(self, now: float) -> None:
        (knock,) = self.sealed.seal([b""], now)
        for path, outgoing in self.dialer.update(knock, now):
            self._sockets[path].send_to(*outgoing)
        if self.dialer.failure:
            self.client.end("no_answer")

    def _send(self, datagrams: Sequence[bytes], now: float) -> None:
        if self.place is None:
            return
        (opened,) = self._sockets.values()
        # This machine may have moved to a network from which another of the addresses works.
        others = self._addresses if now - self._heard_at > _OUTAGE_SECONDS else ()
        for data in self.sealed.seal(datagrams, now):
            for address in dict.fromkeys((self.place, *others)):
                opened.send_to(data, address)
