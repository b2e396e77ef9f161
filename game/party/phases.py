"""A party's phases, and every way from one to another."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from game.party.messages import Phase


class Trigger(Enum):
    START = auto()
    """The host's command."""
    TO_LOBBY = auto()
    """The host's command."""
    REMATCH = auto()
    """The same seats play again: by the host's command, by a vote, or as no person is playing."""
    NEW_LINE_UP = auto()
    """Enough players have come, people take over from bots, or a round was void."""
    NEXT_RULES = auto()
    """A server's command."""
    TOO_FEW = auto()
    ROUND_OVER = auto()
    CUP_ROUND_OVER = auto()
    CUP_WON = auto()
    ALL_READY = auto()
    """After a round of a cup, everyone has asked for the next."""
    AGAIN = auto()
    """The host's command, for another cup."""
    SHOWN = auto()
    """The standings or the podium have had their time, or the host has skipped them."""


class Next(NamedTuple):
    with_lobby: Phase
    without_lobby: Phase | None
    """None where a party with no lobby stays as it is."""


TRANSITIONS: dict[tuple[Phase | Literal["loading"], Trigger], Next] = {
    ("lobby", Trigger.START): Next("play", None),
    ("lobby", Trigger.TO_LOBBY): Next("lobby", None),
    ("play", Trigger.REMATCH): Next("play", "play"),
    ("play", Trigger.NEW_LINE_UP): Next("play", "play"),
    ("play", Trigger.TOO_FEW): Next("lobby", None),
    ("play", Trigger.ROUND_OVER): Next("lobby", "play"),
    ("play", Trigger.CUP_ROUND_OVER): Next("standings", "standings"),
    ("play", Trigger.ALL_READY): Next("play", "play"),
    ("play", Trigger.CUP_WON): Next("podium", "podium"),
    ("play", Trigger.TO_LOBBY): Next("lobby", "lobby"),
    ("play", Trigger.NEXT_RULES): Next("play", "play"),
    ("standings", Trigger.NEXT_RULES): Next("play", "play"),
    ("standings", Trigger.TOO_FEW): Next("lobby", None),
    ("standings", Trigger.SHOWN): Next("play", "play"),
    ("standings", Trigger.TO_LOBBY): Next("lobby", "lobby"),
    ("podium", Trigger.NEXT_RULES): Next("play", "play"),
    ("podium", Trigger.AGAIN): Next("play", "play"),
    ("podium", Trigger.SHOWN): Next("lobby", "play"),
    ("podium", Trigger.TO_LOBBY): Next("lobby", "lobby"),
    ("loading", Trigger.TO_LOBBY): Next("lobby", "lobby"),
}
"""A trigger that has no row is ignored. Between any two phases the party is "loading"."""
