"""`gridbrawl init`: what a first launch does to the player's folder."""

from argparse import Namespace

from game.cli.console.terminal import FAILED, FINE, print_error
from game.files.places import NO_HOME, has_home, home
from game.files.rules.folder import prepare


def run(arguments: Namespace) -> int:
    if not has_home():
        print_error(f"Cannot write the rules files: {NO_HOME}.")
        return FAILED
    try:
        prepare()
    except OSError as error:
        print_error(
            f"Cannot write {error.filename or home()} ({error.strerror}). "
            "Set GRIDBRAWL_HOME to a folder that can be written."
        )
        return FAILED
    print(home())
    return FINE
