"""`gridbrawl share`: a rules file as a code to give away."""

from argparse import Namespace

from game.cli.console.terminal import FINE, print_error
from game.cli.play import chosen_rules
from game.files.problems import printable
from game.files.rules.share_code import CHAT_LIMIT, share_code


def run(arguments: Namespace) -> int:
    print(code := share_code(chosen_rules(None, arguments.file)))
    if len(code) > CHAT_LIMIT:
        folder = printable(str(arguments.file.absolute().parent))
        print_error(
            f"This code has {len(code):,} characters, and a chat message may take only "
            f"{CHAT_LIMIT:,}. You can send the file instead, from {folder}"
        )
    return FINE
