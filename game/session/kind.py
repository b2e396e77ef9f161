"""Tells a party's session from the others without importing it, and with it the whole network.

For modules that the main menu imports, so that they do not delay the first frame.
"""

from typing import TYPE_CHECKING, TypeGuard

from game.session.session import Session

if TYPE_CHECKING:
    from game.session.online import OnlineSession


def has_party(session: Session) -> TypeGuard["OnlineSession"]:
    return hasattr(session, "party")
