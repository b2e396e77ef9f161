"""The sound for each event of Arrows."""

from game.sim.arrows import events
from game.sim.match import Event
from game.ui.sound.cue import Cue, Seats


def _death(event: events.Died, seats: Seats) -> str:
    scored = event.seat not in seats and any(
        killer in seats and killer not in event.team_mates for killer in event.killers
    )
    return "kill" if scored else "death"


CUES: dict[type[Event], Cue | None] = {
    events.CountedDown: Cue(lambda event, _: "count" if event.number else "go"),
    events.Stepped: Cue("step", others=0),
    events.Bumped: Cue("bump", others=0, once=True),
    events.Shot: Cue("shoot", others=0.4),
    events.Loosed: Cue("shoot", others=0.6),
    events.Flew: None,
    events.Landed: Cue("landed", others=0.5),
    events.Turned: Cue("turned", others=0.7),
    events.Clashed: Cue("clash"),
    events.OutOfArrows: Cue("empty", others=0),
    events.ArrowsTaken: Cue("arrow_taken", others=0.3),
    events.ArrowDropped: Cue("pickup_dropped"),
    events.Hit: Cue(lambda event, _: "deflect" if event.shielded else "hit", others=0.6),
    events.Blocked: Cue("deflect", others=0.6),
    events.Died: Cue(_death, others=0.7),
    events.Entered: Cue("enter", others=0.4),
    events.LifeDropped: Cue("life_dropped"),
    events.LifeTaken: Cue("life_taken", others=0.4),
    events.PickupDropped: Cue("pickup_dropped"),
    events.PickupTaken: Cue("pickup_taken", others=0.4),
    events.PickupEnded: Cue("pickup_ended", others=0),
    events.CrateBroken: Cue("crate"),
    events.RingWarned: Cue("ring_warned"),
    events.RingClosed: Cue("ring_closed"),
    events.SuddenDeath: Cue("ring_warned"),
    events.GhostRose: None,
    events.GhostAimed: Cue("ghost_aimed", others=0.7),
    events.GhostShot: Cue("shoot", others=0.6),
    events.GhostReturned: Cue("life_taken", others=0.6),
    events.WaveStarted: Cue("wave_started"),
    events.WaveBeaten: Cue("wave_beaten"),
}
