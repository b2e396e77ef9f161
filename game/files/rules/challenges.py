"""The challenge files: those that come with the game, and the player's own."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.files.places import config_folder, shipped
from game.files.problems import FileError, Problem
from game.files.rules.folder import rules_files
from game.files.rules.loading import GameFileError, load_rules
from game.files.rules.signs import FLOOR
from game.files.rules.writer import changed_keys
from game.sim.games import RULES, Rules, default_mode
from game.text import message

_NO_FILE = Path()
_SMALL_EDIT = 12
"""Up to this many changed cells count as an edit, however little the map has."""
_NO_SECTION = message(
    "has no `challenge` section; add one, or move the file up into config/ as a preset"
)


class ChallengeFile(NamedTuple):
    """It has either `rules`, with a challenge, or a `problem`."""

    name: str
    """The file's, without its ending."""
    path: Path
    rules: Rules | None
    problem: FileError | None = None
    is_own: bool = False
    warnings: tuple[str, ...] = ()

    @property
    def mode(self) -> str:
        """For a bad file, a guess."""
        if isinstance(self.problem, GameFileError):
            return self.problem.mode
        return self.rules.mode if self.rules else default_mode()

    @property
    def key(self) -> str:
        """Its key in `progress.json`. Empty for a bad file of the player's."""
        if not self.is_own:
            return self.name
        return own_key(fingerprint(self.rules)) if self.rules else ""

    @property
    def has_file(self) -> bool:
        return self.path != _NO_FILE

    @property
    def order(self) -> int:
        return self.rules.challenge.order if self.rules and self.rules.challenge else 0


def own_folder() -> Path:
    return config_folder() / "challenges"


def shipped_folder() -> Path:
    return shipped("config", "challenges")


def list_challenges() -> list[ChallengeFile]:
    """By game. In each, the game's own come first, and then all by `order` and name."""
    paths = rules_files(shipped_folder())
    if not _is_shipped_folder(own_folder()):
        paths += rules_files(own_folder())
    games = list(RULES)
    return sorted(
        map(read_challenge, paths),
        key=lambda file: (games.index(file.mode), file.is_own, file.order, file.name),
    )


def own_challenges() -> list[ChallengeFile]:
    """Those in the player's folder."""
    return [file for file in map(read_challenge, rules_files(own_folder())) if file.is_own]


def unsaved_challenge(rules: Rules) -> ChallengeFile:
    """One that has no file, such as a share code's. The rules must have a challenge."""
    return ChallengeFile(rules.name, _NO_FILE, rules, is_own=True)


def read_challenge(path: Path) -> ChallengeFile:
    """A file from any folder."""
    file = ChallengeFile(path.stem, path, None)
    try:
        rules, warnings = load_rules(path)
    except FileError as error:
        file = file._replace(problem=error)
    else:
        if rules.challenge:
            file = file._replace(rules=rules, warnings=tuple(warnings))
        else:
            problem = GameFileError([Problem(path, None, "", "", _NO_SECTION)])
            problem.mode = rules.mode
            file = file._replace(problem=problem)
    # In a checkout the two folders are one, and only the game's own files have an order.
    is_unordered = _is_shipped_folder(own_folder()) and not file.order
    return file._replace(is_own=is_unordered or not _is_shipped_folder(path.parent))


def own_key(rules_fingerprint: str) -> str:
    return f"rules/{rules_fingerprint}"


def fingerprint(rules: Rules) -> str:
    """The same for rules that differ only in their words, theme or place in the list."""
    keys = changed_keys(rules)
    for section, names in (
        (keys, ("name", "description", "version")),
        (keys.setdefault("arena", {}), ("theme",)),
        (keys.get("challenge", {}), ("text", "order")),
    ):
        for name in names:
            section.pop(name, None)
    return hashlib.sha256(json.dumps(keys, sort_keys=True).encode()).hexdigest()[:16]


def is_another_map(before: Sequence[str], now: Sequence[str]) -> bool:
    """Whether more has changed than has stayed. A resized map may have moved by half the change."""
    old, new = _drawn_cells(before), _drawn_cells(now)
    widths = [len(rows[0]) if rows else 0 for rows in (before, now)]
    dx, dy = (widths[1] - widths[0]) // 2, (len(now) - len(before)) // 2
    kept = max(len(old & new), len({(x + dx, y + dy, sign) for x, y, sign in old} & new))
    return len(old) + len(new) - 2 * kept > max(kept, _SMALL_EDIT)


def _drawn_cells(rows: Sequence[str]) -> set[tuple[int, int, str]]:
    """Without the edge, where many maps have the same border."""
    inner = ((x, y, sign) for y, row in enumerate(rows[1:-1]) for x, sign in enumerate(row[1:-1]))
    return {cell for cell in inner if cell[2] != FLOOR}


def _is_shipped_folder(folder: Path) -> bool:
    return os.path.realpath(folder) == os.path.realpath(shipped_folder())
