"""The screens on which the two games are played."""

from collections.abc import Sequence

from game.sim.match import Event
from game.sim.paint.events import CountedDown
from game.ui.controls.keymap import Signal
from game.ui.draw.canvas import Canvas
from game.ui.match.coach import Coach
from game.ui.match.controller import MatchController, MatchScreen
from game.ui.match.pause import Pause
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets import Hint


class PlayScreen(MatchScreen):
    in_play = True
    is_menu = False

    def __init__(self, sitting: MatchController) -> None:
        super().__init__(sitting)
        self._coach = Coach(self.window, self.session)

    def update(self, seconds: float) -> None:
        self._coach.update(seconds)
        super().update(seconds)

    def notice(self, event: Event) -> None:
        self._coach.notice(event)

    def draw(self, canvas: Canvas) -> None:
        self._coach.draw(canvas)

    def press(self, signal: Signal) -> None:
        if signal.command == "back":
            self.back()
        elif (player := self.player_of(signal)) is not None:
            self.sitting.hands[player].press(signal)

    def release(self, signal: Signal) -> None:
        for hand in self.sitting.hands:
            hand.release(signal)

    def interrupt(self) -> None:
        self.window.show(Pause(self.sitting, until_focused=not self.session.pausable))


class ArrowsScreen(PlayScreen):
    title = "Arrows"

    def hints(self) -> Sequence[Hint]:
        alone = len(self.session.seats) == 1
        return self.key_hints(
            "Move", {"action": "Shoot", "second": "Hold to turn on the spot" if alone else "Aim"}
        )


class PaintScreen(PlayScreen):
    title = "Paint"
    _call = ""
    _called_at = 0.0

    def notice(self, event: Event) -> None:
        super().notice(event)
        if isinstance(event, CountedDown):
            self._call, self._called_at = str(event.number or "Paint!"), self.age

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        since = self.age - self._called_at
        if self._call and since < (1.1 if self._call.isdigit() else 0.6):
            x, y = canvas.box.cx, canvas.box.cy
            canvas.image("glow", x, y, 420, colour=INK, stretch=(len(self._call) ** 0.5, 1))
            canvas.heading(
                self._call,
                x,
                y - 14 * max(0, 1 - since * 6),
                96,
                CREAM if self._call.isdigit() else GOLD,
            )

    def hints(self) -> Sequence[Hint]:
        alone = len(self.session.seats) == 1
        return self.key_hints(
            "Step",
            {"action": "+ direction: ability" if alone else "+ move: ability", "second": "Switch"},
        )
