"""A real stack of screens, with a mock in place of the window that draws them."""

from unittest.mock import MagicMock

from msgspec.structs import replace

from game.files.settings import Settings
from game.sim.ticks import TICK_SECONDS
from game.ui.app import navigation
from game.ui.controls.keymap import Keymap, Signal
from game.ui.draw.box import Box
from game.ui.menus.main_menu import MainMenu
from game.ui.screens.stack import ScreenStack


def fake_window(name=""):
    """At the main menu."""
    window = MagicMock(
        keymap=Keymap(), kept_state={}, size=(960, 640), settings=Settings(name=name), phones=None
    )
    window.ui_canvas.box = Box(0, 0, 960, 640)
    window.ui_canvas.lines_of.return_value = [""]
    window.ui_canvas.configure_mock(sign_scale=1, high_contrast=False, grown=lambda size: size)
    window.ui_canvas.height_of.return_value = 22
    window.ui_canvas.width_of.return_value = 1
    window.go = lambda destination: navigation.go(window, destination)
    window.remember = lambda **changes: window.configure_mock(
        settings=replace(window.settings, **changes)
    )
    window.screens = ScreenStack(lambda: MainMenu(window), window.show_view, window.on_play)
    window.screens.pop_to_root()
    return window


class Sofa:
    """The people in front of a fake window."""

    def __init__(self, name):
        self.window = fake_window(name)
        self.screens = self.window.screens

    @property
    def session(self):
        return self.screens.runner.session

    @property
    def members(self):
        return self.session.party.members

    @property
    def screen(self):
        return self.screens.top.id

    def wait(self, seconds=0.4):
        for _ in range(round(seconds / TICK_SECONDS)):
            self.screens.run(TICK_SECONDS)
            self.screens.top.on_update(TICK_SECONDS)

    def button(self, button_id):
        return next(one for one in self.screens.top.buttons() if one.id == button_id)

    def push(self, *button_ids):
        for button_id in button_ids:
            self.button(button_id).push()
            self.wait()

    def tap(self, command, held=0, **device):
        signal = Signal(command, "key", **device)
        self.screens.top.hear(signal, down=True)
        self.wait(held)
        self.screens.top.hear(signal, down=False)
        self.wait()

    def close(self):
        self.screens.pop_to_root()
