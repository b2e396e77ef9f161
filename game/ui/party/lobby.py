"""A party's lobby, at the host and at its guests."""

import math
from collections.abc import Sequence
from functools import partial

from game.files.best_waves import BestWave, best_waves
from game.party.messages import Member, PartyState
from game.session.host import HostSession
from game.session.party import PartySession
from game.sim.frame import MAX_SEATS
from game.sim.games import Rules
from game.text import joined, message
from game.ui.controls.keymap import MenuKey, Signal
from game.ui.destinations import DrawMap, Menu
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _, ngettext, pgettext
from game.ui.match.confirmations import confirm_leaving_party
from game.ui.match.screen import Controller, MatchScreen
from game.ui.online.internet import internet_note
from game.ui.party.cup_page import CupPage
from game.ui.party.decoration import draw_backdrop, draw_crowd
from game.ui.party.invite import Invite
from game.ui.party.lobby_page import left_panel, rules_card
from game.ui.party.local_players import LocalPlayers
from game.ui.party.phones_card import CARD_WIDTH, draw_phones_card
from game.ui.party.preset_page import PresetPage
from game.ui.party.questions import AddName, AskName
from game.ui.party.read_rules import ReadRules
from game.ui.party.rules_page import RulesPage
from game.ui.party.seat_menu import SeatMenu
from game.ui.party.seat_row import FreeSeat, TakenSeat, figure_of, side_in_lobby
from game.ui.party.tally import draw_tally, tally_height
from game.ui.party.turns import handover_lines, list_handovers
from game.ui.party.watcher_list import WatcherLine, WatcherList, watching_members
from game.ui.presets.copying import share
from game.ui.presets.host_rules import HostRules
from game.ui.presets.keeping import keep_hosts_rules
from game.ui.presets.posters import kept_posters
from game.ui.presets.rules_card import draw_details, draw_facts, draw_title, title_row
from game.ui.presets.summary import preset_title
from game.ui.replays.replay_viewer import watch
from game.ui.screens.screen import PASTE_KEYS
from game.ui.stage.stage import shown_name
from game.ui.theme import GOLD, GOOD, INK, MUTED, NIGHT, PLAYERS, Colour
from game.ui.widgets import Button, Hint, draw_label
from game.ui.widgets.dialog import Entry, buttons_in
from game.ui.widgets.dials import level_name
from game.ui.widgets.rows import label_columns

_SEAT_HEIGHT, _SEAT_GAP = 42, 4
_VERSUS_WIDTH = 200
_CHOOSE_WIDTH, _TALLEST_CHAT = 190, 160
_FEW = 3
"""Up to so many players, the lobby says that more can join."""
_HOP_SECONDS = 0.35
_SHARING_HEIGHT, _SHARING_WIDTH = 26, 96


class Lobby(MatchScreen):
    # Translators: a group of people who play together.
    id, title = "party", message("Party")
    lists_chat = True
    is_lobby = True
    runs_when_covered = True
    takes_codes = True
    session: PartySession

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.here = LocalPlayers(controller, self.session)
        self._host = HostRules(self.window, controller.host) if controller.host else None
        # Keys may still be mashed from the match before.
        self.input_delay = 0.6 if self.session.series.rounds else 0
        self._changed: dict[int, tuple[Member, float]] = {}
        """Each member as it was last seen, and since when it has been so."""
        self._best_waves: tuple[Rules | None, dict[int, BestWave]] = None, {}
        """With the rules that they were looked up for."""
        self._focused = 0, ""
        """The focus and its button's id, in the last frame."""

    def update(self, seconds: float) -> None:
        self.here.update(seconds)
        self.update_covered(seconds)
        for member in self.session.party.members:
            if self._changed.get(member.number, (None, 0))[0] != member:
                self._changed[member.number] = member, self.age
        self._keep_focus()
        player = self.here.next_to_name() if self.accepts_input else None
        # The first player's question would cover the code that phones scan.
        if player is not None and (player or not self.window.phones):
            self.window.screens.push(AskName(self, player))

    def _keep_focus(self) -> None:
        """It stays with its button when a seat's row comes or goes before that."""
        ids, (index, button_id) = [one.id for one in self.buttons()], self._focused
        if self.focus == index and button_id in ids:
            self.focus = ids.index(button_id)
        self.focus = min(self.focus, len(ids) - 1)
        self._focused = self.focus, ids[self.focus]

    def update_covered(self, seconds: float) -> None:
        if self._host:
            self._host.update(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self.age)

    def draw(self, canvas: Canvas) -> None:
        left, card, picture = left_panel(canvas), rules_card(canvas), self._picture_box()
        rules, party = self.session.series.rules, self.session.party
        canvas.panel(self._picture_frame(), NIGHT, radius=20)
        kept_posters(self.window).draw(canvas, [(rules, picture.inset(3))], 17)
        draw_facts(canvas, picture, rules, party)
        x, room = left.x + 18, left.w - 24 - _VERSUS_WIDTH - 14
        canvas.text(self.title, x, left.y + 28, 36, GOLD, face=Face.DISPLAY, room=room, shadow=True)
        self._draw_floor(canvas)
        self._draw_network(canvas, card.cx)
        draw_tally(canvas, self._tally_box(), party)
        if phones := self.window.phones:
            draw_phones_card(canvas, self._phones_card(), phones, is_full=_is_full(party))
        canvas.panel(card, radius=20)
        self.draw_rules(canvas, card, _CHOOSE_WIDTH * bool(self._host))

    def draw_rules(self, canvas: Canvas, card: Box, taken: float = 0) -> None:
        """`taken` is how much of the title's row a button has."""
        row, rules = title_row(card), self.session.series.rules
        name = self._host.choice.chosen.label if self._host else preset_title(rules)
        if self.session.party.playlist:
            name = _("First: {game}", game=preset_title(rules))
        draw_title(canvas, row._replace(w=row.w - taken), name)
        draw_details(canvas, card, self.session, self._host)

    def buttons(self) -> Sequence[Button]:
        """Buttons that come and go are last, so that the focus stays where it is."""
        lasting = [*self._actions(), *self._sharing(), *self._choices()]
        return [*lasting, *self._seats(), *self._extras()]

    def controls(self) -> Sequence[Box]:
        """A toast goes over the picture."""
        code = [self._phones_card()] if self.window.phones else []
        return [rules_card(self.canvas), *code, *super().controls()]

    def click(self, x: float, y: float) -> None:
        on_a_button = any(one.box.has(x, y) for one in self.buttons())
        if self._host and self._picture_box().has(x, y) and not on_a_button:
            self.window.mixer.play("choose")
            self._choose(self._host)
        else:
            super().click(x, y)

    def hints(self) -> Sequence[Hint]:
        own = [Hint(keys, does) for keys, does in self.here.key_meanings()]
        move, choose, _back = super().hints()
        others = [*own, *self.controller.chat.hints()]
        if len(others) < 3 and not self.window.keymap.on_pad:
            others.append(Hint(PASTE_KEYS, _("Paste a map's code"), self.paste_code))
        return [move, choose, *others, Hint(MenuKey.BACK, _("Leave"), self.back)]

    def press(self, signal: Signal) -> None:
        if self.accepts_input and self.here.press(signal):
            # The footer goes on naming the keys that work the buttons.
            self.window.keymap.on_pad &= self.window.keymap.devices[0].pad is not None
        else:
            super().press(signal)

    def release(self, signal: Signal) -> None:
        self.here.release(signal)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.here.forget_held_buttons()

    def interrupt(self) -> None:
        super().interrupt()
        self.here.forget_held_buttons()

    def back(self) -> None:
        confirm_leaving_party(self.controller)

    def start(self) -> None:
        if self._host and self._sent(self._host):
            self._host.session.command(lambda party: party.start())

    def _actions(self) -> list[Button]:
        push, card = self.window.screens.push, rules_card(self.canvas)
        phones: Entry = "phones", _("Phones"), lambda: self.window.go(Menu.PHONES)
        if host := self._host:
            main: Entry = "start", pgettext("verb", "Start"), self.start
            entries: list[Entry] = [
                ("rules", _("Rules"), lambda: push(RulesPage(self, host))),
                ("cup", _("Cup"), lambda: push(CupPage(self, host.choice))),
                phones,
                ("invite", pgettext("verb", "Invite"), lambda: push(Invite(self, host.session))),
            ]
        else:
            me = self.here.member(0)
            label = (
                pgettext("player", "Not ready") if me and me.ready else pgettext("player", "Ready")
            )
            if me and me.slot is None:
                label = _("Play")
            main = "ready", label, lambda: self.here.toggle_ready(0)
            entries = [
                ("rules", _("Rules"), lambda: push(ReadRules(self))),
                phones,
                ("settings", _("Settings"), lambda: self.window.go(Menu.SETTINGS)),
            ]
        row = Box(card.x + 14, card.bottom - 58, card.w - 28, 44)
        labels = [one[1] for one in entries]
        places = label_columns(self.canvas, row._replace(w=row.w - 132), labels, 8, Face.DISPLAY)
        first = buttons_in([row._replace(x=row.right - 120, w=120)], [main], _MainButton)
        return [*first, *buttons_in(places, entries)]

    def _tally_box(self) -> Box:
        card, party = rules_card(self.canvas), self.session.party
        return Box(
            card.x, left_panel(self.canvas).y + 34 * party.is_open, card.w, tally_height(party)
        )

    def _upper_box(self) -> Box:
        """For the picture and the phones' code."""
        card, tally = rules_card(self.canvas), self._tally_box()
        top = tally.bottom + 6 * bool(tally.h)
        return card._replace(y=top, h=card.y - 6 - top)

    def _picture_box(self) -> Box:
        frame = self._picture_frame()
        return frame._replace(h=frame.h - _SHARING_HEIGHT - 12)

    def _picture_frame(self) -> Box:
        """For the picture, and the row of tools under it."""
        box = self._upper_box()
        return box._replace(w=box.w - CARD_WIDTH - 6) if self.window.phones else box

    def _phones_card(self) -> Box:
        box = self._upper_box()
        return box._replace(x=box.right - CARD_WIDTH, w=CARD_WIDTH)

    def _sharing_row(self) -> Box:
        return (
            self._picture_box()
            .inset(14)
            ._replace(y=self._picture_box().bottom + 3, h=_SHARING_HEIGHT)
        )

    def _sharing(self) -> list[Button]:
        entries: list[Entry] = [
            ("share", _("Share"), self._share),
            ("paste", _("Paste"), self.paste_code),
        ]
        if self._host:
            entries.insert(0, ("draw", pgettext("verb", "Draw"), lambda: self.window.go(DrawMap())))
            entries.append(("settings", _("Settings"), lambda: self.window.go(Menu.SETTINGS)))
        else:
            keep = partial(keep_hosts_rules, self.window, self.session.series.rules)
            entries.insert(0, ("keep", pgettext("verb", "Keep"), keep))
        row, labels = self._sharing_row(), [one[1] for one in entries]
        width = min(row.w, len(entries) * _SHARING_WIDTH)
        places = label_columns(self.canvas, row._replace(x=row.right - width, w=width), labels, 6)
        return buttons_in(places, entries, _SmallButton)

    def _share(self) -> None:
        if not self._host:
            share(self.window, self.session.series.rules, None, of_a_party=True)
        elif self._sent(self._host):
            preset = self._host.choice.to_play()[0]
            rules = preset.draft.rules() if preset.draft.is_changed else preset.written
            share(self.window, rules, preset.path)

    def _choose(self, host: HostRules) -> None:
        page = CupPage if host.choice.has_list else PresetPage
        self.window.screens.push(page(self, host.choice))

    def _choices(self) -> list[Button]:
        left, row = left_panel(self.canvas), title_row(rules_card(self.canvas))
        versus = Box(left.right - 14 - _VERSUS_WIDTH, left.y + 13, _VERSUS_WIDTH, 34)
        if not self._host:
            place = versus._replace(x=versus.right - 110, w=110)
            return [Button(place, _("Leave"), self.back, id="leave")]
        place = row._replace(x=row.right - _CHOOSE_WIDTH, w=_CHOOSE_WIDTH)
        choose = partial(self._choose, self._host)
        buttons: list[Button] = [Button(place, _("Choose a game"), choose, id="preset")]
        if not self.session.series.rules.own_bots:
            against_bots = partial(self._against_bots, self._host)
            label = _("People against bots")
            buttons.append(Button(versus, label, against_bots, id="people_against_bots"))
        return buttons

    def _extras(self) -> list[Button]:
        buttons, line = list[Button](), self._extras_row()
        if self._host:
            place, add = (
                line._replace(x=line.right - 104, w=104),
                partial(self._add_name, self._host.session),
            )
            buttons.append(_SmallButton(place, _("Add by name"), add, id="add_name"))
            line = line._replace(w=line.w - 110)
        if self.here.crowds_keyboard:
            place, test = line._replace(x=line.right - 84, w=84), Menu.KEYBOARD_TEST
            callback = partial(self.window.go, test)
            buttons.append(_SmallButton(place, _("Test keys"), callback, id="keyboard_test"))
            line = line._replace(w=line.w - 90)
        buttons += self._best_wave()
        if self.controller.chat.available:
            place = line._replace(x=line.right - 60, w=60)
            buttons.append(_SmallButton(place, _("Chat"), self.controller.chat.open, id="chat"))
            line = line._replace(w=line.w - 66)
        if names := [shown_name(one.name) for one in watching_members(self.session.party)]:
            label = ngettext(
                "{count} watching: {names}",
                "{count} watching: {names}",
                len(names),
                names=joined(names, ", "),
            )
            entry = "watchers", label, lambda: self.window.screens.push(WatcherList(self))
            buttons += buttons_in([line], [entry], WatcherLine)
        return buttons

    def _best_wave(self) -> list[Button]:
        """Only the host can watch it, since a guest's match may start at any time."""
        rules = self.session.series.rules
        if not (self._host and rules.own_bots):
            return []
        if rules is not self._best_waves[0]:
            self._best_waves = rules, best_waves(rules)
        people = min(len(self.session.party.people()), rules.most_players)
        if not (best := self._best_waves[1].get(people)):
            return []
        label = _("Watch your best: wave {wave}", wave=best.wave)
        row, play = self._sharing_row(), partial(watch, self.window, best.replay)
        place = row._replace(y=self._picture_box().y + 12, w=228)
        return [_SmallButton(place, label, play, id="best_wave")]

    def _seated(self) -> list[Member]:
        return [one for slot in range(MAX_SEATS) if (one := self.session.party.in_slot(slot))]

    def _seat_boxes(self) -> list[Box]:
        """For those who are seated, and one more while there is room."""
        left = left_panel(self.canvas)
        first = Box(left.x + 14, left.y + 56, left.w - 28, _SEAT_HEIGHT)
        return first.stacked(min(MAX_SEATS, len(self._seated()) + 1), _SEAT_GAP)

    def _extras_row(self) -> Box:
        last = self._seat_boxes()[-1]
        return last._replace(y=last.bottom + 5, h=26)

    def _seats(self) -> list[Button]:
        boxes, party = self._seat_boxes(), self.session.party
        seats = list(map(self._taken_seat, boxes, self._seated()))
        if free := [slot for slot in range(MAX_SEATS) if not party.in_slot(slot)]:
            label, keys = _("Add a bot") if self._host else "", self.here.keys_to_join()
            seats.append(FreeSeat(boxes[-1], label, self._add_bot, free[0], keys, id="free_seat"))
        return seats

    def _taken_seat(self, box: Box, member: Member) -> Button:
        session, player = self.session, self.here.index_of(member)
        is_host = member.at_host and not (self._host or member.bot or member.lacks_controls)
        notes = [pgettext("noun", "Host")] * is_host
        if member.bot:
            notes.append(_("Bot, {level}", level=level_name(member.bot)))
        elif player is not None:
            notes.append(self.here.device_name(player))
        elif member.lacks_controls:
            notes.append(_("Waits for a turn"))
        elif not member.at_host:
            notes.append(_("Guest"))
        if member.number in session.muted:
            notes.append(_("muted"))
        ping = None if member.bot or member.at_host else session.pings.get(member.number)
        since = self.age - self._changed.get(member.number, (member, -_HOP_SECONDS))[1]
        hop = 0 if self.canvas.calm else 7 * math.sin(math.pi * min(1, since / _HOP_SECONDS))
        return TakenSeat(
            box,
            shown_name(member.name),
            lambda: self.window.screens.push(SeatMenu(self, member)),
            member,
            figure_of(member),
            joined(notes, ", "),
            ping,
            hop,
            id=f"seat_{member.slot}",
        )

    def _draw_floor(self, canvas: Canvas) -> None:
        """Under the seats: any words at the bottom, and the party in the room that they leave."""
        row, chat = self._extras_row(), self.controller.chat
        box = row._replace(y=row.bottom + 6, h=left_panel(canvas).bottom - row.bottom - 6)
        inner, seated, height = box.inset(8), self._seated(), 0.0
        if chat.available:
            inner = inner._replace(y=max(inner.y, inner.bottom - _TALLEST_CHAT))
            inner = inner._replace(h=box.bottom - 8 - inner.y)
            if height := chat.height(canvas, inner):
                canvas.panel(
                    box._replace(y=box.bottom - height - 16, h=height + 16), INK, radius=11
                )
                chat.draw(canvas, inner)
        elif lines := handover_lines(self.session, self.window.keymap):
            height = min(inner.h, sum(canvas.height_of(line, inner.w, 13) for line in lines) + 1)
            canvas.panel(box._replace(y=box.bottom - height - 16, h=height + 16), INK, radius=11)
            list_handovers(canvas, inner._replace(y=inner.bottom - height, h=height), lines)
        elif len(seated) <= _FEW:
            words, height = _("Up to eight can play, on keys, pads and phones."), 24
            canvas.panel(plate := box._replace(y=box.bottom - 40, h=40), INK, radius=11)
            draw_label(canvas, words, plate, 14, MUTED, margin=10)
        figures = [(figure_of(one), PLAYERS[side_in_lobby(one)]) for one in seated]
        draw_crowd(canvas, box._replace(h=box.h - height - 20 * bool(height)), figures, self.age)

    def _draw_network(self, canvas: Canvas, x: float) -> None:
        party = self.session.party
        if not party.is_open:
            return
        people = party.able_to_play()
        ready = sum(one.ready for one in people)
        parts = [
            ngettext(
                "{count} of {people} ready", "{count} of {people} ready", ready, people=len(people)
            )
        ]
        if not self._host:
            parts.append(_("The host starts the match"))
        elif (hosting := self._host.session.hosting) and hosting.places:
            # Translators: the party is open, and can be joined at this address.
            where = _("Open at {address}", address=hosting.places[0])
            if party.locked:
                where = _("Open at {address} with a password", address=hosting.places[0])
            parts.insert(0, internet_note(hosting, locked=party.locked) or where)
        text = "   \u00b7   ".join(parts)
        plate = Box.around(x, left_panel(canvas).y + 14, canvas.width_of(text, 13) + 44, 28)
        canvas.panel(plate, INK, radius=12)
        canvas.image("disc", plate.x + 16, plate.cy, 10, colour=GOOD)
        canvas.text(text, plate.x + 30, plate.cy - 1, 13, MUTED)

    def _add_bot(self) -> None:
        if self._host:
            level = self.session.series.rules.bots.level
            self._host.session.command(lambda party: party.add_bot(level))

    def _add_name(self, host: HostSession) -> None:
        if not _is_full(host.party):
            self.window.screens.push(AddName(self, host))
        else:
            self.window.toast(_("Every seat is taken."))

    def _against_bots(self, host: HostRules) -> None:
        for preset in host.choice.to_play():
            preset.draft.adopt(preset.draft.rules().in_two_teams())
        if self._sent(host):
            host.session.command(lambda party: party.people_against_bots())

    def _sent(self, host: HostRules) -> bool:
        host.send()
        if host.blocker:
            self.window.toast(host.blocker)
        return not host.blocker


class _MainButton(Button):
    def draw_plate(self, canvas: Canvas, *, focused: bool) -> Colour:
        if focused:
            return super().draw_plate(canvas, focused=True)
        canvas.panel(self.box.inset(-2), GOOD, radius=11)
        return INK


class _SmallButton(Button):
    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour = self.draw_plate(canvas, focused=focused)
        canvas.text(self.label, self.box.cx, self.box.cy - 1, 13, colour, align="centre")


def _is_full(party: PartyState) -> bool:
    """Whether people have every seat. A bot gives way to a newcomer."""
    return len(party.people()) >= MAX_SEATS
