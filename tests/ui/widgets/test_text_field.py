"""Editing a line of text: by the events that pyglet sends, and in the real window."""

from unittest.mock import MagicMock, Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyglet.window import key

from game.files.settings import load_settings
from game.ui.draw.box import Box
from game.ui.widgets import Field
from game.ui.widgets.field_input import FieldInput

MOTIONS = {
    "left": key.MOTION_LEFT,
    "right": key.MOTION_RIGHT,
    "word-left": key.MOTION_PREVIOUS_WORD,
    "word-right": key.MOTION_NEXT_WORD,
    "home": key.MOTION_BEGINNING_OF_LINE,
    "end": key.MOTION_END_OF_LINE,
    "backspace": key.MOTION_BACKSPACE,
    "delete": key.MOTION_DELETE,
}


class Clipboard:
    text = ""

    def get_clipboard_text(self):
        return self.text

    def set_clipboard_text(self, text):
        self.text = text


class Line:
    """A field that is made anew for each event, as a screen does. Ten letters fit in it."""

    def __init__(self, text):
        self.text, self.input, self.clipboard = text, FieldInput(), Clipboard()
        self.canvas = MagicMock(
            grown=int, width_of=lambda text: 10 * len(text), caret_x=lambda _, at: 10 * at
        )
        self.canvas.window.time = 0

    @property
    def field(self):
        change = lambda text: setattr(self, "text", text)  # noqa: E731
        return self.input.focus(Field(Box(-28, 0, 144, 40), "", Mock(), self.text, change, "", 24))

    def do(self, steps):
        for step in steps.split():
            if (name := step.removeprefix("shift+")) in MOTIONS:
                self.input.motion(self.field, MOTIONS[name], extend=name != step)
            elif step.startswith("ctrl+"):
                self.input.shortcut(self.field, step[-1], self.clipboard)
            else:
                self.field.write(step)
        return self.text

    def shown(self):
        self.field.draw(self.canvas, focused=True)
        return self.canvas.text.call_args_list[-1 if self.text else -2].args[0]


@pytest.mark.parametrize(
    ("text", "steps", "result"),
    [
        ("192.1.20", "home word-right 168.", "192.168.1.20"),
        ("abcd", "left left backspace delete", "ad"),
        ("abcd", "home backspace end delete", "abcd"),
        ("abcd", "shift+left shift+left X", "abX"),
        ("abcd", "left shift+home right X", "abcXd"),
        ("abcd", "left shift+home left X", "Xabcd"),
        ("abcd", "shift+backspace", "abc"),
        ("host:47820", "shift+word-left ctrl+x home ctrl+v", "47820host:"),
        ("ab", "ctrl+a ctrl+c end ctrl+v", "abab"),
        ("ab", "ctrl+c ctrl+v", "abab"),
        ("ab", "ctrl+a ctrl+v", "ab"),
        ("cafe\u0301", "left X", "cafXe\u0301"),
        ("a👩\u200d🚀", "backspace", "a"),
        ("x" * 22, "home abcd", "ab" + "x" * 22),
    ],
)
def test_editing(text, steps, result):
    assert Line(text).do(steps) == result


def test_a_paste_becomes_one_line():
    line = Line("")
    line.clipboard.text = "\r\none\x1b\ntwo\tthree\n"
    assert line.do("ctrl+v") == "one two three"


def test_a_click_puts_the_caret_a_drag_selects_and_a_double_click_selects_all():
    line = Line("abcdef")
    line.input.click(line.field, line.canvas, 12)
    line.input.drag(line.field, line.canvas, 38)
    assert line.do("X") == "aXef"
    for _ in range(2):
        line.input.click(line.field, line.canvas, 30)
    assert line.do("Y") == "Y"


def test_a_long_text_scrolls_only_when_the_caret_leaves_the_field():
    line = Line("abcdefghijklmnop")
    assert line.shown() == "ghijklmnop"
    line.do("left " * 10)
    assert line.shown() == "ghijklmnop"
    line.do("left")
    assert line.shown() == "fghijklmno"


STEPS = [*MOTIONS, *(f"shift+{name}" for name in MOTIONS), "ctrl+a", "ctrl+x", "ctrl+v", "ab.c"]


@given(st.lists(st.sampled_from(STEPS), max_size=30))
def test_the_caret_is_always_in_view_and_the_text_within_its_limit(steps):
    line = Line("one two three")
    for step in steps:
        line.do(step)
        shown, selection = line.shown(), line.field.selection
        assert len(line.text) <= 24
        assert 0 <= selection.caret - selection.first_shown <= len(shown) <= 10


def test_a_name_is_edited_copied_and_pasted_in_the_real_window(open_game):
    game = open_game()
    game.push("settings")
    game.wait_for("settings")
    game.press("ctrl+a", "a", "b", "c", "Left", "x", "shift+Home", "ctrl+c", "End", "ctrl+v")
    game.press("Home", "Delete")
    game.wait_for("main_menu", pressing=["Escape"])
    assert load_settings()[0].name == "bxcabx"


def test_the_masked_part_of_a_text_is_drawn_as_stars():
    line = Line("say pass")
    field = line.field
    field.masked_from = 4
    field.draw(line.canvas, focused=True)
    assert line.canvas.text.call_args.args[0] == "say ****"
