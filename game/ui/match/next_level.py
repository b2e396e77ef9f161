"""The stronger bots that are offered after a win offline."""

from game.bots import LEVELS
from game.session.session import Session
from game.ui.party.watching import party_of

_NEXT = {"random": "easy", "classic": "easy", "easy": "normal", "normal": "hard"}


def level_beaten(session: Session) -> str:
    """The level of the bots that someone at this machine has just beaten offline, or empty."""
    series, winners = session.series, session.series.winners()
    if series.online or party_of(session) or set(winners).isdisjoint(session.seats):
        return ""
    return next((seat.bot for at, seat in series.seated() if seat.bot and at not in winners), "")


def level_after(mode: str, level: str) -> str:
    """Empty if this game has no stronger bots."""
    stronger = _NEXT.get(level, "")
    return stronger if stronger in LEVELS[mode] else ""
