"""`gridbrawl check`: a rules file, as the game understands it."""

import json
from argparse import Namespace

import msgspec

from game.cli.console.terminal import FINE
from game.cli.play import chosen_rules
from game.files.rules.writer import rules_text


def run(arguments: Namespace) -> int:
    rules = chosen_rules(None, arguments.file)
    if arguments.json:
        # Not msgspec's encoder: this one writes ASCII, which every terminal passes on unchanged.
        print(json.dumps(msgspec.to_builtins(rules), indent=2))
    else:
        print(rules_text(rules), end="")
    return FINE
