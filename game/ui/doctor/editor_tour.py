"""The part of the tour that draws a map, and visits the editor's dialogs."""

from typing import cast

from game.editor.pasting import convert
from game.ui.doctor.driver import Driver, Script
from game.ui.editor.previews import PastePreview
from game.ui.editor.screen import Editor

_PASTED = "%%%%%%%%%\n%       %\n%  %    %\n%    %  %\n%       %\n%%%%%%%%%"


def visit_editor(driver: Driver) -> Script:
    driver.push("Maps and rules")
    driver.push("Draw a map")
    yield from driver.visit("Start a map")
    driver.push("Empty")
    editor = cast(Editor, driver.window.shown)
    for command in ("action", "left", "action"):
        driver.tap(command)
    yield from driver.visit("Editor")
    for entry in ("Resize", "Save as", "Make it a challenge"):
        driver.push("Menu")
        yield from driver.visit("Map")
        driver.push(entry)
        yield from driver.visit(entry)
        driver.push("Back")
    # Not through the clipboard, which is the player's.
    driver.window.show(PastePreview(editor, convert(_PASTED, editor.bench.document.rules)))
    yield from driver.visit("Paste this map?")
    driver.push("Back")
    driver.push("Is it fair?")
    yield from driver.visit("Is it fair?")
    driver.tap("back")
    driver.tap("back")
    yield from driver.visit("Save this map?")
    driver.push("Discard changes")
