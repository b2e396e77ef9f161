"""What a *Keep* button does."""

from collections.abc import Callable
from functools import partial

from game.files.keeping import Kept, keep_rules
from game.files.problems import FileError
from game.sim.games import Rules
from game.ui.screens.interfaces import Window


def keep_hosts_rules(window: Window, rules: Rules) -> None:
    keep(window, rules, partial(keep_rules, rules, of_a_party=True))


def keep(window: Window, rules: Rules, store: Callable[[], Kept]) -> None:
    """Store the rules, and say where the player finds them."""
    try:
        path, is_new = store()
    except OSError as error:
        window.toast(f"It cannot be kept: {error.strerror or error}.")
    except FileError as error:
        window.toast(f"It cannot be kept: {error.problems[0].cause}.")
    else:
        outcome = f"Kept as {path.name}." if is_new else f"You have it already, as {path.name}."
        place = "under Challenges" if rules.challenge else "a preset in your own parties"
        window.toast(f"{outcome} It is {place}.")
