"""The Local Network permission of macOS 15 and later.

The first send to the local network brings up a question. Until the player allows it, such sends
fail at once with "No route to host". No call says whether the question is showing or was refused.
"""

import errno
import sys

from game.text import joined, message

ANSWER_SECONDS = 20.0
"""How long denied sends are tried again, so that the player has time to answer."""
WAITING = message("Waiting for access to the local network. If macOS asks, choose Allow.")
DENIED = message(
    "macOS may be keeping Gridbrawl off the local network. Allow it in System "
    "Settings, under Privacy & Security, Local Network."
)


def with_hint(text: str) -> str:
    """The text, and a sentence more where a denial may be the cause but cannot be seen."""
    hint = message("If macOS asks about the local network, allow it.")
    return joined([text, hint]) if sys.platform == "darwin" else text


def is_denial(error: OSError | None) -> bool:
    """Whether macOS fails a send to the local network in this way when it lacks the permission."""
    return error is not None and error.errno == errno.EHOSTUNREACH and sys.platform == "darwin"
