"""What a host is told about its invite."""

from typing import Literal, NamedTuple

from game.net.reach.codes import Invite

Stage = Literal["working", "ready", "failed"]
Method = Literal["", "upnp", "public", "punch", "none"]


class ReachStatus(NamedTuple):
    stage: Stage
    method: Method = ""
    invite: Invite | None = None
    """Also when it has failed, for the addresses that there are."""
    lines: tuple[str, ...] = ()
    """What is happening, which ways apply and what is left, ready to show."""

    @property
    def needs_reply(self) -> bool:
        return self.invite is not None and self.invite.needs_reply
