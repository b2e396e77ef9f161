"""A match at this machine, whose screens offer a bot for 2P and the way on to *Quick play*."""

from collections.abc import Callable
from functools import partial

from game.sim.match import Event
from game.text import message
from game.ui.controls.hotkeys import BOT_KEY, QUICK_PLAY_KEY
from game.ui.destinations import Menu
from game.ui.match.results import ResultScreen
from game.ui.running.controller import MatchController
from game.ui.screens.screen import Screen
from game.ui.widgets.offer import Offer


class OfferingController(MatchController):
    play_alone: Callable[[], object] | None = None
    """Starts again with a bot for the second person. The first screen of a setup offers it."""
    offers_quick_play = False

    def start(self, replacing: Screen | None = None) -> None:
        super().start(replacing)
        if self.play_alone and not (replacing or self.screen.in_play):
            label, note = message("A bot takes 2P"), message("Alone? This game needs two.")
            self.screen.offer = Offer(label, note, BOT_KEY, self.play_alone, at_top=True)
        elif self.offers_quick_play and isinstance(self.screen, ResultScreen):
            label, note = (
                message("Quick play"),
                message("Livelier rounds, with bots at your level."),
            )
            go = partial(self.window.go, Menu.QUICK_PLAY)
            self.screen.offer = Offer(label, note, QUICK_PLAY_KEY, go)

    def advance(self, seconds: float) -> list[Event]:
        """Once the second person has done something, no stray key gives their seat away."""
        events = super().advance(seconds)
        if self.play_alone and any(getattr(event, "seat", None) == 1 for event in events):
            self.play_alone = self.screen.offer = None
        return events
