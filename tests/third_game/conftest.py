"""Adds Trails to the tables of games, for the tests in this folder only."""

import pytest

from tests.third_game.rows import ROWS


@pytest.fixture(autouse=True)
def trails(monkeypatch):
    for table, row in ROWS:
        monkeypatch.setitem(table, "trails", row)
