"""The tour's visit to the screens of invites. Their states are staged, so nobody is asked."""

from typing import cast

from game.net.addresses import ServerAddress
from game.net.reach.codes import SECRET_BYTES, Invite, Reply
from game.net.reach.status import ReachStatus
from game.party.guest import JoinRequest
from game.session.host import HostSession
from game.ui.doctor.driver import Driver, Script
from game.ui.online.internet import InternetInvite
from game.ui.running.controller import MatchController
from game.ui.starting.joining import Connecting

_SECRET = bytes(range(SECRET_BYTES))
_EXAMPLE = ServerAddress("203.0.113.7")
"""It is only shown, and is from a range that is reserved for examples."""
_STATUS = "This is an example.", "No router and no STUN server was asked."


class _StagedInvite(InternetInvite):
    def status(self) -> ReachStatus:
        return ReachStatus("ready", Invite((_EXAMPLE,), _SECRET, takes_reply=True), _STATUS)


def visit_invite(driver: Driver) -> Script:
    """From a host's waiting screen."""
    driver.push(InternetInvite.id)
    yield from driver.visit(InternetInvite.id)
    controller = cast(MatchController, driver.window.screens.runner)
    driver.written += _STATUS
    driver.window.screens.push(_StagedInvite(controller, cast(HostSession, controller.session)))
    driver.check("as an example")


def visit_reply(driver: Driver, place: ServerAddress) -> None:
    """`place` is the tour's own server."""
    driver.window.remember(stun_servers=())
    joining = Connecting(driver.window, Invite((place,), _SECRET), JoinRequest(), JoinRequest())
    driver.window.screens.push(joining)
    joining.show_reply(str(Reply.to(_SECRET, _EXAMPLE)))
    driver.check("as an example")
