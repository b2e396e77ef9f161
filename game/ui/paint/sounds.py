"""The sound for each event of Paint."""

from game.sim.match import Event
from game.sim.paint import events
from game.ui.paint.drawing.last_seconds import LAST_SECONDS, ClockTicked
from game.ui.paint.drawing.untaken import NotTaken
from game.ui.sound.cue import Cue

_FALLS = {"fall": "fall", "trap": "trap", "snare": "trap", "attack": "death"}


def _clock_sound(seconds: int) -> str:
    """An alarm, then ticks, and for the last three the count that began the round."""
    return "ring_warned" if seconds == LAST_SECONDS else "hill_count" if seconds > 3 else "count"


CUES: dict[type[Event], Cue] = {
    events.Picked: Cue("choose", others=0.5),
    events.Undone: Cue("back", others=0.5),
    events.Refused: Cue("refuse", others=0),
    events.TimedOut: Cue("refuse", others=0),
    events.CountedDown: Cue(lambda event, _: "count" if event.number else "go"),
    events.Switched: Cue("switch", others=0.25),
    events.Queued: Cue("queued", others=0),
    events.SetOff: Cue("step", others=0),
    events.Balked: Cue("bump", others=0, once=True),
    events.WoundUp: Cue("wind_up", others=0.7),
    events.Acted: Cue(lambda event, _: event.ability, others=0.6),
    events.Exploded: Cue("blast", others=0.8),
    events.Painted: Cue("paint", others=0.25),
    events.Enclosed: Cue("enclosed"),
    events.Deflected: Cue("deflect"),
    events.Fallen: Cue(lambda event, _: _FALLS[event.cause], others=0.7),
    events.Reborn: Cue("enter", others=0.4),
    NotTaken: Cue("bump", once=True),
    ClockTicked: Cue(lambda event, _: _clock_sound(event.seconds)),
}
