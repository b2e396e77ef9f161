"""The question that comes before something else takes the place of a match or a party."""

from game.ui.match.confirmations import confirm, guests_of
from game.ui.running.controller import MatchController, controller_of
from game.ui.screens.interfaces import Window
from game.ui.widgets.dialog import Entry


def unfinished_match(window: Window) -> MatchController | None:
    """A party has its seats, and perhaps a cup, to lose even when a round is over."""
    if not (controller := controller_of(window)):
        return None
    is_over = controller.session.series.match.result is not None
    return None if is_over and not controller.party else controller


def confirm_replacing(window: Window, name: str, entry: Entry) -> None:
    """Run the entry, which opens `name`, after a question if that ends something."""
    if not (controller := unfinished_match(window)):
        entry[-1]()
        return
    what = "party" if controller.screen.is_lobby else "match"
    if guests_of(controller):
        effect = f"ends this {what} for everyone"
    elif controller.party and not controller.host:
        effect = f"takes you out of this {what}"
    else:
        effect = f"ends this {what}"
    text = f"Opening {name} {effect}."
    confirm(window, f"leave_this_{what}", f"Leave this {what}?", text, entry)
