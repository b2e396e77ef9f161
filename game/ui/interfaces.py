"""What screens may ask of the window.

The window imports every screen, through the navigator. Screens import only these protocols, so
there is no circle.
"""

from typing import Any, Protocol

import arcade

from game.files.settings import Settings
from game.session.session import Session
from game.sim.match import Event
from game.ui.controls.keyboard import Keyboard
from game.ui.controls.keymap import Keymap
from game.ui.controls.pads import Pads
from game.ui.destinations import Destination
from game.ui.draw.canvas import Canvas
from game.ui.widgets.toasts import Toasts


class Sound(Protocol):
    def play(self, name: str) -> None: ...

    def hear(self, events: list[Event], session: Session) -> None: ...


class Runner(Protocol):
    """Advances a session, and passes its events on to whatever shows it."""

    def run(self, seconds: float) -> None: ...


class Scene(Protocol):
    """Something that moves behind the menus."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Window(Protocol):
    """`GameWindow` explains each member."""

    easel: Canvas
    keymap: Keymap
    keys: Keyboard
    pads: Pads
    settings: Settings
    toasts: Toasts
    runner: Runner | None
    kept_screens: dict[type, Any]

    @property
    def mixer(self) -> Sound: ...

    @property
    def backdrop(self) -> Scene: ...

    @property
    def current_view(self) -> arcade.View | None: ...

    @property
    def shown(self) -> Any: ...

    def go(self, destination: Destination) -> None: ...

    def show(self, screen: Any) -> None: ...

    def show_main_menu(self) -> None: ...

    def name_screen(self, title: str) -> None: ...

    def keep(
        self, session: Session | None, runner: Runner | None = None, *, same_pictures: bool = False
    ) -> None: ...

    def toast(self, text: str) -> None: ...

    def remember(self, **changes: object) -> None: ...

    def flip(self) -> None: ...

    def quit(self) -> None: ...
