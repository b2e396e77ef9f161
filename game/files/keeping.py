"""Keeping rules in the player's folder: never over a file, and never twice."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.files.places import config_folder
from game.files.problems import FileError
from game.files.progress import Progress
from game.files.reading.plain_text import read_bytes
from game.files.rules.challenges import own_folder, shipped_folder
from game.files.rules.folder import rules_files, uncopied_presets
from game.files.rules.loading import load_rules
from game.files.rules.presets import create_named, create_preset
from game.files.rules.writer import file_text
from game.sim.games import Rules


class Kept(NamedTuple):
    path: Path
    is_new: bool
    """False if the player had the file already."""


def keep_rules(rules: Rules, *, of_a_party: bool = False) -> Kept:
    """Raises OSError, or FileError for rules that no file may hold."""
    if path := file_with(rules, of_a_party=of_a_party):
        return Kept(path, is_new=False)
    text = file_text(rules)
    load_rules(Path(), data=text.encode())
    return Kept(create_file(rules, rules.name, text), is_new=True)


def keep_file(rules: Rules, stem: str, data: bytes) -> Kept:
    """Copy a file that holds these rules, comments and all. Raises OSError."""
    for path in _files_like(rules):
        with suppress(FileError):
            if read_bytes(path).splitlines() == data.splitlines():
                return Kept(path, is_new=False)
    return Kept(create_file(rules, stem, data), is_new=True)


def create_file(rules: Rules, name: str, text: str | bytes, hides: Path | None = None) -> Path:
    """Write a new challenge or preset, whichever the rules are. Raises OSError."""
    return create_challenge(name, text) if rules.challenge else create_preset(name, text, hides)


def save_challenge(rules: Rules) -> Path:
    """Write a new file in the player's folder, named after the rules. Raises OSError."""
    return create_challenge(rules.name, file_text(rules))


def create_challenge(name: str, text: str | bytes) -> Path:
    # Drop deleted files from the progress first, or a new file of such a name would get its stars.
    Progress.load(seen=[])
    taken = {path.stem.lower() for path in rules_files(own_folder())}
    return create_named(own_folder(), name, text, taken)


def file_with(rules: Rules, *, of_a_party: bool = False) -> Path | None:
    """One of the player's files, or the game's own, that holds these rules."""
    files = _files_like(rules)
    return next((path for path in files if holds(path, rules, of_a_party=of_a_party)), None)


def holds(path: Path, rules: Rules, *, of_a_party: bool = False) -> bool:
    """Whether the file's content alone, whatever the file is called, gives these rules.

    Rules `of_a_party` may have the changes that a party makes to every file's.
    """
    try:
        written = load_rules(path, data=read_bytes(path)).rules
    except FileError:
        return False
    played = written.for_a_party()
    return rules == written or (of_a_party and rules in (played, played.with_an_end()))


def _files_like(rules: Rules) -> Iterator[Path]:
    if rules.challenge:
        yield from (*rules_files(shipped_folder()), *rules_files(own_folder()))
    else:
        yield from (*rules_files(config_folder()), *uncopied_presets())
