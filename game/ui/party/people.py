"""Questions that come before whatever ends the game for someone else."""

from collections.abc import Sequence

from game.party.messages import Member
from game.session.online import OnlineSession
from game.session.session import Session
from game.ui.draw.canvas import Canvas
from game.ui.match.screen import Controller
from game.ui.screen import Screen
from game.ui.widgets import Button, Callback
from game.ui.widgets.dialog import Entry, button_row, dim
from game.ui.widgets.message import draw_notice, notice_box

LEAVING_TITLE = "End the party?"


def guests_of(session: Session) -> list[Member]:
    """The people at other machines, if this one is their host."""
    if not isinstance(session, OnlineSession) or session.server is None or session.ending:
        return []
    return [one for one in session.party.members if not (one.bot or one.at_host)]


def confirm_leaving(controller: Controller, leave: Callback | None = None) -> None:
    """Go to the main menu, or do `leave`. A host with guests is asked first."""
    ask_for_guests(
        controller,
        LEAVING_TITLE,
        "It ends for {guests} too.",
        ("Leave", leave or controller.leave),
    )


def ask_for_guests(controller: Controller, title: str, text: str, entry: Entry) -> None:
    """Do the entry, after a question if there are guests. `{guests}` in the text names them."""
    guests = guests_of(controller.session)
    if not guests:
        entry[1]()
        return
    named = " and ".join(one.name for one in guests) if len(guests) < 3 else f"{len(guests)} guests"
    controller.window.show(Confirm(controller, title, text.format(guests=named), entry))


def confirm_removing(controller: Controller, member: Member) -> None:
    session = controller.session
    if isinstance(session, OnlineSession):
        entry = "Remove", lambda: session.command(lambda party: party.remove(member.number))
        text = f"{member.name} is put out of the party, and cannot join it again."
        controller.window.show(Confirm(controller, "Remove this player?", text, entry))


class Overlay(Screen):
    """A screen over a dimmed match or lobby, which goes back to the one that opened it."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window)
        self.controller = controller
        shown = self.window.shown
        self._opener: Screen | None = None if shown is controller.screen else shown

    def banner(self) -> str:
        return self.controller.screen.banner()

    def draw_behind(self, canvas: Canvas) -> None:
        under = self.controller.screen
        under.draw_behind(canvas)
        if not under.gathers:
            dim(canvas)
            return
        under.draw(canvas)
        for button in under.buttons():
            button.draw(canvas, focused=False)
        dim(canvas, 0.75)

    def back(self) -> None:
        self.window.show(self._opener or self.controller.screen)


class Confirm(Overlay):
    """Cancel has the focus, so that a second press of a key ends nothing."""

    def __init__(self, controller: Controller, title: str, text: str, entry: Entry) -> None:
        super().__init__(controller)
        self.title, self.text = title, text
        self._label, self._deed = entry

    def draw(self, canvas: Canvas) -> None:
        draw_notice(canvas, notice_box(canvas, self.text), self.title, self.text)

    def buttons(self) -> Sequence[Button]:
        entries = [("Cancel", self.back), (self._label, self._agree)]
        return button_row(notice_box(self.canvas, self.text), entries)

    def _agree(self) -> None:
        self.back()
        self._deed()
