"""The dial of `round.catch_up`, for any game."""

from game.text import message
from game.ui.widgets.dials import DialSpec, on_or_off

CATCH_UP_DIAL = DialSpec(
    message("Catch up in a cup"),
    "round.catch_up",
    (False, True),
    on_or_off,
    about=message("In a cup, whoever trails by two wins or more gets one more step of handicap."),
)
