"""The `gridbrawl` command.

Each command is a module here with a `run(arguments) -> int`. It is imported only when it is
called, so that no command loads what only another needs.
"""

from collections.abc import Sequence

from game.signals import exit_on_interrupt


def main(argv: Sequence[str] | None = None) -> int:
    with exit_on_interrupt():
        from game.cli.dispatch import dispatch

    return dispatch(argv)
