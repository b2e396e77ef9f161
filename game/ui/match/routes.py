"""Which screen a session's state calls for."""

from game.session.online import OnlineSession
from game.session.session import Session
from game.sim.arrows.match import ArrowsMatch
from game.sim.paint.board import Phase
from game.ui.match.controller import MatchScreen
from game.ui.match.play import ArrowsScreen, PaintScreen
from game.ui.match.results import ArrowsResult, EndGame
from game.ui.online.lobby import Disconnected, Waiting
from game.ui.paint.character_pick import CharacterPick
from game.ui.paint.spawn_pick import SpawnPick

_SETUP: dict[Phase, type[MatchScreen]] = {Phase.CHARACTERS: CharacterPick, Phase.SPAWNS: SpawnPick}


def screen_for(session: Session) -> type[MatchScreen]:
    match = session.series.match
    if isinstance(session, OnlineSession) and session.ending:
        return Disconnected
    if session.series.waiting and not _has_a_result_to_see(session):
        return Waiting
    if isinstance(match, ArrowsMatch):
        return ArrowsResult if match.result else ArrowsScreen
    return EndGame if match.result else _SETUP.get(match.phase, PaintScreen)


def _has_a_result_to_see(session: Session) -> bool:
    """Whoever is left alone in Paint first learns how the match ended. A newcomer does not."""
    series = session.series
    moved_on = any(seat.wants for _, seat in series.seated())
    return (
        bool(series.match.result)
        and series.rules.result_ticks is None
        and session.seats != ()
        and session.has_had_company
        and not moved_on
    )
