"""The people at this machine, sat at a session; and the screens that show it to them."""

from collections.abc import Callable, Sequence

from game.files.settings import PlayCommand
from game.session.recorder import Unrecorded
from game.session.session import Session
from game.sim.match import Event
from game.sim.series import Joined, Left
from game.ui.controls.input_buffer import PAINT_GRACE, InputBuffer
from game.ui.controls.keymap import Signal
from game.ui.draw.canvas import Canvas
from game.ui.match.pause import Pause
from game.ui.match.stage_holder import StageHolder
from game.ui.screen import Screen
from game.ui.theme import CREAM, GOLD, LETTERING
from game.ui.widgets import Callback, Hint
from game.ui.window import GameWindow


class MatchController(StageHolder):
    """Lasts from the main menu back to the main menu."""

    def __init__(
        self,
        window: GameWindow,
        session: Session,
        hands: Sequence[InputBuffer],
        screen_for: Callable[[Session], type["MatchScreen"]],
        new_round: Callback | None,
    ) -> None:
        super().__init__(session)
        self.window = window
        self.hands = hands
        self.new_round = new_round
        self._screen_for = screen_for
        window.keep(session)
        window.sitting = self
        self._open_screen()

    def run(self, seconds: float) -> None:
        """Let time pass, and move on to the screen that the session then calls for."""
        stage, events = self.stage, self.advance(seconds)
        if stage is not self.stage or type(self.screen) is not self._screen_for(self.session):
            self._open_screen()
        self.window.mixer.hear(events, self.session)
        for event in events:
            self.screen.notice(event)
            if isinstance(event, Unrecorded):
                self.window.toast(str(event))
            elif isinstance(event, Joined | Left) and event.seat not in self.session.seats:
                self.window.toast(
                    f"{event.name} {'joined' if isinstance(event, Joined) else 'left'}."
                )

    def let_go(self) -> None:
        for hand in self.hands:
            hand.let_go()

    def leave(self) -> None:
        self.window.show_main_menu()

    def _open_screen(self) -> None:
        for hand in self.hands:
            hand.grace = PAINT_GRACE if self.session.series.rules.mode == "paint" else 0
        shown = self.window.current_view
        self.screen = self._screen_for(self.session)(self)
        if self.screen.urgent or not (isinstance(shown, Pause) and shown.sitting is self):
            self.window.show(self.screen)


class MatchScreen(Screen):
    urgent = False
    """Whether it shows even over the pause screen."""

    def __init__(self, sitting: MatchController) -> None:
        super().__init__(sitting.window)
        self.sitting = sitting
        self.session = sitting.session

    def update(self, seconds: float) -> None:
        self.sitting.run(seconds)

    def notice(self, event: Event) -> None:
        """Something happened in the match."""

    def draw_behind(self, canvas: Canvas) -> None:
        self.sitting.stage.draw(canvas)

    def banner(self) -> str:
        return "Reconnecting..." if self.session.reconnecting else ""

    def back(self) -> None:
        self.window.show(Pause(self.sitting))

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self.sitting.let_go()

    def player_of(self, signal: Signal) -> int | None:
        """Which of the people here gave a signal, if any did."""
        people = len(self.session.seats)
        return signal.player(people) if people else None

    def key_hints(self, move: str, meanings: dict[PlayCommand, str]) -> list[Hint]:
        """Each player's keys, in its colour if there are several, and then Esc."""
        seats, caption = self.session.seats, self.window.keymap.caption
        hints = []
        for player, seat in enumerate(seats[:2]):
            colour, name = (LETTERING[seat], f"{seat + 1}P  ") if len(seats) > 1 else (CREAM, "")
            hints.append(Hint(name + caption(player, len(seats), "move"), move, colour=colour))
            hints += [
                Hint(caption(player, len(seats), key), does, colour=colour)
                for key, does in meanings.items()
            ]
        hints += [Hint(f"{seat + 1}P", "Pad", colour=LETTERING[seat]) for seat in seats[2:]]
        if not seats:
            return [
                Hint("Watching", "You have no seat", colour=GOLD),
                Hint("Esc", "Menu", self.back),
            ]
        return [*hints, Hint("Esc", "Pause", self.back)]
