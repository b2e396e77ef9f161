"""The end of a cup: the first three places, and the awards."""

from collections.abc import Sequence

from game.party.commands import Commands
from game.party.messages import Award
from game.party.wording import AWARD_TITLES, award_reason
from game.text import all_of, message
from game.ui.controls.keymap import MenuKey
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _, ngettext
from game.ui.match.result_art import draw_champion, draw_confetti, draw_verdict
from game.ui.party.cup.screen import CupScreen
from game.ui.party.cup.table import Contender, places, side_in_cup
from game.ui.party.turns import handover_lines, list_handovers
from game.ui.stage.stage import shown_name
from game.ui.theme import CREAM, GOLD, INK, LETTERING, MUTED, PLAYERS, Colour
from game.ui.widgets import FOOTER_HEIGHT, Button, Hint
from game.ui.widgets.clock import whole_seconds
from game.ui.widgets.dialog import Entry, buttons_in

_WIDTH, _STEP_WIDTH = 920, 250
_STAGE_HEIGHT, _BUTTON_ROW = 400, 50
_CARD_HEIGHT, _CARDS_IN_A_ROW = 78, 4
_STEPS: tuple[tuple[int, int, Colour, float], ...] = (
    (0, 170, GOLD, 1.1),
    (-1, 122, (200, 204, 226), 0.6),
    (1, 92, (214, 148, 92), 0.1),
)
"""For each place: its column, its height, its metal, and when it rises."""
_WINNER_SHOWS, _AWARDS_SHOW, _BETWEEN_AWARDS = 1.5, 2.4, 0.35


class Podium(CupScreen):
    id, title = "podium", message("Podium")
    input_delay = 2.0
    sound, sound_after = "cup", 0.45

    def draw(self, canvas: Canvas) -> None:
        ranked, awards = self._places(), self.cup.awards
        rows = [awards[at : at + _CARDS_IN_A_ROW] for at in range(0, len(awards), _CARDS_IN_A_ROW)]
        below = 32 + len(rows) * (_CARD_HEIGHT + 6)
        space = canvas.box.h - FOOTER_HEIGHT - (_BUTTON_ROW if self.buttons() else 0)
        box = Box.around(canvas.box.cx, space / 2, _WIDTH, min(space, _STAGE_HEIGHT + below))
        self.covered = [box, *self.controls()]
        floor = box.bottom - below
        middle = box.cx + _STEP_WIDTH / 2 * (len(ranked) == 2)
        if ranked and self.progress(_WINNER_SHOWS, 0.1):
            side = ranked[0][0].side
            canvas.image("glow", middle, floor - 210, 512, colour=GOLD, alpha=0.3)
            room = canvas.box._replace(h=canvas.box.h - FOOTER_HEIGHT)
            draw_confetti(canvas, room, self.age, PLAYERS[side])
            draw_verdict(canvas, Box(box.x, box.y + 8, box.w, 56), self.headline(), LETTERING[side])
        for place, equals in enumerate(ranked[: len(_STEPS)]):
            self._draw_step(canvas, middle, floor, place, equals)
        turns = Box(box.x, box.y + 68, 330, 106)
        list_handovers(canvas, turns, handover_lines(self.session, self.window.keymap))
        rest = [
            _("{place}. {name}", place=place, name=one.name)
            for place, equals in enumerate(ranked[len(_STEPS) :], start=len(_STEPS) + 1)
            for one in equals
        ]
        canvas.text("     ".join(rest), box.cx, floor + 15, 13, MUTED, align="centre", room=box.w)
        for down, row in enumerate(rows):
            y = floor + 32 + (down + 0.5) * (_CARD_HEIGHT + 6)
            line = Box.around(box.cx, y, len(row) * box.w / _CARDS_IN_A_ROW, _CARD_HEIGHT)
            for across, (card, award) in enumerate(
                zip(line.columns(len(row), 8), row, strict=True)
            ):
                turn = down * _CARDS_IN_A_ROW + across
                if shown := self.progress(_AWARDS_SHOW + turn * _BETWEEN_AWARDS, 0.3):
                    self._draw_award(
                        canvas, card._replace(y=round(card.y + 24 * (1 - shown))), award
                    )

    def hints(self) -> Sequence[Hint]:
        # Translators: these follow a number of seconds.
        until = _("until the lobby") if self.session.party.has_lobby else _("until the next cup")
        left = Hint(f"{whole_seconds(self.ticks_left):02}", until, colour=GOLD)
        choose = [Hint(MenuKey.CONFIRM, _("Choose"))] if self.buttons() else []
        return [left, *choose, Hint(MenuKey.BACK, _("Menu"), self.back)]

    def buttons(self) -> Sequence[Button]:
        if not (host := self.controller.host):
            return ()
        entries: list[Entry] = [("again", _("Again"), lambda: host.command(Commands.again))]
        if self.session.party.has_lobby:
            entries.append(("lobby", _("Lobby"), lambda: host.command(Commands.skip)))
        y = self.canvas.box.h - FOOTER_HEIGHT - _BUTTON_ROW / 2
        row = Box.around(self.canvas.box.cx, y, 200 * len(entries), _BUTTON_ROW - 12)
        return buttons_in(row.columns(len(entries), 10), entries)

    def headline(self) -> str:
        names = [one.name for one in self._places()[0]]
        return ngettext(
            "{names} wins the cup!", "{names} win the cup!", len(names), names=all_of(names)
        )

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.controller.chat.dismiss_notices()

    def _places(self) -> list[list[Contender]]:
        """Over several presets, the last round's teams may not be those of the others."""
        return places(self.cup, by_team=not self.session.party.playlist)

    def _draw_step(
        self, canvas: Canvas, middle: float, floor: float, place: int, equals: list[Contender]
    ) -> None:
        column, height, metal, rises_at = _STEPS[place]
        risen = self.progress(rises_at, 0.45)
        if not risen:
            return
        x, height = middle + column * (_STEP_WIDTH + 4), round(24 + (height - 24) * risen)
        step = Box(x - _STEP_WIDTH / 2, floor - height, _STEP_WIDTH, height)
        canvas.panel(step, metal)
        players = [player for one in equals for player in one.players]
        apart = min(76, (_STEP_WIDTH - 20) / len(players))
        for index, player in enumerate(players):
            at, side = x + (index - (len(players) - 1) / 2) * apart, side_in_cup(player)
            figure = self.figure_of(player)
            if place:
                canvas.image(f"{figure}-down", at, step.y - 28, 64, tint=PLAYERS[side])
            else:
                draw_champion(canvas, figure, side, at, step.y - 32, self.age + index / 4)
        if risen < 1:
            return
        names, room = all_of([one.name for one in equals]), step.w - 20
        size = 21 if canvas.width_of(names, 21, Face.DISPLAY) <= room else 16
        canvas.text(names, x, step.y + 22, size, INK, face=Face.DISPLAY, align="centre", room=room)
        first = equals[0]
        wins = ngettext("{count} win", "{count} wins", first.wins)
        kills = ngettext("{count} kill", "{count} kills", first.kills)
        lines = [", ".join(shown_name(one.name) for one in players)] if first.is_team else []
        lines.append(wins if equals[1:] else f"{wins}, {kills}")
        for row, line in enumerate(lines):
            canvas.text(line, x, step.y + 46 + 18 * row, 13, INK, align="centre", room=room)
        if place:
            canvas.text(str(place + 1), step.x + 14, floor - 20, 24, INK, face=Face.DISPLAY)
        else:
            canvas.image("trophy", x, floor - 50, 84)

    def _draw_award(self, canvas: Canvas, box: Box, award: Award) -> None:
        holders = (
            one for one in self.cup.standings if (one.slot, one.name) == (award.slot, award.name)
        )
        side, room = next(map(side_in_cup, holders), award.slot), box.w - 20
        canvas.panel(box, edge=PLAYERS[side])
        canvas.text(
            AWARD_TITLES[award.code],
            box.cx,
            box.y + 18,
            16,
            GOLD,
            face=Face.DISPLAY,
            align="centre",
            room=room,
        )
        canvas.text(
            shown_name(award.name),
            box.cx,
            box.y + 39,
            16,
            LETTERING[side],
            align="centre",
            room=room,
        )
        canvas.text(award_reason(award), box.cx, box.y + 59, 13, CREAM, align="centre", room=room)
