"""Which sound answers each event: those that every game has, and then each game's own."""

from game.session.recorder import Unrecorded
from game.sim import series
from game.sim.match import Event
from game.ui.games import GAMES
from game.ui.sound.cue import Cue, Seats


def _verdict(event: series.RoundEnded, seats: Seats) -> str:
    """Whoever has no seat has not lost, and hears the winner's fanfare."""
    if event.result.winner is None:
        return "draw"
    return "victory" if event.result.winner in seats or not seats else "defeat"


CUES: dict[type[Event], Cue | None] = {
    series.Joined: Cue("join"),
    series.Left: Cue("leave"),
    series.RoundStarted: Cue("round"),
    series.RoundEnded: Cue(_verdict),
    Unrecorded: None,
    **{event: cue for game in GAMES.values() for event, cue in game.cues.items()},
}
"""None is silence on purpose."""
