"""Turning a scenario's script into a match at its first tick of play."""

from game.files.reading.reader import Reader
from game.sim.games import Match
from game.sim.script import Script


def stage(script: Script, reader: Reader) -> Match:
    """Raises FileError if the reader has objections, by now or to anything staged."""
    return script.stage(reader)


def bot_levels(script: Script) -> list[str | None]:
    """For each seat, its bot's level, or None for a person."""
    return [player.bot for player in script.seated()]
