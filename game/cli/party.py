"""`gridbrawl party`: the lobby of a party at this machine."""

from argparse import Namespace

from game.cli.window import party_in_window


def run(arguments: Namespace) -> int:
    return party_in_window(_announce if arguments.phones else None)


def _announce(url: str) -> None:
    print(f"Phones: {url}", flush=True)
