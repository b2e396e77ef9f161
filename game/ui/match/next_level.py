"""The stronger bots that are offered after a win offline."""

from game.bots import LEVELS
from game.session.session import Session

_NEXT = {"random": "easy", "classic": "easy", "easy": "normal", "normal": "hard"}


def level_beaten(session: Session) -> str:
    """The level of the bots that someone at this machine has just beaten offline, or empty."""
    series, result = session.series, session.series.match.result
    if series.online or result is None or result.winner not in session.seats:
        return ""
    return next((seat.bot for _, seat in series.seated() if seat.bot), "")


def level_after(mode: str, level: str) -> str:
    """Empty if this game has no stronger bots."""
    stronger = _NEXT.get(level, "")
    return stronger if stronger in LEVELS[mode] else ""
