"""`gridbrawl play`: a match on this machine."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from game.cli.console.terminal import print_error
from game.cli.window import open_window
from game.files.places import rules_path
from game.files.problems import Problem
from game.files.rules.loading import load_rules, player_rules
from game.sim.games import Rules, default_mode
from game.sim.interface import without_challenge


def run(arguments: Namespace) -> int:
    return play(arguments.mode, arguments.config, arguments.seed)


def play(mode: str | None, path: Path | None, seed: int | None) -> int:
    return open_window(chosen_rules(mode, path).mode, path, seed)


def rules_without_challenge(
    mode: str | None, path: Path | None, warn: Callable[[str], object] = print_error
) -> Rules:
    """For a command that plays only ordinary rounds."""
    rules = chosen_rules(mode, path, warn)
    if rules.challenge:
        cause = "is ignored here, and only the map and rules are used; `gridbrawl play` plays it"
        warn(str(Problem(path or rules_path(rules.mode), None, "", "challenge", cause)))
    return without_challenge(rules)


def chosen_rules(
    mode: str | None, path: Path | None, warn: Callable[[str], object] = print_error
) -> Rules:
    """Read before anything else is done, so that a bad file opens no window and no port."""
    loaded = load_rules(path, mode) if path else player_rules(mode or default_mode())
    for warning in loaded.warnings:
        warn(str(warning))
    return loaded.rules
