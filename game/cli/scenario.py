"""`gridbrawl scenario`: run a staged match."""

import json
from argparse import Namespace

from game.cli.console.terminal import FAILED, FINE, print_error
from game.files.problems import printable
from game.scenario.runner import load_scenario


def run(arguments: Namespace) -> int:
    scenario = load_scenario(arguments.file)
    for warning in scenario.warnings:
        print_error(warning)
    if arguments.at:
        for state in scenario.states(arguments.at):
            print(json.dumps(state))
        return FINE
    if failures := scenario.failures():
        print_error("\n".join(map(str, failures)))
        return FAILED
    count = len(scenario.script.expect)
    verdict = f"{count} of {count} as expected" if count else "it expects nothing; try --at 1"
    print(printable(f"{arguments.file}: {verdict}"))
    return FINE
