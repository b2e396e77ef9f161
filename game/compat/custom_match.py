"""*Custom match* has become *Party*. Showing the old screen opens a party."""

from game.ui.destinations import Menu
from game.ui.screens.interfaces import Window
from game.ui.screens.menu import MenuScreen


class CustomMatch(MenuScreen):
    title = "Party"

    def update(self, seconds: float) -> None:
        self.window.go(Menu.PARTY)


def custom_match(window: Window) -> CustomMatch:
    return CustomMatch(window)
