"""The dial of `round.catch_up`, for any game."""

from game.text import message
from game.ui.widgets.dials import DialSpec, on_or_off

CATCH_UP_DIAL = DialSpec(
    message("Catch up"),
    "round.catch_up",
    (False, True),
    on_or_off,
    about=message("In a cup, whoever trails by two wins or more gets one more step of handicap."),
    why_unused=lambda rules: "" if rules.wins_needed else message("needs a cup"),
)
