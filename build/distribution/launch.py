"""Where the executable starts: what only a frozen program needs, and then the game."""

import multiprocessing
import sys

if __name__ == "__main__":
    if sys.platform == "win32":
        from game.cli.console.windows_console import attach_to_terminal

        attach_to_terminal()
    # A worker process is this executable run again. It does its work here and never returns.
    multiprocessing.freeze_support()

    from game.cli import main

    sys.exit(main())
