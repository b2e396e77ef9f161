"""*More games*: every preset with a picture, to play alone against bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.files.best_waves import BestWave, best_waves
from game.sim.games import RULES
from game.text import message
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.games import GAMES
from game.ui.language import _, ngettext, pgettext
from game.ui.maps.map_picture import MapPicture, example_rows
from game.ui.presets.choice import Offer
from game.ui.presets.host_rules import kept_choice
from game.ui.presets.rules_card import chips, draw_chips
from game.ui.presets.summary import cup_fact, summary, twists
from game.ui.replays.replay_viewer import watch
from game.ui.screens.interfaces import Window
from game.ui.screens.last_played import note_played
from game.ui.screens.menu import MenuScreen
from game.ui.starting.local import play_file
from game.ui.theme import FAINT, GOLD, PLAYERS
from game.ui.widgets import Button, Hint
from game.ui.widgets.dialog import dialog_box, draw_dialog
from game.ui.widgets.wide_dial import WideDial, draw_fitted

_ROWS, _ROW_HEIGHT, _ROW_GAP = 10, 37, 4
_LIST_WIDTH = 204


@dataclass
class _PresetRow(Button):
    preset: Offer

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour = self.draw_plate(canvas, focused=focused)
        draw_fitted(canvas, self.label, self.box.inset(8), colour, "centre")


@dataclass
class _BestButton(Button):
    people: str

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        canvas.text(self.label, box.cx, box.cy - 8, 16, colour, face=Face.DISPLAY, align="centre")
        canvas.text(self.people, box.cx, box.cy + 8, 12, colour, align="centre")


class MoreGames(MenuScreen):
    """The games' lists lie to the left and the right, so that the pointer crosses neither."""

    id, title = "more_games", message("More games")

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        choice = kept_choice(window)
        choice.refresh()
        usable = [one for one in choice.presets if one.path and not (one.is_main or one.trouble)]
        usable.sort(key=lambda one: not twists(one.written))
        self._lists = {mode: [one for one in usable if one.mode == mode] for mode in RULES}
        self._picture, self._page = MapPicture(), 0
        self._shown: Offer | None = None
        self._rows: Sequence[str] = ()
        self._bests: list[BestWave] = []
        self._best_preset: Offer | None = None
        """The last one shown that has best waves. They stay while the pointer crosses others."""
        self._focus_last_played()
        self._follow_focus()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._follow_focus()

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, self.title)
        for mode, column in zip(RULES, self._columns(), strict=True):
            x, y = column.x + 56, column.y - 26
            canvas.image(f"{GAMES[mode].icon}-down", x - 2, y - 2, 40, tint=PLAYERS[0])
            canvas.text(GAMES[mode].title, x + 24, y, 21, face=Face.DISPLAY)
        if self._best_preset:
            words = _("Watch your best in {preset}", preset=self._best_preset.title)
            canvas.text(
                words, box.cx, box.bottom - 72, 13, GOLD, align="centre", room=self._middle().w
            )
        else:
            note = _("You play these against bots. With friends, choose them in a Party.")
            canvas.text(note, box.cx, box.bottom - 40, 13, FAINT, align="centre")
        if self._shown:
            self._draw_preset(canvas, self._shown)

    def buttons(self) -> Sequence[Button]:
        buttons: list[Button] = [
            _PresetRow(row, one.title, partial(self._play, one), one, id=one.path.stem)
            for presets, column in zip(self._lists.values(), self._columns(), strict=True)
            for row, one in zip(
                column.stacked(_ROWS, _ROW_GAP), presets[self._page * _ROWS :], strict=False
            )
            if one.path
        ]
        box = self._box()
        back = Box(box.right - 24 - _LIST_WIDTH, box.bottom - 60, _LIST_WIDTH, 40)
        if (pages := self._pages()) > 1:
            shown = pgettext("pages", "{page} of {pages}", page=self._page + 1, pages=pages)
            place = back._replace(x=box.x + 24)
            buttons.append(WideDial(place, _("Page"), self._turn_page, shown, id="page"))
        return [*buttons, Button(back, _("Back"), self.back, id="back"), *self._best_buttons()]

    def press(self, signal: Signal) -> None:
        """Right leads to a preset's best waves, since the usual way passes other presets."""
        buttons, focused = self.buttons(), self._focused()
        first_best = len(buttons) - len(self._bests)
        has_bests = isinstance(focused, _PresetRow) and focused.preset is self._best_preset
        if has_bests and signal.command == "right":
            self.focus = first_best
        elif self.focus >= first_best and (
            signal.command == "up" or (signal.command == "left" and self.focus == first_best)
        ):
            shown = (isinstance(one, _PresetRow) and one.preset is self._shown for one in buttons)
            self.focus = next((index for index, is_shown in enumerate(shown) if is_shown), 0)
        else:
            super().press(signal)
            return
        self.window.mixer.play("move")

    def hints(self) -> Sequence[Hint]:
        move, choose, back = super().hints()
        is_on_a_preset = isinstance(self._focused(), _PresetRow)
        return [move, choose._replace(does=_("Play")) if is_on_a_preset else choose, back]

    def _best_buttons(self) -> list[Button]:
        box, count = self._box(), len(self._bests)
        row = Box.around(box.cx, box.bottom - 40, min(self._middle().w, 170 * count), 40)
        return [
            _BestButton(
                place,
                _("Wave {number}", number=best.wave),
                partial(watch, self.window, best.replay),
                ngettext("{count} player", "{count} players", best.people),
                id="best_wave",
            )
            for place, best in zip(row.columns(max(1, count), 6), self._bests, strict=False)
        ]

    def _focused(self) -> Button:
        buttons = self.buttons()
        return buttons[min(self.focus, len(buttons) - 1)]

    def _focus_last_played(self) -> None:
        for presets in self._lists.values():
            for row, one in enumerate(presets):
                if self._entry(one) == self.window.settings.last_played:
                    self._page = row // _ROWS
                    shown = [isinstance(b, _PresetRow) and b.preset is one for b in self.buttons()]
                    self.focus = shown.index(True)

    def _entry(self, preset: Offer) -> str:
        return f"{self.id}/{preset.path.stem if preset.path else ''}"

    def _follow_focus(self) -> None:
        focused = self._focused()
        if isinstance(focused, _PresetRow):
            self._show(focused.preset)
        elif isinstance(focused, _BestButton) and self._best_preset:
            self._show(self._best_preset)

    def _show(self, preset: Offer) -> None:
        if preset is not self._shown:
            self._shown, self._rows = preset, example_rows(preset.written)
            if bests := list(best_waves(preset.written).values()):
                self._best_preset, self._bests = preset, bests

    def _draw_preset(self, canvas: Canvas, preset: Offer) -> None:
        rules, middle = preset.written, self._middle()
        picture = middle._replace(h=270)
        self._picture.draw_in_box(canvas, picture, rules, self._rows)
        words = Box(middle.x, picture.bottom + 10, middle.w, 66)
        y = canvas.paragraph(preset.draft.base.description, words) + 8
        facts = summary(rules, usual=type(rules)())
        if rules.wins_needed:
            facts.insert(0, cup_fact(rules.wins_needed))
        draw_chips(canvas, middle._replace(y=y), chips(rules, facts), 2)

    def _play(self, preset: Offer) -> None:
        self._shown = None  # So that its best waves are read again on the way back.
        note_played(self.window, self._entry(preset))
        play_file(self.window, preset.mode, preset.path, alone=True, over=self)

    def _pages(self) -> int:
        return -(-max(map(len, self._lists.values())) // _ROWS)

    def _turn_page(self, by: int) -> None:
        self._page = (self._page + by) % self._pages()
        self.focus = [one.id for one in self.buttons()].index("page")

    def _box(self) -> Box:
        return dialog_box(self.canvas, 932, 560)

    def _columns(self) -> list[Box]:
        """The first row of each game's list. The first game's is on the left."""
        box = self._box()
        left = Box(box.x + 24, box.y + 82, _LIST_WIDTH, _ROW_HEIGHT)
        right = left._replace(x=box.right - 24 - _LIST_WIDTH)
        return [left, *right.columns(len(RULES) - 1, _ROW_GAP)]

    def _middle(self) -> Box:
        box, margin = self._box(), _LIST_WIDTH + 40
        return Box(box.x + margin, box.y + 82, box.w - 2 * margin, box.h - 154)
