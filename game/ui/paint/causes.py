"""How the kill feed shows each way to die in Paint."""

from game.sim.paint.events import Fallen
from game.ui.match.kill_feed import DeathCause, unknown_cause

_CAUSES = {
    "fall": DeathCause("skull", "fell off the edge"),
    "trap": DeathCause("trap", "stepped on spikes"),
    "slash": DeathCause("ability-slash", "slashed by {killers}"),
    "shoot": DeathCause("ability-shoot", "shot by {killers}"),
    "bomb": DeathCause("ability-bomb", "bombed by {killers}"),
    "snare": DeathCause("ability-snare", "snared by {killers}"),
}


def cause_of(death: Fallen) -> DeathCause:
    return _CAUSES.get(death.ability or death.cause) or unknown_cause(death)
