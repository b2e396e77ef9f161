"""The keys that make a drawn hill count, and putting them into a file that a person wrote."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import asdict

from game.files.editing.line_edit import with_line_edits
from game.files.editing.yaml_edit import EditError, with_value
from game.files.problems import FileError
from game.files.reading.document import open_document
from game.files.rules.map_edit import rules_in
from game.files.rules.signs import HILL
from game.sim.games import Rules
from game.sim.hill import HillKeys
from game.sim.interface import with_keys

USUAL_SECONDS = 30.0


def hill_of(rules: Rules) -> HillKeys | None:
    """None in a game that has no such keys."""
    return getattr(rules, "hill", None)


def has_hill(rules: Rules) -> bool:
    return bool((hill := hill_of(rules)) and hill.seconds_to_win)


def is_hill_unused(rules: Rules, rows: Sequence[str]) -> bool:
    """Whether the map has a hill that these rules leave as plain floor."""
    return not has_hill(rules) and any(HILL in row for row in rows)


def hill_agrees(rules: Rules, rows: Sequence[str]) -> bool:
    """Whether the rules and the map both have a hill, or neither."""
    return has_hill(rules) == any(HILL in row for row in rows)


def with_hill_for(rules: Rules, rows: Sequence[str]) -> Rules:
    """These rules, with a hill if the map draws one, and otherwise without."""
    if hill_agrees(rules, rows):
        return rules
    if has_hill(rules):
        return with_keys(rules, "hill", seconds_to_win=0.0, move_every_seconds=0.0)
    return with_keys(rules, "hill", seconds_to_win=USUAL_SECONDS)


def hill_changes(old: Rules, new: Rules) -> dict[str, float]:
    """The keys under `hill` that differ, with their new values."""
    before, after = (asdict(hill) if (hill := hill_of(one)) else {} for one in (old, new))
    return {key: value for key, value in after.items() if value != before[key]}


def with_hill_keys(data: bytes, mode: str, keys: dict[str, float]) -> bytes:
    """The file with these keys under `hill`, and no other change. Raises EditError or FileError."""
    if not keys:
        return data
    wanted = with_keys(rules_in(data, mode), "hill", **keys)
    for reading in open_document(Path("rules.yaml"), data).readings():
        with suppress(EditError, FileError):
            text = "\n".join(reading.yaml_lines)
            for key, seconds in keys.items():
                text = with_value(text, ("hill", key), seconds if seconds % 1 else int(seconds))
            edited = with_line_edits(data, reading.yaml_lines, text.split("\n"))
            if rules_in(edited, mode) == wanted:
                return edited
    raise EditError("the hill cannot be changed alone")
