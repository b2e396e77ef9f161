"""A result's reason, from when its caller supplied the word for the score."""

from typing import Any


def why(self: Any, score: str) -> str:
    return str(self.reason())
