"""Which challenge to offer next."""

from collections.abc import Sequence

from game.files.progress import Progress
from game.files.rules.challenges import ChallengeFile


def most_people(file: ChallengeFile) -> int:
    """0 for a file that cannot be played."""
    return file.rules.challenge.most_people if file.rules and file.rules.challenge else 0


def next_to_do(files: Sequence[ChallengeFile], progress: Progress) -> ChallengeFile | None:
    """The first open one of those that have the fewest stars."""
    return min(_open(files, files, progress), key=progress.stars, default=None)


def next_after(
    file: ChallengeFile, files: Sequence[ChallengeFile], progress: Progress, people: int
) -> ChallengeFile | None:
    """The next open one for this many people: of the same game, and then of the following."""
    place = next((index for index, one in enumerate(files) if _is_same(one, file)), None)
    if place is None:
        return None
    later = _open(files[place + 1 :], files, progress)
    earlier = [one for one in _open(files[:place], files, progress) if not progress.stars(one)]
    fitting = [one for one in later + earlier if most_people(one) >= people]
    return min(fitting, key=lambda one: one.mode != file.mode, default=None)


def _is_same(one: ChallengeFile, other: ChallengeFile) -> bool:
    return (one.name, one.key) == (other.name, other.key)


def _open(
    some: Sequence[ChallengeFile], files: Sequence[ChallengeFile], progress: Progress
) -> list[ChallengeFile]:
    return [one for one in some if one.rules and progress.is_open(one, files)]
