"""What the server tells the game about its phones."""

from dataclasses import dataclass
from typing import NamedTuple

from game.files.settings import PlayCommand
from game.ui.controls.phones.messages import Choose, Name


@dataclass(frozen=True)
class Connected:
    pass


@dataclass(frozen=True)
class Disconnected:
    """It follows the release of every key."""


class KeyChange(NamedTuple):
    command: PlayCommand
    down: bool


class PhoneEvent(NamedTuple):
    phone: int
    """From 0. No two keys ever have the same number."""
    what: Connected | Disconnected | KeyChange | Name | Choose
