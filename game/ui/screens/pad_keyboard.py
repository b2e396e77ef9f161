"""The on-screen keyboard, on which a pad or the mouse types into the field beneath it."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from game.files.settings import PadButton
from game.text import message
from game.ui.controls.keymap import MenuKey, Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _, pgettext
from game.ui.screens.dialog import Overlay
from game.ui.screens.interfaces import Window
from game.ui.widgets import Button, Callback, Field, Hint
from game.ui.widgets.dialog import Entry, buttons_in, dialog_box, draw_dialog
from game.ui.widgets.text_edit import Motion

_PAGES = {
    "abc": ("1234567890-:", "qwertyuiop[]", "asdfghjkl_@/", "zxcvbnm,.'!?"),
    "#+=": ("1234567890-:", '!"#$%&\'()*+,', "./;<=>?@[\\]^", "_`{|}~¡¿€£«»"),
    "àéñ": ("àáâãäåæąçćčď", "èéêëęěğìíîïı", "łñńňòóôõöøőœ", "řśšşßùúûüýżž"),
}  # fmt: skip
_COLUMNS = 12
_KEY_HEIGHT, _GAP = 44, 6


class _Key(Button):
    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        size = 16 if self.label[1:] else 21
        canvas.text(self.label, box.cx, box.cy - 1, size, colour, align="centre", room=box.w - 8)


class PadKeyboard(Overlay):
    id = "pad_keyboard"
    repeats = (*Overlay.repeats, "second")

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.title = window.screens.top.title or message("Keyboard")
        self._pad = window.keymap.last_pad
        """Other pads are ignored, so that nobody types into another's name."""
        self._page, self._shifted = 0, False
        self.focus = _COLUMNS

    def on_show_view(self) -> None:
        self.window.pads.intercept = self._press_spare

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.window.pads.intercept = None

    def update(self, seconds: float) -> None:
        if self._field():
            # It may have to close, as when a round starts.
            self.beneath.update(seconds)
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, self.title)
        if field := self._field():
            field.draw(canvas, focused=True)

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        *lines, last = Box(box.x + 24, box.y + 136, box.w - 48, _KEY_HEIGHT).stacked(5, _GAP)
        names = list(_PAGES)
        keys: list[Entry] = [
            (sign, sign, partial(self._write, sign))
            for sign in map(self._cased, "".join(_PAGES[names[self._page]]))
        ]
        others: list[Entry] = [
            ("shift", pgettext("key", "Shift"), self._shift),
            ("page", names[(self._page + 1) % len(names)], self._turn_page),
            ("space", pgettext("key", "Space"), partial(self._write, " ")),
            ("delete", _("Delete"), self._delete),
            ("back", _("Close"), self.back),
            ("done", _("Done"), self._done),
        ]
        places = [place for line in lines for place in line.columns(_COLUMNS, _GAP)]
        return buttons_in([*places, *last.columns(len(others), _GAP)], [*keys, *others], _Key)

    def hints(self) -> Sequence[Hint]:
        if not self.window.keymap.on_pad:
            return [Hint(MenuKey.CONFIRM, _("Done")), Hint(MenuKey.BACK, _("Close"), self.back)]
        caption, field = self.window.pads.bindings.caption, self._field()
        spare = [
            Hint(button, does, callback)
            for button, (does, callback) in self._spare_buttons().items()
        ]
        return [
            Hint(MenuKey.CONFIRM, pgettext("verb", "Type")),
            Hint(caption("second"), _("Delete") if field and field.text else _("Close")),
            Hint(caption("extra"), pgettext("key", "Space")),
            *spare,
            Hint(MenuKey.BACK, _("Done"), self._done),
        ]

    def hear(self, signal: Signal, *, down: bool) -> None:
        field = self._field()
        if signal.pad not in (None, self._pad) or not field:
            return
        if down and signal.command == "second" and not field.text:
            # Only a new press closes it, and never one that is held to delete.
            self.back()
        else:
            super().hear(signal, down=down)

    def press(self, signal: Signal) -> None:
        if signal.command == "second":
            self._delete()
        elif signal.command == "extra":
            self._write(" ")
        elif signal.command == ("confirm" if signal.pad is None else "back"):
            self._done()
        else:
            super().press(signal)

    def interrupt(self) -> None:
        super().interrupt()
        if self._pad not in self.window.pads.numbers():
            self.close()

    def _field(self) -> Field | None:
        """The field beneath, moved to above the keys."""
        field, box = copy(self.beneath._field()), self._box()
        if field:
            field.box = Box(box.x + 24, box.y + 78, box.w - 48, 44)
        return field

    def _spare_buttons(self) -> dict[PadButton, tuple[str, Callback]]:
        """Those that are bound to a command do that instead."""
        uses: dict[PadButton, tuple[str, Callback]] = {
            "X": (pgettext("key", "Shift"), self._shift),
            "LB": (pgettext("caret", "Left"), partial(self._move, "left")),
            "RB": (pgettext("caret", "Right"), partial(self._move, "right")),
        }
        return {one: use for one, use in uses.items() if not self.window.pads.bindings.command(one)}

    def _press_spare(self, pad: int, button: PadButton) -> bool:
        use = self._spare_buttons().get(button) if pad == self._pad else None
        if use:
            self.window.mixer.play("move")
            use[1]()
        return use is not None

    def _cased(self, sign: str) -> str:
        # The capital of ß is two letters.
        return sign.upper() if self._shifted and len(sign.upper()) == 1 else sign

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)

    def _write(self, sign: str) -> None:
        if field := self._field():
            field.write(sign)

    def _delete(self) -> None:
        if field := self._field():
            field.delete()

    def _move(self, motion: Motion) -> None:
        if field := self._field():
            field.selection.move(field.text, motion)

    def _done(self) -> None:
        field = self._field()
        self.close()
        if field:
            field.push()

    def _box(self) -> Box:
        return dialog_box(self.canvas, 760, 404)
