"""Questions that come before whatever ends the game for someone else."""

from game.party.messages import Member
from game.session.kind import has_party
from game.session.session import Session
from game.ui.match.screen import Controller
from game.ui.party.overlay import Confirm
from game.ui.widgets import Callback
from game.ui.widgets.dialog import Entry

LEAVING_TITLE = "End the party?"


def guests_of(session: Session) -> list[Member]:
    """The people at other machines, if this one is their host."""
    if not has_party(session) or session.server is None or session.ending:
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


def confirm_leaving_party(controller: Controller) -> None:
    """Leave, after a question unless there is nobody else, not even a bot."""
    session = controller.session
    if not has_party(session) or guests_of(session) or len(session.party.members) < 2:
        confirm_leaving(controller)
        return
    text = "The seats are emptied." if session.server else "The party goes on without you."
    leave = "Leave", controller.leave
    controller.window.show(Confirm(controller, "Leave the party?", text, leave))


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
    if has_party(session):
        entry = "Remove", lambda: session.command(lambda party: party.remove(member.number))
        text = f"{member.name} is put out of the party, and cannot join it again."
        controller.window.show(Confirm(controller, "Remove this player?", text, entry))
