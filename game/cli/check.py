"""`gridbrawl check`: a rules file, as the game understands it."""

import json
from argparse import Namespace

import msgspec

from game.cli.console.terminal import FINE, print_error
from game.files.rules.loading import load_rules
from game.files.rules.writer import rules_text


def run(arguments: Namespace) -> int:
    rules, warnings = load_rules(arguments.file)
    for warning in warnings:
        print_error(warning)
    if arguments.json:
        # Not msgspec's encoder: this one writes ASCII, which every terminal passes on unchanged.
        print(json.dumps(msgspec.to_builtins(rules), indent=2))
    else:
        print(rules_text(rules), end="")
    return FINE
