"""The rows that add Trails to the tables of `sim` and `bots`."""

from game.bots.basic import Masher
from game.bots.games import LEVELS
from game.sim.games import GAMES, Game
from tests.third_game.bot import Swerver
from tests.third_game.match import TrailsMatch
from tests.third_game.rules import TrailsRules

ROWS = (GAMES, Game(TrailsRules, TrailsMatch)), (LEVELS, {"normal": Swerver, "random": Masher})
