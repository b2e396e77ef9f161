"""The host's page for a cup: how many rounds win it, and over which presets."""

from functools import partial

from game.party.commands import Commands
from game.party.messages import MAX_PLAYLIST
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _, ngettext
from game.ui.match.confirmations import confirm
from game.ui.party.preset_page import PresetPage
from game.ui.presets.choice import Offer
from game.ui.theme import MUTED
from game.ui.widgets import Button, Callback, Dial
from game.ui.widgets.dialog import Entry, buttons_in
from game.ui.widgets.dials import CUP_DIAL
from game.ui.widgets.wide_dial import draw_fitted

_WINS_WIDTH = 290


class CupPage(PresetPage):
    id, title = "cup", message("Cup")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bar, words = self.bar(), _("Tick two or more presets to play them in turn.")
        room = bar._replace(x=bar.x + _WINS_WIDTH + 14, w=self.bar_buttons(bar)[-1].box.x - bar.x)
        draw_fitted(
            canvas, words, room._replace(w=room.w - _WINS_WIDTH - 28), MUTED, "left", Face.BODY
        )

    def mark(self, preset: Offer) -> str | None:
        """Its place in the cup's list."""
        return str(self.choice.cup.index(preset) + 1) if preset in self.choice.cup else None

    def bar_buttons(self, bar: Box) -> list[Button]:
        choice, place = self.choice, bar._replace(w=_WINS_WIDTH)
        # Translators: a noun. How many rounds win the cup.
        wins = Dial(place, _("Wins"), choice.turn_wins, CUP_DIAL.show(choice.wins), id="wins")
        entries: list[Entry] = [
            ("done", _("Done"), self.back),
            ("no_cup", _("No cup"), partial(self._ending_the_cup, choice.drop_cup)),
        ]
        if self.lobby.session.party.cup:
            entries.append(("new_cup", _("New cup"), partial(self._ending_the_cup, lambda: None)))
        width = len(entries) * 128
        places = bar._replace(x=bar.right - width, w=width).columns(len(entries), 8)
        return [wins, *buttons_in(places[::-1], entries)]

    def _ending_the_cup(self, then: Callback) -> None:
        """Asks first if that loses any standings."""

        def end() -> None:
            if self.lobby.controller.host:
                self.lobby.controller.host.command(Commands.drop_cup)
            then()

        if self.lobby.session.party.cup:
            text, entry = _("Its standings are lost."), ("end_it", _("End it"), end)
            confirm(self.window, "end_this_cup", _("End this cup?"), text, entry)
        else:
            then()

    def pick(self, preset: Offer) -> None:
        if not preset.was_read:
            self.window.toast(_("This file has a fault."))
        elif not self.choice.tick(preset):
            self.window.toast(
                ngettext(
                    "A cup has at most {count} preset.",
                    "A cup has at most {count} presets.",
                    MAX_PLAYLIST,
                )
            )
