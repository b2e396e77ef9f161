# What a type checker reads in place of __init__.py, which imports these names on first use.

from game.bots import make_bot as make_bot
from game.bots.bot import Bot as Bot
from game.bots.controller import with_bots as with_bots
from game.files.problems import FileError as FileError
from game.files.replays.replay import read_replay as read_replay
from game.files.rules.loading import load_rules as load_rules
from game.session.playback import play_through as play_through
from game.sim.frame import ACTION as ACTION
from game.sim.frame import IDLE as IDLE
from game.sim.frame import SECOND as SECOND
from game.sim.frame import Frame as Frame
from game.sim.frame import PickCharacter as PickCharacter
from game.sim.frame import PickSpawn as PickSpawn
from game.sim.grid import Direction as Direction
from game.sim.match import Seat as Seat
from game.sim.series import Series as Series
from game.sim.ticks import TICKS_PER_SECOND as TICKS_PER_SECOND

__version__: str
