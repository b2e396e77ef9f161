"""`gridbrawl play`: a match on this machine."""

from argparse import Namespace
from pathlib import Path

from game.cli.terminal import complain
from game.cli.window import open_window
from game.files.rules_file import load_rules, player_rules
from game.sim.games import Rules, default_mode


def run(arguments: Namespace) -> int:
    return play(arguments.mode, arguments.config, arguments.seed)


def play(mode: str | None, path: Path | None, seed: int | None) -> int:
    return open_window(chosen_rules(mode, path).mode, path, seed)


def chosen_rules(mode: str | None, path: Path | None) -> Rules:
    """Read before anything else is done, so that a bad file opens no window and no port."""
    loaded = load_rules(path, mode) if path else player_rules(mode or default_mode())
    for warning in loaded.warnings:
        complain(warning)
    return loaded.rules
