"""What a game puts on one player's phone."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.controls.phones.messages import Choice
from game.ui.widgets import Callback

Option = tuple[Choice, Callback]


class PhoneOffer(NamedTuple):
    """With `options` the phone lists them, and otherwise it is a pad."""

    note: str = ""
    options: Sequence[Option] = ()
    action: str = ""
    """The labels of the pad's two buttons."""
    second: str = ""
    lives: int = 0
    most_lives: int = 0
    ready_at: int = 0
    """The match's tick in which the action can be used again."""
