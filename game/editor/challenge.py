"""Making a challenge of the map in the editor."""

from pathlib import Path

import msgspec

from game.editor.document import MapDocument, tidy_line, tidy_name, unwritable
from game.editor.faults import find_faults
from game.files.keeping import save_challenge
from game.files.problems import file_error
from game.files.rules.challenges import own_folder
from game.sim.games import GAMES, Rules
from game.sim.interface import Data, renamed, with_keys, without_challenge
from game.text import message

USUAL_SECONDS = 60
LONGEST_TEXT = 160
_NO_CHALLENGES = message("This game has no challenges.")


def goals(document: MapDocument) -> dict[str, str]:
    """The goals on offer. Each has what must be drawn before it can be chosen, or else nothing."""
    return {goal: one if isinstance(one, str) else "" for goal, one in _templates(document).items()}


def as_challenge(
    document: MapDocument, goal: str, name: str = "", text: str = "", seconds: float = USUAL_SECONDS
) -> Rules:
    """`seconds` is the time allowed, or to survive. Raises FileError."""
    name = tidy_name(name or document.rules.name)
    templates = _templates(document)
    template = templates.get(goal) or next(iter(templates.values()), _NO_CHALLENGES)
    if isinstance(template, str):
        raise file_error(Path(name), template)
    if goal not in templates:
        raise file_error(Path(name), message("there is no goal {goal}", goal=goal))
    plain = without_challenge(document.rules_with_map())
    rules = with_keys(renamed(plain, name), "round", time_limit_seconds=float(seconds))
    keys = template | _stars(rules, goal) | {"goal": goal, "text": tidy_line(text, LONGEST_TEXT)}
    return msgspec.convert(msgspec.to_builtins(rules) | {"challenge": keys}, type(rules))


def save_as_challenge(
    document: MapDocument, goal: str, name: str = "", text: str = "", seconds: float = USUAL_SECONDS
) -> Path:
    """Write a new file among the player's challenges. Raises FileError."""
    rules = as_challenge(document, goal, name, text, seconds)
    try:
        return save_challenge(rules)
    except OSError as error:
        raise unwritable(own_folder(), error) from None


def _templates(document: MapDocument) -> dict[str, Data | str]:
    rules = without_challenge(document.rules_with_map())
    if not (referee := GAMES[rules.mode].referee):
        return {}
    for fault in find_faults(rules, document.drawing.rows()):
        if fault.blocks_play:
            return {"win": fault.text}
    return referee.drafts(rules)


def _stars(rules: Rules, goal: str) -> Data:
    """First conditions for the stars, which the player can tune in the file."""
    referee, seconds = GAMES[rules.mode].referee, rules.round.time_limit_seconds
    if referee and goal in referee.goals_that_take_all_the_time:
        return {"two_stars": {"wounds": 1}, "three_stars": {"wounds": 0}}
    return {"two_stars": {"seconds": max(1, seconds * 2 // 3)}, "three_stars": {"wounds": 0}}
