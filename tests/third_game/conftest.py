"""Adds Trails to the tables of games, for the tests in this folder only."""

import pytest

from game.bots.games import LEVELS
from game.bots.masher import Masher
from game.sim.games import GAMES, Game
from tests.third_game.bot import Swerver
from tests.third_game.match import TrailsMatch
from tests.third_game.rules import TrailsRules


@pytest.fixture(autouse=True)
def trails(monkeypatch):
    monkeypatch.setitem(GAMES, "trails", Game(TrailsRules, TrailsMatch))
    monkeypatch.setitem(LEVELS, "trails", {"normal": Swerver, "random": Masher})
