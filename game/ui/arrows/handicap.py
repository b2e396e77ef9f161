"""What a handicap gives in Arrows, in words."""

from game.sim.arrows.handicap import return_ticks, starting_lives
from game.sim.arrows.rules import ArrowsRules
from game.sim.ticks import TICKS_PER_SECOND
from game.ui.game_ui import HandicapWords
from game.ui.language import _, ngettext


def handicap_words(rules: ArrowsRules, steps: int) -> HandicapWords:
    lives, usual = starting_lives(rules.players, steps), rules.players.lives
    sentence = ngettext(
        "This player starts with {count} life, in place of {usual}.",
        "This player starts with {count} lives, in place of {usual}.",
        lives,
        usual=usual,
    )
    if (wait := return_ticks(rules, steps)) < return_ticks(rules, 0):
        seconds = round(wait / TICKS_PER_SECOND, 1)
        sentence += " " + _("The wait after a death is only {seconds:g} s.", seconds=seconds)
    return HandicapWords(ngettext("+{count} life", "+{count} lives", lives - usual), sentence)
