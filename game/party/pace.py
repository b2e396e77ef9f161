"""How long a cup stays between two rounds. Times count from the deciding blow."""

from game.party.playlist import Playlist
from game.sim.games import Rules
from game.sim.ticks import ticks

_TO_FIRST_MOVE = ticks(7.75)
_TO_FIRST_MOVE_IF_READY = ticks(3.75)
"""Both leave a quarter of a second for building the round and sending it."""
_RESULT = ticks(3)
_SHORTEST_STANDINGS = ticks(1.5)
_HANDOVER = ticks(20)
"""For people to change chairs. It ends sooner once all are ready."""
_BLOW = ticks(1.75)
"""Long enough for the replay of the deciding blow."""
_SHORTEST_BLOW = ticks(0.75)


def result_ticks(rules: Rules) -> int:
    """Rules that set their own time for a result get it."""
    own = rules.result_ticks
    return _RESULT if own is None or own == type(rules)().result_ticks else own


def standings_ticks(coming: Rules, *, has_handover: bool) -> int:
    if has_handover:
        return _HANDOVER
    return max(_SHORTEST_STANDINGS, _TO_FIRST_MOVE - _RESULT - coming.countdown_ticks)


def least_ticks(playlist: Playlist) -> int:
    """Until the next round starts, if everyone is ready at once."""
    countdown = max(rules.countdown_ticks for rules in playlist.entries)
    return max(_SHORTEST_BLOW, min(_BLOW, _TO_FIRST_MOVE_IF_READY - countdown))
