"""The question that comes before something else takes the place of a match or a party."""

from game.session.kind import has_party
from game.ui.match.confirmations import confirm, guests_of
from game.ui.running.controller import MatchController, controller_of
from game.ui.screens.interfaces import Window
from game.ui.widgets.dialog import Entry


def unfinished_match(window: Window) -> MatchController | None:
    """A party has its seats, and perhaps a cup, to lose even when a round is over."""
    if not (controller := controller_of(window)):
        return None
    session = controller.session
    return controller if has_party(session) or session.series.match.result is None else None


def confirm_replacing(window: Window, name: str, entry: Entry) -> None:
    """Run the entry, which opens `name`, after a question if that ends something."""
    if not (controller := unfinished_match(window)):
        entry[-1]()
        return
    session = controller.session
    what = "party" if controller.screen.is_lobby else "match"
    if guests_of(session):
        effect = f"ends this {what} for everyone"
    elif has_party(session) and session.server is None:
        effect = f"takes you out of this {what}"
    else:
        effect = f"ends this {what}"
    text = f"Opening {name} {effect}."
    confirm(window, f"leave_this_{what}", f"Leave this {what}?", text, entry)
