"""What a handicap gives in Paint, in words."""

from game.sim.paint.head_start import (
    BONUS_PERCENT,
    HILL_PERCENT,
    PAINT_PERCENT,
    PAIR_BONUS_PERCENT,
)
from game.sim.paint.rules import TEAM_SIZE, PaintRules
from game.ui.game_ui import HandicapWords
from game.ui.language import _


def handicap_words(rules: PaintRules, steps: int) -> HandicapWords:
    sharing = TEAM_SIZE if rules.team_count else 1
    paint = PAINT_PERCENT[steps] // sharing
    if rules.hill.seconds_to_win:
        time = HILL_PERCENT[steps] // sharing
        return HandicapWords(
            _("+{percent}% hill", percent=time),
            _("A head start: some paint, and {percent}% of the hill time that wins.", percent=time),
        )
    bonus = (PAIR_BONUS_PERCENT if rules.team_count else BONUS_PERCENT)[steps] // sharing
    return HandicapWords(
        _("+{percent}% paint", percent=paint),
        _(
            "A head start: {paint}% of the cells that a round can paint, "
            "and another {bonus}% as a bonus in the score.",
            paint=paint,
            bonus=bonus,
        ),
    )
