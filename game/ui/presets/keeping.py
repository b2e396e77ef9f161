"""What a *Keep* button does."""

from collections.abc import Callable
from functools import partial

from game.files.keeping import Kept, keep_rules
from game.files.problems import FileError
from game.sim.games import Rules
from game.text import cause_of, joined
from game.ui.language import _
from game.ui.screens.interfaces import Window


def keep_hosts_rules(window: Window, rules: Rules) -> None:
    keep(window, rules, partial(keep_rules, rules, of_a_party=True))


def keep(window: Window, rules: Rules, store: Callable[[], Kept]) -> None:
    """Store the rules, and say where the player finds them."""
    try:
        path, is_new = store()
    except OSError as error:
        window.toast(_("It cannot be kept: {why}.", why=cause_of(error)))
    except FileError as error:
        window.toast(_("It cannot be kept: {why}.", why=error.problems[0].cause))
    else:
        if is_new:
            outcome = _("Kept as {file}.", file=path.name)
        else:
            outcome = _("You have it already, as {file}.", file=path.name)
        if rules.challenge:
            window.toast(joined([outcome, _("It is under Challenges.")]))
        else:
            window.toast(joined([outcome, _("It is a preset in your own parties.")]))
