"""`gridbrawl host`: host an online game, and play in it."""

from argparse import Namespace
from contextlib import closing

from game.cli.play import rules_without_challenge
from game.cli.window import host_in_window
from game.net.udp import ServerSocket


def run(arguments: Namespace) -> int:
    mode = rules_without_challenge(arguments.mode, arguments.config).mode
    with closing(ServerSocket(arguments.port, arguments.bind)) as port:
        return host_in_window(
            mode,
            arguments.config,
            arguments.seed,
            port,
            arguments.name,
            arguments.password,
            arguments.internet,
        )
