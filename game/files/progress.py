"""The stars and the best run of each challenge, and which challenges are open.

Saving changes `progress.json` as it is at that moment, under a lock. Unknown keys are kept.
A spare copy is used in place of a file that is missing, and for a file or an entry that is damaged.
"""

import json
import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from game.files.places import home
from game.files.progress_format import (
    PLAYER_COUNTS,
    VERSION,
    Entry,
    Json,
    Run,
    empty,
    entry_in,
    entry_key,
    merge,
    merge_version_1,
    parse,
    place_of,
    stars_in,
    update,
    upgraded,
)
from game.files.replays.replay import SUFFIX
from game.files.rules.challenges import (
    ChallengeFile,
    fingerprint,
    is_another_map,
    own_challenges,
    shipped_folder,
)
from game.files.rules.folder import rules_files
from game.files.saving import locked_if_possible, save_whole
from game.sim.challenge.keys import Star
from game.sim.series import Series
from game.sim.ticks import in_seconds
from game.text import cause_of, message

OPEN_AHEAD = 3
"""How many unfinished challenges of a game are open."""

_COUNTS = tuple(key for key in Star.__struct_fields__ if key != "seconds")


class Best(NamedTuple):
    """The best run that reached the goal."""

    stars: int
    seconds: float
    counts: dict[str, int]
    """By the keys of a star, such as `shots`."""
    replay: Path | None
    is_outdated: bool
    """Whether the challenge has changed since. The next run that reaches the goal replaces it."""
    speed: int = 100
    """The lowest game speed during it, in percent."""


def best_folder() -> Path:
    """Where the replays of best runs are. Nothing prunes it."""
    return home() / "best-runs"


class Progress:
    """What was on disk at `load`, or at the latest `record`."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._data = empty()
        self._path = home() / "progress.json"
        self._failure: OSError | None = None
        self._is_damaged = False

    @classmethod
    def load(cls, seen: Sequence[ChallengeFile] | None = None) -> Self:
        """It raises nothing, and restores a missing file from its spare.

        With `seen`, it also stores what those files now hold and which others have gone, so that
        stars follow a file through one rename or edit after another.
        """
        progress = cls()
        progress._read()
        if seen is not None and progress._entries and progress._follow(seen):
            warnings = progress.warnings
            with suppress(OSError), progress._changing():
                progress._follow(seen)
                progress._write()
            progress.warnings = warnings
        return progress

    def note_edit(self, path: Path) -> None:
        """The editor has saved this file, so it keeps its stars however much has changed."""
        if place_of(path) in self._data["maps"]:
            with suppress(OSError), self._changing():
                self._data["maps"].pop(place_of(path), None)
                self._write()

    def best(self, file: ChallengeFile, people: int = 1) -> Best | None:
        if not (entry := entry_in(self._entries.get(entry_key(self._known_as(file), people)))):
            return None
        run, replay = entry.best, None
        with suppress(OSError):
            if run.replay and (best_folder() / run.replay).is_file():
                replay = best_folder() / run.replay
        is_outdated = not file.rules or run.rules != fingerprint(file.rules)
        return Best(run.stars, in_seconds(run.ticks), run.counts, replay, is_outdated, run.speed)

    def stars(self, file: ChallengeFile) -> int:
        """The most ever earned, alone or together."""
        return self._stars_of(self._known_as(file))

    def total_stars(self) -> int:
        """Of the challenges that come with the game. It reads none of their files."""
        return sum(self._stars_of(path.stem) for path in rules_files(shipped_folder()))

    def is_open(self, file: ChallengeFile, all_files: Sequence[ChallengeFile]) -> bool:
        return not self.wins_to_open(file, all_files)

    def wins_to_open(self, file: ChallengeFile, all_files: Sequence[ChallengeFile]) -> int:
        """How many more challenges of its game must be finished first."""
        if file.is_own or not file.rules or self.stars(file):
            return 0
        unfinished = [
            one.key
            for one in all_files
            if one.rules and one.mode == file.mode and not (one.is_own or self.stars(one))
        ]
        before = unfinished.index(file.key) if file.key in unfinished else 0
        return max(0, before + 1 - OPEN_AHEAD)

    def record(
        self, file: ChallengeFile, series: Series, replay_path: Path | None, speed: int = 100
    ) -> bool:
        """Store a run and a copy of its replay, if it is a new best. Raises OSError."""
        if not (run := _run_of(file, series, speed)):
            return False
        assert series.attempt
        key = entry_key(file.key, len(series.attempt.people))
        home().mkdir(parents=True, exist_ok=True)
        with self._changing():
            self._follow([file])
            stored = self._entries.get(key)
            old = entry_in(stored)
            if old and old.best.rules == run.rules and old.best.rank >= run.rank:
                return False
            run = msgspec.structs.replace(run, replay=_keep_replay(file, replay_path))
            entry = Entry(max(run.stars, stars_in(stored)), run)
            update(self._entries, key, msgspec.to_builtins(entry))
            try:
                self._write()
            except OSError:
                _delete_replay(run)
                raise
            # An edited challenge shares its best run with its earlier form.
            others = filter(None, map(entry_in, self._entries.values()))
            if old and all(other.best.replay != old.best.replay for other in others):
                _delete_replay(old.best)
        return True

    @property
    def _entries(self) -> Json:
        entries: Json = self._data["challenges"]
        return entries

    @property
    def _files(self) -> dict[str, str]:
        files: dict[str, str] = self._data["files"]
        return files

    @cached_property
    def _own_keys(self) -> dict[str, str]:
        """What the files in the player's folder hold now, by place."""
        return {place_of(file.path): file.key for file in own_challenges()}

    def _stars_of(self, challenge: str) -> int:
        return max(stars_in(self._entries.get(entry_key(challenge, one))) for one in PLAYER_COUNTS)

    def _known_as(self, file: ChallengeFile) -> str:
        """The file's key, or the one that it had before an edit that is not stored yet."""
        key = file.key
        if not (file.is_own and file.has_file) or self._stars_of(key):
            return key
        before = self._files.get(place_of(file.path))
        if not before or (key and key in self._files.values()) or self._has_another_map(file):
            return key
        was_renamed = any(
            now == before and self._files.get(place) != before
            for place, now in self._own_keys.items()
        )
        return key if was_renamed else before

    def _has_another_map(self, file: ChallengeFile) -> bool:
        """False if no earlier map is stored to compare with."""
        before = self._data["maps"].get(place_of(file.path))
        if before is None or not file.rules:
            return False
        return is_another_map(before.split(), file.rules.arena.map or ())

    def _follow(self, files: Sequence[ChallengeFile]) -> bool:
        """Give edited files their stars, and note what each holds. Whether anything changed."""
        before = deepcopy(self._data)
        own = [(file, self._known_as(file)) for file in files if file.is_own and file.has_file]
        for file, known_as in own:
            if file.rules:
                self._files[place_of(file.path)] = file.key
                self._data["maps"][place_of(file.path)] = " ".join(file.rules.arena.map or ())
            if file.key and file.key != known_as:
                for people in PLAYER_COUNTS:
                    earlier = self._entries.get(entry_key(known_as, people))
                    merge(self._entries, entry_key(file.key, people), earlier)
        for place in list(filter(_has_gone, self._files)):
            del self._files[place]
            self._data["maps"].pop(place, None)
        return bool(self._data != before)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Take the lock, and read the file again. Raises OSError."""
        with locked_if_possible(home() / "progress.lock"):
            self._read()
            if self._failure:
                raise self._failure
            yield

    def _read(self) -> None:
        self.warnings, self._failure = [], None
        main, side = home() / "progress.json", home() / f"progress-{VERSION}.json"
        self._read_from(main)
        if self._data["version"] > VERSION:
            newer = self._entries
            self._read_from(side)
            self._data["version"] = VERSION
            for key, entry in newer.items():
                # Only the stars are taken, since the newer release may delete its runs' replays.
                merge(self._entries, key, {"stars": stars_in(entry)})
            text = message(
                "{main} is from a newer Gridbrawl, so new results go into {side}.",
                main=main.name,
                side=side.name,
            )
            self.warnings.append(text)
        with suppress(OSError, ValueError):
            # An earlier release writes there once it finds the main file too new.
            merge_version_1(self._data, parse(home() / "progress-1.json")["challenges"])

    def _read_from(self, path: Path) -> None:
        self._path, self._is_damaged = path, False
        self._restore_if_missing()
        spare = empty()
        with suppress(OSError, ValueError):
            spare = parse(_spare_of(path))
        self._data = spare
        try:
            self._data = parse(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._failure = error
            text = message("{file} cannot be read ({why}).", file=path.name, why=cause_of(error))
            self.warnings.append(text)
        except ValueError:
            self._is_damaged = True
            self.warnings.append(
                message("{file} is damaged, so its spare copy is used.", file=path.name)
                if self._entries
                else message("{file} is damaged, so it is kept aside.", file=path.name)
            )
        for key, entry in self._entries.items():
            if not entry_in(entry) and entry_in(whole := spare["challenges"].get(key)):
                self._entries[key] = whole | {"stars": max(map(stars_in, (whole, entry)))}
        self._data = upgraded(self._data)

    def _restore_if_missing(self) -> None:
        """It needs no lock, since it never replaces a file."""
        path, spare = self._path, _spare_of(self._path)
        if not os.path.lexists(path):
            with suppress(OSError):
                save_whole(path, spare.read_bytes(), replace=False, like=spare)
                text = message(
                    "{file} was missing, and is restored from {spare}.",
                    file=path.name,
                    spare=spare.name,
                )
                self.warnings.append(text)

    def _write(self) -> None:
        path, text = self._path, json.dumps(self._data, indent=1) + "\n"
        if self._is_damaged:
            aside = path.with_suffix(f".damaged-{secrets.token_hex(3)}.json")
            save_whole(aside, path.read_bytes(), replace=False, like=path)
        save_whole(path, text)
        with suppress(OSError):
            save_whole(_spare_of(path), text, like=path)


def _spare_of(path: Path) -> Path:
    return path.with_suffix(".spare.json")


def _has_gone(place: str) -> bool:
    """Only in the player's folder: another may be on a drive that is absent or slow to answer."""
    return not (Path(place).is_absolute() or os.path.lexists(home() / place))


def _run_of(file: ChallengeFile, series: Series, speed: int) -> Run | None:
    if not (file.rules and (attempt := series.attempt) and series.stars):
        return None
    counts = {key: getattr(attempt, key) for key in _COUNTS}
    return Run(fingerprint(file.rules), series.stars, attempt.ticks, counts, speed=speed)


def _keep_replay(file: ChallengeFile, source: Path | None) -> str | None:
    """The copy's name. None if it cannot be made, which must not cost the stars."""
    stem = "".join(sign if sign.isascii() and sign.isalnum() else "-" for sign in file.name[:40])
    name = f"{stem}_{secrets.token_hex(3)}{SUFFIX}"
    with suppress(OSError):
        if source:
            best_folder().mkdir(exist_ok=True)
            save_whole(best_folder() / name, source.read_bytes(), replace=False)
            return name
    return None


def _delete_replay(run: Run) -> None:
    with suppress(OSError):
        if run.replay:
            (best_folder() / run.replay).unlink()
