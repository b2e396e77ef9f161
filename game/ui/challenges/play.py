"""The screen on which a challenge of any game is played."""

from collections.abc import Sequence
from typing import Protocol, cast

from pyglet.window import key

from game.files.rules.challenges import ChallengeFile
from game.session.challenge import ChallengeSession
from game.text import message
from game.ui.challenges.briefing import draw_briefing
from game.ui.controls.key_names import key_caption
from game.ui.controls.keymap import Keymap, MenuKey, Signal
from game.ui.draw.canvas import Canvas
from game.ui.games import GAMES
from game.ui.language import _
from game.ui.match.play import PlayScreen
from game.ui.match.screen import Controller, MatchScreen
from game.ui.widgets import Callback, Hint


def is_retry_key(keymap: Keymap, symbol: int, people: int = 1) -> bool:
    """Backspace, and R unless two share the keyboard, where it is next to an action key."""
    is_r = symbol == _position_of_r(keymap) and people == 1
    return (is_r or symbol == key.BACKSPACE) and keymap.signal(symbol) is None


def retry_hint(keymap: Keymap, retry: Callback, people: int = 1) -> Hint:
    caption = (
        "R" if is_retry_key(keymap, _position_of_r(keymap), people) else key_caption("BACKSPACE")
    )
    return Hint(keymap.pad.caption("extra") if keymap.on_pad else caption, _("Retry"), retry)


def _position_of_r(keymap: Keymap) -> int:
    return keymap.layout.find(ord("r")) or key.R


class Run(Protocol):
    """What these screens may ask of the `ChallengeController`, which imports them."""

    file: ChallengeFile
    all_files: list[ChallengeFile]
    session: ChallengeSession
    is_waiting: bool

    def retry(self) -> None: ...

    def watch_best(self) -> None: ...

    def last_death(self) -> str: ...


class ChallengeScreen(MatchScreen):
    """A screen of a challenge, on which one key starts it again."""

    @property
    def run(self) -> Run:
        return cast(Run, self.controller)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if not is_retry_key(self.window.keymap, symbol, len(self.session.seats)):
            return super().on_key_press(symbol, modifiers)
        self.window.keymap.on_pad = False
        self.run.retry()
        return True

    def hear(self, signal: Signal, *, down: bool) -> None:
        if down and signal.command == "extra":
            self.run.retry()
        else:
            super().hear(signal, down=down)


class ChallengePlay(ChallengeScreen, PlayScreen):
    id, title = "challenge", message("Challenge")

    def __init__(self, controller: Controller) -> None:
        match = controller.session.series.match
        self._game = GAMES[match.rules.mode]
        if issubclass(usual := self._game.screen_for(match), PlayScreen):
            self.assist_types = usual.assist_types
        super().__init__(controller)

    def press(self, signal: Signal) -> None:
        if signal.command != "back":
            self.run.is_waiting = False
        super().press(signal)

    def click(self, x: float, y: float) -> None:
        self.run.is_waiting = False
        super().click(x, y)

    def right_click(self) -> None:
        self.run.is_waiting = False
        super().right_click()

    def interrupt(self) -> None:
        if not self.run.is_waiting:
            super().interrupt()

    def draw(self, canvas: Canvas) -> None:
        self.assists.draw(canvas)
        if self.run.is_waiting:
            draw_briefing(canvas, self.session.series.rules)
        else:
            self.controller.stage.draw_notices(canvas)

    def hints(self) -> Sequence[Hint]:
        retry = retry_hint(self.window.keymap, self.run.retry, len(self.session.seats))
        keys = self.key_hints(*self._game.key_meanings(self.session))[:-1]
        return [*keys, retry, Hint(MenuKey.BACK, _("Pause"), self.back)]
