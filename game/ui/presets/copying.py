"""What a *Share* button does."""

from functools import partial
from pathlib import Path
from typing import cast

import arcade

from game.files.keeping import holds, keep_rules
from game.files.problems import FileError
from game.files.rules.share_code import CHAT_LIMIT, read_share_code, share_code
from game.files.rules.shipped_words import name_of
from game.sim.games import Rules
from game.text import cause_of, joined
from game.ui.language import _, ngettext
from game.ui.patches.clipboard import write_clipboard
from game.ui.screens.dialog import Dialog
from game.ui.screens.folders import show_folder
from game.ui.screens.interfaces import Window


class SharingDialog(Dialog):
    """A message about a code. It can open over any screen, which stays in view."""

    shows_all_beneath = stays_open = True


def share(window: Window, rules: Rules, path: Path | None, *, of_a_party: bool = False) -> None:
    """Copy the rules' code. `path` is the file that they came from, which may be out of date."""
    code = share_code(rules)
    try:
        read_share_code(code)
    except FileError as error:
        text = _("Nobody could play it as it is: {cause}.", cause=error.problems[0].cause)
        window.screens.push(SharingDialog(window, "cannot_share", _("Cannot share this yet"), text))
        return
    write_clipboard(cast(arcade.Window, window), code)
    if len(code) <= CHAT_LIMIT:
        window.toast(
            _(
                "The code of {name} is copied. A friend pastes it in the main menu.",
                name=name_of(rules),
            )
        )
        return
    length = ngettext(
        "The code is copied, but it has {count:,} character, and a chat message may take "
        "only {limit:,}.",
        "The code is copied, but it has {count:,} characters, and a chat message may take "
        "only {limit:,}.",
        len(code),
        limit=CHAT_LIMIT,
    )
    advice = _(
        "Send it by mail, or send the file instead: your friend drops that on the game's window."
    )
    text = joined([length, advice])
    entry = (
        "open_folder",
        _("Open the file's folder"),
        partial(_show_file, window, rules, path, of_a_party),
    )
    window.screens.push(SharingDialog(window, "too_long", _("Too long for a chat"), text, [entry]))


def _show_file(window: Window, rules: Rules, path: Path | None, of_a_party: bool) -> None:
    if not (path and holds(path, rules, of_a_party=of_a_party)):
        try:
            path = keep_rules(rules, of_a_party=of_a_party).path
        except OSError as error:
            window.toast(_("The file cannot be written: {why}.", why=cause_of(error)))
            return
    # Not in a toast, which would be gone by the time that the player looks back from the folder.
    window.screens.top.text = _(
        "Send {file}. Your friend drops it on the game's window.", file=path.name
    )
    show_folder(window, path.parent)
