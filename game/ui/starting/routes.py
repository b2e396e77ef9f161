"""Which screen a session's state calls for."""

from math import inf

from game.party.messages import Phase
from game.session.guest import GuestSession
from game.session.session import Session
from game.ui.games import GAMES
from game.ui.match.screen import MatchScreen
from game.ui.match.watching import party_of
from game.ui.online.waiting import Waiting
from game.ui.party.cup.podium import Podium
from game.ui.party.cup.standings import Standings
from game.ui.party.lobby import Lobby
from game.ui.starting.disconnected import Disconnected

_OUTSIDE_PLAY: dict[Phase, type[MatchScreen]] = {
    "lobby": Lobby,
    "standings": Standings,
    "podium": Podium,
}


def screen_for(session: Session) -> type[MatchScreen]:
    if isinstance(session, GuestSession) and session.ending:
        return Disconnected
    party = party_of(session)
    if party and party.phase != "play":
        return _OUTSIDE_PLAY[party.phase]
    if session.series.waiting and not _has_a_result_to_see(session):
        return Waiting
    return GAMES[session.series.rules.mode].screen_for(session.series.match)


def _has_a_result_to_see(session: Session) -> bool:
    """Where a result waits for an answer, whoever is left alone sees it. A newcomer does not."""
    series, party = session.series, party_of(session)
    if not (series.match.result and session.has_had_company) or (party and party.starts_at):
        return False
    if party and party.skips_vote:
        return True
    moved_on = any(seat.wants for _, seat in series.seated())
    return (
        series.since_result < (series.rules.result_ticks or inf)
        and session.seats != ()
        and not moved_on
    )
