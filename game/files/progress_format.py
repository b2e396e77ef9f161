"""What `progress.json` holds, and how an older version of it is upgraded.

`challenges` has an entry for each challenge, alone and together. One of the game's own is known
by its file's name, and any other by its fingerprint. `files` has the fingerprint that each of the
player's files had when it was last seen, and `maps` the map that it had. Those tell an
edit from another challenge that has taken the file's place.
"""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from game.files.places import home
from game.files.rules.challenges import (
    ChallengeFile,
    own_challenges,
    own_key,
)
from game.sim.challenge.attempt import MOST_STARS
from game.sim.ticks import Count

VERSION = 2
PLAYER_COUNTS = (1, 2)
"""The numbers of people whose results are kept apart."""

Json = dict[str, Any]
_Stars = Annotated[int, Meta(ge=1, le=MOST_STARS)]
_TOGETHER = "together:"
_OWN_IN_VERSION_1 = "own/"


class Run(msgspec.Struct, frozen=True):
    rules: str
    """The challenge's fingerprint at the time."""
    stars: _Stars
    ticks: Count
    counts: dict[str, int]
    replay: Annotated[str, Meta(pattern=r"^[^/\\:\x00]+\.replay$")] | None = None
    speed: Annotated[int, Meta(ge=1, le=100)] = 100
    """The lowest game speed during it, in percent."""

    @property
    def rank(self) -> tuple[int, ...]:
        """More stars, then full speed, then less time, and then the better counts."""
        more = (self.counts.get(key, 0) for key in ("kills", "collected", "cells"))
        fewer = (-self.counts.get(key, 0) for key in ("shots", "steps"))
        wounds = self.counts.get("wounds", 0)
        return (self.stars, self.speed == 100, -self.ticks, -wounds, *more, *fewer)


class Entry(msgspec.Struct, frozen=True):
    stars: _Stars
    """The most ever, in this form of the challenge or one that it was edited from."""
    best: Run


def empty() -> Json:
    return {"version": VERSION, "challenges": {}, "files": {}, "maps": {}}


def parse(path: Path) -> Json:
    """In the file's own version. Raises OSError, or ValueError if it is damaged."""
    try:
        data = json.loads(path.read_bytes())
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    match data:
        case {"version": int(), "challenges": dict()}:
            return {**data, "files": _texts(data, "files"), "maps": _texts(data, "maps")}
        case {"version": int(version)} if version > VERSION:
            return empty() | {"version": version}
    raise ValueError("it is not a file of progress")


def _texts(data: Json, name: str) -> dict[str, str]:
    """Without the values that are damaged."""
    stored = data[name] if isinstance(data.get(name), dict) else {}
    return {place: value for place, value in stored.items() if isinstance(value, str)}


def entry_key(challenge: str, people: int) -> str:
    return challenge if people == 1 else _TOGETHER + challenge


def place_of(path: Path) -> str:
    """A key of `files`. It is relative within the player's folder, which may be moved."""
    # Only the folder is resolved: a link counts as a file of its own, wherever it leads.
    real = Path(os.path.realpath(path.parent), path.name)
    top = os.path.realpath(home())
    return (real.relative_to(top) if real.is_relative_to(top) else real).as_posix()


def entry_in(stored: object) -> Entry | None:
    try:
        return msgspec.convert(stored, Entry)
    except (msgspec.ValidationError, UnicodeError):
        return None


def stars_in(stored: object) -> int:
    """An entry's stars, which count even if the rest of it is damaged."""
    match stored:
        case {"stars": int(earned)} if 0 < earned <= MOST_STARS:
            return int(earned)
    return 0


def update(entries: Json, key: str, fields: Json) -> None:
    stored = entries.get(key)
    entries[key] = (stored if isinstance(stored, dict) else {}) | fields


def merge(entries: Json, key: str, other: Any) -> None:
    """Take the other entry's stars if they are more, and its run if that is better."""
    ours, theirs = entry_in(entries.get(key)), entry_in(other)
    if theirs and (
        not ours or _preference(theirs.best, key, ours) > _preference(ours.best, key, ours)
    ):
        update(entries, key, other | {"stars": stars_in(entries.get(key))})
    if stars_in(other) > stars_in(entries.get(key)):
        update(entries, key, {"stars": stars_in(other)})


def _preference(run: Run, key: str, ours: Entry) -> tuple[bool, bool, tuple[int, ...]]:
    """A sort key: runs under the entry's own rules, then under our run's rules, then by rank."""
    return key.endswith(own_key(run.rules)), run.rules == ours.best.rules, run.rank


def merge_version_1(data: Json, entries: Json, files: Iterable[ChallengeFile] = ()) -> None:
    """Version 1 knew a player's challenge by its file's name alone.

    Its entry goes to the rules of its best run, and to those of `files` that have that name.
    """
    for key, stored in entries.items():
        people = 2 if key.startswith(_TOGETHER) else 1
        name = key.removeprefix(_TOGETHER)
        if not name.startswith(_OWN_IN_VERSION_1):
            merge(data["challenges"], key, stored)
            continue
        name = name.removeprefix(_OWN_IN_VERSION_1)
        run_key = own_key(entry.best.rules) if (entry := entry_in(stored)) else ""
        namesakes = {
            place_of(file.path): file.key or run_key for file in files if file.name == name
        }
        for challenge in filter(None, (run_key, *namesakes.values())):
            merge(data["challenges"], entry_key(challenge, people), stored)
        data["files"] |= namesakes


def upgraded(data: Json) -> Json:
    if data["version"] >= VERSION:
        return data
    old: Json = data["challenges"]
    own = [key for key in old if key.removeprefix(_TOGETHER).startswith(_OWN_IN_VERSION_1)]
    # The stars also stay under the old keys, where a release that writes version 1 reads them.
    kept = old | {key: {"stars": stars_in(old[key])} for key in own if entry_in(old[key])}
    data = data | {"version": VERSION, "challenges": kept}
    merge_version_1(data, {key: old[key] for key in own}, own_challenges() if own else ())
    return data
