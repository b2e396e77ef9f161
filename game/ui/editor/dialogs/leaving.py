"""Leaving the editor: to the menu, or to the party with the map as its rules."""

from functools import partial

from game.text import joined
from game.ui.editor.dialogs.pages import EditorView, ask
from game.ui.editor.dialogs.saving import after_saving, save
from game.ui.language import _
from game.ui.presets.host_rules import kept_choice
from game.ui.widgets.dialog import Entry


def leave(editor: EditorView) -> None:
    bench = editor.bench
    if editor.lobby is None:
        after_saving(editor, editor.close)
        return
    bench.end_stroke()
    use, drop = partial(_use, editor), partial(_drop, editor)
    if blocker := bench.blocker():
        warning = _("If you leave now, the party keeps its rules and the changes are lost.")
        text: str = joined([blocker, warning])
        discard = "discard_changes", _("Discard changes"), drop
        ask(editor, "unplayable", _("It cannot be played yet"), text, discard, focus=1)
    elif bench.document.is_changed:
        text = _("It has changes that are not saved. The party can play it either way.")
        entries: list[Entry] = [
            ("save_and_use", _("Save and use"), partial(save, editor, use)),
            ("only_use", _("Only use"), use),
            ("discard", _("Discard"), drop),
        ]
        ask(editor, "play_this_map", _("Play this map?"), text, *entries)
    else:
        text = _("The party can play this map, or keep the rules that it has.")
        entries = [("use_it", _("Use it"), use), ("do_not_use_it", _("Do not use it"), drop)]
        ask(editor, "play_this_map", _("Play this map?"), text, *entries)


def _use(editor: EditorView) -> None:
    """The autosave stays, so that the editor offers it again."""
    document = editor.bench.document
    document.autosave()
    document.release()
    kept_choice(editor.window).adopt(document.rules_with_map())
    editor.close()


def _drop(editor: EditorView) -> None:
    editor.bench.document.discard()
    editor.close()
