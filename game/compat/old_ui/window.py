"""The window from before it had a stack. Importing this gives `GameWindow` its old methods."""

from game.session.session import Session
from game.ui.app.window import GameWindow as GameWindow
from game.ui.controls.keymap import Keymap, MenuKey
from game.ui.screens.interfaces import Window
from game.ui.screens.screen import Screen
from game.ui.screens.stack import Runner

_MENU_KEYS = {"Arrow keys": MenuKey.MOVE, "Enter": MenuKey.CONFIRM, "Esc": MenuKey.BACK}
_menu_caption = Keymap.menu_caption


class SessionHolder(Screen):
    """Keeps a session open under the screen that is shown next."""

    runs_when_covered = True

    def __init__(self, window: Window, session: Session, runner: Runner | None) -> None:
        super().__init__(window)
        self._session, self.runner = session, runner

    @property
    def held_session(self) -> Session:
        return self._session


def _show(self: GameWindow, screen: Screen) -> None:
    """Go back to the screen if it is in the stack, or else push it."""
    try:
        self.screens.pop_to(screen)
    except ValueError:
        self.screens.push(screen)


def _keep(self: GameWindow, session: Session | None, runner: Runner | None = None) -> None:
    if session not in self.screens.sessions():
        self.screens.pop_to_root()
        if session:
            self.screens.push(SessionHolder(self, session, runner))


def _name_screen(self: GameWindow, title: str) -> None:
    self.screens.top.title = title


def _menu_caption_by_name(self: Keymap, keys: str) -> str:
    return _menu_caption(self, _MENU_KEYS.get(keys, keys))


for _name, _method in {"show": _show, "keep": _keep, "name_screen": _name_screen}.items():
    setattr(GameWindow, _name, _method)
Keymap.menu_caption = _menu_caption_by_name  # type: ignore[method-assign]
