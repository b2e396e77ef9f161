"""The window's table of games. No other shared module of `ui` imports a game's package."""

from game.ui.arrows.game import ARROWS
from game.ui.game_ui import GameUi
from game.ui.paint.game import PAINT

GAMES: dict[str, GameUi] = {"arrows": ARROWS, "paint": PAINT}
