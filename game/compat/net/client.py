"""`game.net.client`: a client for one person, made from a request."""

from collections.abc import Callable

from msgspec.structs import replace

from game.compat.members import add_old_member
from game.compat.net.gate import proof
from game.net import lockstep
from game.net.lockstep import Ending as Ending
from game.net.lockstep import outbox, wire
from game.net.lockstep.client import NO_ANSWER as NO_ANSWER
from game.party.guest import JoinRequest as JoinRequest
from game.party.messages import encode
from game.sim.frame import IDLE
from game.sim.series import TickObserver

add_old_member(outbox, "Outbox.pacer", "time_sync")


class Client(lockstep.Client):
    def __init__(
        self,
        visitor: JoinRequest,
        now: float,
        keys: Callable[[], int] = lambda: IDLE,
        witness: TickObserver | None = None,
    ) -> None:
        super().__init__(b"", now, keys, witness)
        self._introduce(visitor)

    @property
    def seat(self) -> int | None:
        return next(iter(self.seats), None)

    def give_up_password(self) -> str:
        """Hand the password to a layer below, and send no proof of it from here on."""
        password = self._visitor.password
        self._introduce(self._visitor._replace(password=""))
        return password

    def receive(self, data: bytes, now: float) -> list[bytes]:
        answers = super().receive(data, now)
        # Nobody reads a party's news here, and unread news would be sent again for ever.
        self.channel.read()
        if self.series and self._visitor.mode not in ("", self.series.rules.mode):
            self.series = None
            self.end("other_game")
        elif self.series and not self._visitor.mode:
            self._introduce(self._visitor._replace(mode=self.series.rules.mode))
        return answers

    def _introduce(self, visitor: JoinRequest) -> None:
        self._visitor, self.introduction = visitor, encode((0, visitor.introduction()))

    def _hello(self, now: float) -> bytes:
        hello = wire.decode(data := super()._hello(now))
        if not (isinstance(hello, wire.Hello) and hello.cookie and self._visitor.password):
            return data
        offered = proof(self._visitor.password, hello.cookie, hello.token)
        return wire.encode(replace(hello, padding=offered))
