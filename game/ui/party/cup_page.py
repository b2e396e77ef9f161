"""The host's page for a cup: how many rounds win it, and over which presets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.party.commands import Commands
from game.party.messages import MAX_PLAYLIST
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.games import GAMES
from game.ui.language import _, ngettext, pgettext
from game.ui.match.confirmations import confirm
from game.ui.party.lobby_page import LobbyView, SidePage, left_panel
from game.ui.presets.choice import Offer, PresetChoice
from game.ui.theme import GOOD, INK, MUTED, PLAYERS
from game.ui.widgets import Button, Callback, Dial
from game.ui.widgets.dialog import Entry, buttons_in
from game.ui.widgets.dials import CUP_DIAL
from game.ui.widgets.wide_dial import draw_fitted

_PER_PAGE = 11


@dataclass
class _PresetRow(Button):
    mode: str
    place: int
    """In the cup's list, from 1, or 0 if it is not on it."""

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        canvas.image("disc", box.x + 19, box.cy, 25, colour=GOOD if self.place else INK)
        if self.place:
            canvas.text(str(self.place), box.x + 19, box.cy - 1, 14, INK, align="centre")
        room = box._replace(x=box.x + 40, w=box.w - 128)
        draw_fitted(canvas, self.label, room, colour, "left", Face.BODY)
        game, faint = GAMES[self.mode].title, INK if focused else MUTED
        canvas.text(game, box.right - 39, box.cy - 1, 13, faint, align="right")
        canvas.image(f"{GAMES[self.mode].icon}-down", box.right - 20, box.cy, 30, tint=PLAYERS[0])


class CupPage(SidePage):
    id, title = "cup", message("Cup")

    def __init__(self, lobby: LobbyView, choice: PresetChoice) -> None:
        super().__init__(lobby)
        self._choice, self._page = choice, 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, words = left_panel(canvas), _("Tick two or more presets to play them in turn.")
        canvas.text(words, left.cx, left.y + 110, 13, MUTED, align="centre")

    def buttons(self) -> Sequence[Button]:
        left, choice = left_panel(self.canvas), self._choice
        top = Box(left.x + 14, left.y + 54, left.w - 28, 38)
        buttons: list[Button] = [
            # Translators: a noun. How many rounds win the cup.
            Dial(top, _("Wins"), choice.turn_wins, CUP_DIAL.show(choice.wins), id="wins")
        ]
        playable = [one for one in choice.presets if one.was_read]
        pages = max(1, -(-len(playable) // _PER_PAGE))
        first = self._page % pages * _PER_PAGE
        *rows, last = top._replace(y=left.y + 126, h=34).stacked(_PER_PAGE + 1, 3)
        for row, preset in zip(rows, playable[first:], strict=False):
            place = choice.cup.index(preset) + 1 if preset in choice.cup else 0
            tick = partial(self._tick, preset)
            buttons.append(_PresetRow(row, preset.title, tick, preset.mode, place, id="preset"))
        if pages > 1:
            shown = pgettext("pages", "{page} of {pages}", page=self._page % pages + 1, pages=pages)
            buttons.append(Dial(last, _("Page"), self._turn_page, shown, id="page"))
        entries: list[Entry] = [
            ("done", _("Done"), self.back),
            ("no_cup", _("No cup"), partial(self._ending_the_cup, choice.drop_cup)),
        ]
        if self.session.party.cup:
            entries.append(("new_cup", _("New cup"), partial(self._ending_the_cup, lambda: None)))
        places = self.action_row().columns(len(entries), 8)
        return buttons + buttons_in(places, entries)

    def _ending_the_cup(self, then: Callback) -> None:
        """Asks first if that loses any standings."""

        def end() -> None:
            if self.controller.host:
                self.controller.host.command(Commands.drop_cup)
            then()

        if self.session.party.cup:
            text, entry = _("Its standings are lost."), ("end_it", _("End it"), end)
            confirm(self.window, "end_this_cup", _("End this cup?"), text, entry)
        else:
            then()

    def _tick(self, preset: Offer) -> None:
        if not self._choice.tick(preset):
            self.window.toast(
                ngettext(
                    "A cup has at most {count} preset.",
                    "A cup has at most {count} presets.",
                    MAX_PLAYLIST,
                )
            )

    def _turn_page(self, by: int) -> None:
        self._page += by
        self.focus = [one.id for one in self.buttons()].index("page")
