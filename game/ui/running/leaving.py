"""The question that comes before something else takes the place of a match or a party."""

from game.ui.language import _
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
    if guests_of(controller):
        party = _("Opening {name} ends this party for everyone.", name=name)
        match = _("Opening {name} ends this match for everyone.", name=name)
    elif controller.party and not controller.host:
        party = _("Opening {name} takes you out of this party.", name=name)
        match = _("Opening {name} takes you out of this match.", name=name)
    else:
        party = _("Opening {name} ends this party.", name=name)
        match = _("Opening {name} ends this match.", name=name)
    if controller.screen.is_lobby:
        confirm(window, "leave_this_party", _("Leave this party?"), party, entry)
    else:
        confirm(window, "leave_this_match", _("Leave this match?"), match, entry)
