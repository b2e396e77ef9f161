"""The base of the screen on which a game is played."""

from collections.abc import Sequence

from game.sim.match import Event
from game.ui.controls.keymap import Signal
from game.ui.destinations import Paused
from game.ui.draw.canvas import Canvas
from game.ui.match.coach import Coach, Tip
from game.ui.match.screen import Controller, MatchScreen


class PlayScreen(MatchScreen):
    in_play = True
    is_menu = False
    tips: Sequence[Tip] = ()
    """The hints for a player's first match."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._coach = Coach(self.window, self.session, self.tips_for_rules())

    def tips_for_rules(self) -> Sequence[Tip]:
        """The hints that fit the rules being played."""
        return self.tips

    def update(self, seconds: float) -> None:
        self._coach.update(seconds)
        seated = zip(self.session.seat_by_player, self.controller.inputs, strict=False)
        inputs = {seat: keys for seat, keys in seated if seat is not None}
        self.window.mixer.hear(self.controller.stage.follow_play(inputs), self.session)

    def notice(self, event: Event) -> None:
        self._coach.notice(event)

    def draw(self, canvas: Canvas) -> None:
        stage = self.controller.stage
        stage.covers = [*stage.covers, *self._coach.draw(canvas)]

    def press(self, signal: Signal) -> None:
        if signal.command == "back":
            self.back()
        elif (player := self.player_of(signal)) is not None:
            self.controller.inputs[player].press(signal)

    def release(self, signal: Signal) -> None:
        for buffer in self.controller.inputs:
            buffer.release(signal)

    def interrupt(self) -> None:
        self.window.go(Paused(until_focused=not self.session.pausable))
