# What a type checker reads in place of __init__.py, which imports these names on first use.

from game.bots import make_bot
from game.bots.bot import Bot
from game.bots.controller import with_bots
from game.files.problems import FileError
from game.files.replays.replay import read_replay
from game.files.rules.loading import load_rules
from game.session.playback import play_through
from game.sim.frame import ACTION, IDLE, SECOND, Frame, PickCharacter, PickSpawn
from game.sim.grid import Direction
from game.sim.match import Seat
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND

__all__ = [
    "ACTION",
    "IDLE",
    "SECOND",
    "TICKS_PER_SECOND",
    "Bot",
    "Direction",
    "FileError",
    "Frame",
    "PickCharacter",
    "PickSpawn",
    "Seat",
    "Series",
    "load_rules",
    "make_bot",
    "play_through",
    "read_replay",
    "with_bots",
]
__version__: str
