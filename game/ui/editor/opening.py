"""Opening the editor, and what the window asks of one that is open."""

from pathlib import Path

from game.editor.document import MapDocument, recover
from game.files.problems import FileError
from game.ui.destinations import Menu
from game.ui.editor.pages import EditorView
from game.ui.editor.saving import UNSAVED_TITLE, after_saving
from game.ui.editor.screen import Editor
from game.ui.editor.start import ChooseMap
from game.ui.editor.trial import Trial
from game.ui.interfaces import Window
from game.ui.match.controller import MatchController
from game.ui.menus.notice import Notice
from game.ui.party.confirmations import LEAVING_TITLE, confirm_leaving, guests_of


def open_editor(window: Window, mode: str) -> None:
    """Offer unsaved work if there is any, and else a choice of what to start from."""
    party = window.runner if isinstance(window.runner, MatchController) else None

    def edit(document: MapDocument) -> None:
        window.show(Editor(window, document, party))

    def choose() -> None:
        window.show(ChooseMap(window, party, edit, mode=mode))

    if (unsaved := recover()) is None:
        choose()
        return

    def discard() -> None:
        unsaved.discard()
        choose()

    def back() -> None:
        unsaved.release()
        if party:
            window.show(party.screen)
        else:
            window.go(Menu.EDIT_RULES)

    size = f"{unsaved.drawing.width} by {unsaved.drawing.height} cells"
    text = f"A map for {unsaved.rules.mode.title()} was not saved: {unsaved.rules.name}, {size}."
    entries = [("Go on with it", lambda: edit(unsaved)), ("Discard it", discard)]
    offer = Notice(window, "Unsaved work", text, entries, back)
    offer.pauses_play = False
    window.show(offer)


def editor_in(window: Window) -> EditorView | None:
    """The editor that is open, though a dialog or a trial may be over it."""
    if isinstance(window.runner, Trial):
        return window.runner.editor
    shown = window.shown
    return shown if isinstance(shown, Editor) else getattr(shown, "editor", None)


def asks_about_map(window: Window, editor: EditorView) -> bool:
    """Before the window closes. Closing it again while it asks is an answer."""
    party = editor.party
    has_guests = bool(party and guests_of(party.session))
    editor.bench.autosave()
    if window.shown.title in (UNSAVED_TITLE, LEAVING_TITLE):
        return False
    if not (editor.bench.document.is_changed or has_guests):
        return False
    if isinstance(window.runner, Trial):
        window.runner.leave()
    after_saving(editor, lambda: confirm_leaving(party, window.quit) if party else window.quit())
    return True


def open_dropped_map(window: Window, editor: EditorView, paths: list[Path]) -> None:
    if len(paths) != 1 or not isinstance(editor, Editor) or window.shown is not editor:
        window.toast("Drop one rules file on the drawing to edit its map.")
        return
    try:
        editor.open(MapDocument.open(paths[0]))
    except FileError as error:
        window.toast(f"{paths[0].name} cannot be opened: {error.problems[0].cause}")
