"""The gallery in which a party's host chooses what to play."""

from game.text import message
from game.ui.party.lobby_page import LobbyView
from game.ui.presets.choice import Offer, PresetChoice
from game.ui.presets.gallery import Gallery


class PresetPage(Gallery):
    id, title = "presets", message("Choose a game")

    def __init__(self, lobby: LobbyView, choice: PresetChoice) -> None:
        self.lobby = lobby
        super().__init__(lobby.controller.window, choice, choice.chosen)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.update_covered(seconds)

    def update_covered(self, seconds: float) -> None:
        self.lobby.update_covered(seconds)

    def banner(self) -> str:
        return self.lobby.banner()

    def mark(self, preset: Offer) -> str | None:
        return "" if preset is self.choice.chosen else None

    def pick(self, preset: Offer) -> None:
        self.choice.choose(preset)
        self.close()
