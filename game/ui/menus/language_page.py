"""The page of Settings that lists the languages, each by its own name."""

from collections.abc import Sequence
from functools import partial

from game.files.languages.catalogues import (
    TEMPLATE,
    language_codes,
    language_name,
    own_folder,
    write_template,
)
from game.files.languages.choice import VARIABLE, meaning, overriding_language
from game.files.languages.codes import AUTO, is_chinese
from game.text import cause_of, message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.draw.system_fonts import chinese_face
from game.ui.language import _
from game.ui.screens.dialog import Dialog, Overlay
from game.ui.screens.folders import show_folder
from game.ui.screens.interfaces import Window
from game.ui.theme import GOLD, MUTED
from game.ui.widgets import Button
from game.ui.widgets.dialog import (
    BUTTON_GAP,
    BUTTON_HEIGHT,
    button_row,
    column_height,
    dialog_box,
    draw_dialog,
)
from game.ui.widgets.sign_button import SignButton

_MOST_ROWS = 7
# Translators: the choice of language that follows the computer's own.
_AUTO = message("Same as the system")


class LanguageButton(SignButton):
    """In the plain face, which has more scripts than the display face."""

    face = Face.BODY


class LanguagePage(Overlay):
    id, title = "language", message("Language")

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._read_folder()
        self.focus = list(self._names).index(self._chosen())

    def on_activate(self) -> None:
        """The player may have saved a translation in another window."""
        self._read_folder()

    def _choose(self, code: str) -> None:
        self.window.remember(language=code)
        self._read_folder()

    def _read_folder(self) -> None:
        self._codes = language_codes()
        self._names = {AUTO: _AUTO} | {code: _readable_name(code) for code in self._codes}
        self._columns = max(2, -(-len(self._names) // _MOST_ROWS))
        self._rows = -(-len(self._names) // self._columns)

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, self.title)
        canvas.image("globe", box.x + 52, box.y + 44, 44)
        note = Box(box.x + 28, box.bottom - 134, box.w - 56, 60)
        if overriding_language(self._codes):
            text = _("{variable} is set, and overrides this choice.", variable=VARIABLE)
            canvas.paragraph(text, note, 16, GOLD, align="centre")
        else:
            text = _("The translations are model-made. You can correct one, or add your own.")
            canvas.paragraph(text, note, 16, MUTED, align="centre")

    def buttons(self) -> Sequence[Button]:
        box, chosen = self._box(), self._chosen()
        first = Box(box.x + 28, box.y + 88, box.w - 56, BUTTON_HEIGHT)
        columns = first.columns(self._columns, 10)
        places = (place for top in columns for place in top.stacked(self._rows, BUTTON_GAP))
        languages = [
            LanguageButton(
                place,
                name,
                partial(self._choose, code),
                id=code,
                sign="check" if code == chosen else "",
            )
            for place, (code, name) in zip(places, self._names.items(), strict=False)
        ]
        # Translators: a button that explains how to translate the game.
        translate = "translate", _("Translate"), self._explain
        return [*languages, *button_row(box, [translate, ("back", _("Back"), self.back)])]

    def _chosen(self) -> str:
        return meaning(self.window.settings.language, self._codes) or AUTO

    def _explain(self) -> None:
        text = _(
            "The folder has the English texts, in {template}. Copy that file to one named for your "
            "language, such as fr.po, and translate it in Poedit or a text editor. Then open this "
            "page again and choose it.",
            template=TEMPLATE,
        )
        entry = "open_folder", _("Open folder"), self._open_folder
        self.window.screens.push(Dialog(self.window, "translate", _("Translate"), text, [entry]))

    def _open_folder(self) -> None:
        try:
            write_template()
        except OSError as error:
            self.window.toast(_("The file cannot be written: {why}.", why=cause_of(error)))
        else:
            show_folder(self.window, own_folder())

    def _box(self) -> Box:
        return dialog_box(self.canvas, 860, column_height(self._rows) + 238)


def _readable_name(code: str) -> str:
    return f"Chinese ({code})" if is_chinese(code) and not chinese_face() else language_name(code)
