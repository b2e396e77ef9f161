"""What Paint's two picks share: a cursor for each player, picking, undoing and refusals."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import cast

from game.files.settings import PlayCommand
from game.sim.frame import Order, Undo
from game.sim.grid import Direction
from game.sim.match import Event
from game.sim.paint.events import Picked, Refusal, Refused, TimedOut, Undone
from game.sim.paint.match import PaintMatch
from game.sim.paint.setup import picks_left
from game.text import message
from game.ui.controls.keymap import WAYS, Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _, pgettext, translated
from game.ui.looks.colours import colour_index
from game.ui.match.screen import Controller, MatchScreen
from game.ui.paint.last_picks import last_picks
from game.ui.theme import DANGER, GOLD, NIGHT
from game.ui.widgets import Hint, draw_key
from game.ui.widgets.clock import clock_face, whole_seconds

REFUSALS: dict[Refusal, str] = {
    "obstacle": message("An obstacle stands there."),
    "trap": message("That is a trap."),
    "outside": message("That is off the edge."),
    "cut_off": message("That cell is walled off."),
    "taken": message("That cell is taken."),
    "contested": message("You both picked that cell at once."),
    "twice": message("Pick two different characters."),
    "unknown": message("There is no such character."),
}
_PAIR_REFUSALS: dict[Refusal, str] = {
    "contested": message("Two of you picked that at once."),
    "twice": message("Your team-mate has that one."),
}
_REFUSAL_SECONDS = 1.6
_HURRY_SECONDS = 10


def tell_of_random_picks(screen: MatchScreen, event: Event) -> None:
    """The event that ends a pick reaches the next screen, so that screen calls this."""
    if isinstance(event, TimedOut) and event.seat in screen.session.seats:
        screen.window.toast(_("Time ran out, so the rest was picked at random."))


class PickScreen(MatchScreen, ABC):
    is_menu = False

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._refused: dict[int, tuple[float, Refusal]] = {}
        self.last_picks = last_picks(self.window)
        self._begun: set[int] = set()
        """The seats that have picked on this screen. Their second key only undoes."""
        self._offers: dict[int, Box] = {}
        """Where each seat's *Same again* was drawn."""

    @property
    def match(self) -> PaintMatch:
        return cast(PaintMatch, self.session.series.match)

    def colour_of(self, seat: int) -> int:
        """An index into PLAYERS and LETTERING. A side has that of the seat of its number."""
        return colour_index(self.session.series, seat)

    def picked(self, seat: int) -> int:
        """How many picks a seat has made here."""
        return self.match.characters_each - picks_left(self.match, seat)

    @abstractmethod
    def move_cursor(self, seat: int, direction: Direction) -> None: ...

    @abstractmethod
    def put_cursor(self, seat: int, x: float, y: float) -> bool:
        """Move a cursor to the mouse. False if there is nothing to pick there."""

    @abstractmethod
    def pick(self, seat: int) -> Order:
        """The order that picks what is under a seat's cursor."""

    @abstractmethod
    def can_repeat(self, seat: int) -> bool:
        """Whether any of the last picks of a seat's player can be made here."""

    def repeat(self, seat: int) -> None:
        """Make a seat's last picks again, in this pick and in any that follows."""
        self.last_picks.repeating.add(seat)
        self._begun.add(seat)

    def is_offered_repeat(self, seat: int) -> bool:
        has_begun = seat in self._begun | self.last_picks.repeating or self.picked(seat)
        return not has_begun and self.can_repeat(seat)

    def draw_offer(self, canvas: Canvas, seat: int, right: float, y: float) -> float:
        """*Same again* and a seat's key for it, if it is offered. Returns the width taken."""
        if not self.is_offered_repeat(seat):
            return 0
        players, words = self.session.seat_by_player, _("Same again")
        key = self.window.keymap.caption(players.index(seat), len(players), "second")
        width = max(24, canvas.width_of(key, 13) + 16) + canvas.width_of(words, 13) + 20
        box = self._offers[seat] = Box(right - width, y - 14, width, 28)
        canvas.panel(box, NIGHT, edge=GOLD, radius=8)
        cap = draw_key(canvas, key, box.x + 3, y, GOLD)
        canvas.text(words, box.x + cap + 9, y - 1, 13, GOLD)
        return width

    def choosing(self) -> list[int]:
        """The seats at this machine that are not done."""
        return [seat for seat in self.session.seats if picks_left(self.match, seat)]

    def refusal(self, seat: int) -> str:
        since, why = self._refused.get(seat, (-_REFUSAL_SECONDS, None))
        words = REFUSALS | _PAIR_REFUSALS if self.match.partners else REFUSALS
        return translated(words[why]) if why and self.age - since < _REFUSAL_SECONDS else ""

    def shake_offset(self, seat: int) -> float:
        """How far sideways a refused cursor is shaken."""
        left = max(0, self._refused[seat][0] + 0.3 - self.age) if seat in self._refused else 0
        return 0 if self.canvas.calm else 20 * left * self.controller.stage.bob(60)

    def draw_time_left(self, canvas: Canvas, x: float, y: float) -> None:
        if seconds := whole_seconds(self.match.pick_ticks):
            colour = DANGER if seconds <= _HURRY_SECONDS else GOLD
            text = _("Random pick in {time}", time=clock_face(seconds))
            canvas.text(text, x, y, 16, colour, align="centre")

    def hints(self) -> Sequence[Hint]:
        offers = [self.is_offered_repeat(seat) for seat in self.session.seats]
        meanings: dict[PlayCommand, str] = {"action": pgettext("verb", "Pick")}
        if all(offers) or not any(offers):
            meanings["second"] = _("Same again") if any(offers) else _("Undo")
        return self.key_hints(_("Move"), meanings)

    def notice(self, event: Event) -> None:
        tell_of_random_picks(self, event)
        if isinstance(event, Refused):
            self._refused[event.seat] = self.age, event.why
        elif isinstance(event, Picked | Undone):
            self._refused.pop(event.seat, None)
            self._begun.add(event.seat)

    def press(self, signal: Signal) -> None:
        if signal.command == "back":
            self.back()
            return
        player = self.player_of(signal)
        # A key that is nobody's, such as Enter, acts for the first who is still choosing.
        seats = self.choosing()[:1] if player is None else [self.session.seat_by_player[player]]
        for seat in (seat for seat in seats if seat is not None):
            if way := WAYS.get(signal.command):
                self.move_cursor(seat, way)
                self.window.mixer.play("move")
            elif signal.command != "second":
                self.session.order(self.pick(seat))
            elif self.is_offered_repeat(seat):
                self.repeat(seat)
            else:
                self._undo(seat)

    def point(self, x: float, y: float) -> None:
        for seat in self.choosing()[:1]:
            self.put_cursor(seat, x, y)

    def click(self, x: float, y: float) -> None:
        for seat, box in self._offers.items():
            if box.has(x, y) and self.is_offered_repeat(seat):
                self.repeat(seat)
                return
        for seat in self.choosing()[:1]:
            if self.put_cursor(seat, x, y):
                self.session.order(self.pick(seat))

    def right_click(self) -> None:
        for seat in [seat for seat in self.session.seats if self.picked(seat)][-1:]:
            self._undo(seat)

    def _undo(self, seat: int) -> None:
        self.last_picks.repeating.discard(seat)
        self.session.order(Undo(seat))
