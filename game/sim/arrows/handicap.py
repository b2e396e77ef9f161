"""What a seat's handicap gives its fighter: more lives, and room to hold them."""

from game.sim.arrows.rules import MAX_LIVES, ArrowsPlayers

_MORE_LIVES_PERCENT = (0, 35, 70, 135)
"""By step."""


def starting_lives(players: ArrowsPlayers, handicap: int) -> int:
    return min(MAX_LIVES, players.lives + _more_lives(players, handicap))


def most_lives(players: ArrowsPlayers, handicap: int) -> int:
    """Where extra lives stop."""
    return min(MAX_LIVES, players.max_lives + _more_lives(players, handicap))


def _more_lives(players: ArrowsPlayers, handicap: int) -> int:
    """At least one for each step."""
    return max(handicap, players.lives * _MORE_LIVES_PERCENT[handicap] // 100)
