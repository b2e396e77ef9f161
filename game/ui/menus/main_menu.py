"""The main menu."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game import __version__
from game.files.places import party_path
from game.text import message
from game.ui.controls.keymap import Signal
from game.ui.destinations import Challenges, Host, Join, Menu, Play
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.games import GAMES
from game.ui.language import _
from game.ui.screens.menu import MenuScreen
from game.ui.screens.screen import PASTE_KEYS
from game.ui.theme import MUTED, PLAYERS
from game.ui.widgets import FOOTER_HEIGHT, Button, Hint
from game.ui.widgets.dialog import (
    BUTTON_HEIGHT,
    Entry,
    button_column,
    buttons_in,
    column_height,
    dialog_box,
)
from game.ui.widgets.wide_dial import draw_fitted

_RESUME_WITHIN = 7 * 24 * 60 * 60
_CARD_HEAD = 116
_CARD_FOOT = 24
_PICTURED_WIDTH = 164
_MENUS = (
    ("maps_and_rules", message("Maps and rules"), Menu.EDIT_RULES),
    ("party", message("Party"), Menu.PARTY),
    ("replays", message("Replays"), Menu.REPLAYS),
    ("how_to_play", message("How to play"), Menu.HOW_TO_PLAY),
    ("settings", message("Settings"), Menu.SETTINGS),
)


@dataclass
class _PicturedButton(Button):
    picture: str = "star"

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        canvas.image(self.picture, box.x + 21, box.cy - 1, 26)
        draw_fitted(canvas, self.label, box._replace(x=box.x + 38, w=box.w - 44), colour, "left")


class _Card(NamedTuple):
    name: str
    pitch: str
    figures: tuple[str, str]
    entries: list[Entry]


class MainMenu(MenuScreen):
    id, title = "main_menu", message("Main menu")
    takes_codes = True
    _can_resume = False

    def draw(self, canvas: Canvas) -> None:
        page = self._page()
        canvas.image("logo", page.cx, page.y + 62, 500)
        for card, box in zip(self._cards(), self._card_boxes(), strict=True):
            canvas.panel(box, radius=20)
            canvas.heading(card.name, box.cx, box.y + 44)
            canvas.paragraph(
                card.pitch, Box(box.x + 96, box.y + 68, box.w - 192, 40), 13, MUTED, align="centre"
            )
            for seat, (figure, x) in enumerate(
                zip(card.figures, (box.x + 56, box.right - 56), strict=True)
            ):
                canvas.image(
                    f"{figure}-right",
                    x,
                    box.y + 58,
                    92,
                    tint=PLAYERS[seat],
                    stretch=(-1 if seat else 1, 1),
                )
        corner = canvas.box.w - 12, canvas.box.h - FOOTER_HEIGHT - 14
        canvas.text(__version__, *corner, 13, MUTED, face=Face.BODY, align="right")

    def buttons(self) -> Sequence[Button]:
        buttons = []
        for card, box in zip(self._cards(), self._card_boxes(), strict=True):
            # A card with fewer entries gives the spare room to its first, which starts a game.
            spare = box.h - _CARD_HEAD - _CARD_FOOT - column_height(len(card.entries))
            first, *rest = button_column(
                box.x + 26, box.y + _CARD_HEAD + spare, box.w - 52, card.entries
            )
            first.box = first.box._replace(y=first.box.y - spare, h=first.box.h + spare)
            buttons += [first, *rest]
        page, entries = self._page(), self._other_entries()
        row = Box(page.x, self._card_boxes()[0].bottom + 14, page.w, BUTTON_HEIGHT)
        upper, lower = row._replace(w=_PICTURED_WIDTH).stacked(2, 8)
        more, challenges = (partial(self.window.go, to) for to in (Menu.MORE_GAMES, Challenges()))
        buttons += [
            _PicturedButton(upper, _("More games"), more, "hill", id="more_games"),
            _PicturedButton(lower, _("Challenges"), challenges, id="challenges"),
        ]
        row = row._replace(x=upper.right + 10, w=row.right - upper.right - 10)
        boxes = [box for line in row.stacked(2, 8) for box in line.columns(3, 10)]
        if self._can_resume:
            place, resume = Box(page.right - 140, page.y + 76, 140, 48), Menu.RESUME_PARTY
            entry = "resume_party", _("Resume party"), partial(self.window.go, resume)
            boxes, entries = [place, *boxes], [entry, *entries]
        return buttons + buttons_in(boxes, entries)

    def on_show_view(self) -> None:
        try:
            self._can_resume = time.time() - party_path().stat().st_mtime < _RESUME_WITHIN
        except OSError:
            self._can_resume = False

    def hints(self) -> Sequence[Hint]:
        keys = "Y" if self.window.keymap.on_pad else PASTE_KEYS
        paste = Hint(keys, _("Paste a map's code"), self.paste_code)
        return [*super().hints()[:-1], paste, Hint("F11", _("Full screen"))]

    def press(self, signal: Signal) -> None:
        if signal.command == "extra":
            self.paste_code()
        else:
            super().press(signal)

    def back(self) -> None:
        """Esc goes to Quit but does not push it, since it may have been pressed once too often."""
        self.focus = len(self.buttons()) - 1

    def _cards(self) -> list[_Card]:
        return [
            _Card(game.title, game.pitch, game.figures, self._entries(mode))
            for mode, game in GAMES.items()
        ]

    def _entries(self, mode: str) -> list[Entry]:
        go = self.window.go
        starts: list[Entry] = [
            (f"{mode}_for_{people}", label, partial(go, Play(mode, alone=people == 1)))
            for label, people in GAMES[mode].starts
        ]
        return [
            *starts,
            (f"join_{mode}", _("Online client"), partial(go, Join(None, mode=mode))),
            (f"host_{mode}", _("Online server"), partial(go, Host(mode, None, None, None))),
        ]

    def _other_entries(self) -> list[Entry]:
        menus = [(name, label, partial(self.window.go, menu)) for name, label, menu in _MENUS]
        return [*menus, ("quit", _("Quit"), self.window.quit)]

    def _page(self) -> Box:
        return dialog_box(self.canvas, 800, 584)

    def _card_boxes(self) -> list[Box]:
        page, most = self._page(), max(len(card.entries) for card in self._cards())
        return Box(
            page.x, page.y + 136, page.w, _CARD_HEAD + column_height(most) + _CARD_FOOT
        ).columns(len(GAMES), 18)
