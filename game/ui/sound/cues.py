"""Which sound answers each event: those that every game has, and then each game's own."""

from msgspec.structs import replace

from game.session.recorder import Unrecorded
from game.session.session import Session
from game.sim import series
from game.sim.match import Event
from game.ui.games import GAMES
from game.ui.sound.cue import Cue, Seats


def _verdict(event: series.RoundEnded, seats: Seats) -> str:
    """Whoever has no seat has not lost, and hears the winner's fanfare."""
    if event.result.winner is None:
        return "draw"
    return "victory" if event.result.winner in seats or not seats else "defeat"


def as_heard(event: Event, session: Session) -> Event:
    """A team's win sounds as the win of one of its players: one at this machine, if any is."""
    if not (isinstance(event, series.RoundEnded) and event.result.team):
        return event
    winner = max(session.series.winners(), key=session.seats.__contains__, default=None)
    return series.RoundEnded(replace(event.result, winner=winner))


CUES: dict[type[Event], Cue | None] = {
    series.Joined: Cue("join"),
    series.Left: Cue("leave"),
    series.RoundStarted: Cue("round"),
    series.RoundEnded: Cue(_verdict),
    Unrecorded: None,
    **{event: cue for game in GAMES.values() for event, cue in game.cues.items()},
}
"""None is silence on purpose."""
