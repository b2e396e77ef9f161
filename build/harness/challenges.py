"""Playing challenges with no window, with keys that change no faster than a person's."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.bots import make_bot
from game.bots.controller import BotController
from game.files.replays.replay import Label, ReplayWriter
from game.sim.challenge.attempt import stars
from game.sim.challenge.starting import start_challenge
from game.sim.frame import IDLE, Frame
from game.sim.games import Match, Rules
from game.sim.series import Series
from game.sim.snapshot import checksum
from game.sim.ticks import ticks
from project import ROOT

REPLAYS = ROOT / "tests" / "challenges"
"""Where each shipped challenge has a three-star replay of its own name."""
LEAST_HOLD = 3
"""Ticks for which keys stay as they are: at most about seven changes a second."""
FIRST_PRESS = ticks(0.5)
"""No key goes down before this tick of play."""
_LONGEST = ticks(300)

Policy = Callable[[Match], int]
"""What a player would press in the coming tick. It is asked in every tick from FIRST_PRESS on."""


class Hands:
    """Slows a policy down. A press that it wants while the keys are still held is lost."""

    def __init__(self, policy: Policy) -> None:
        self._policy, self._held, self._free_at = policy, IDLE, 0

    def are_free(self, match: Match) -> bool:
        return match.tick >= self._free_at

    def press(self, match: Match) -> int:
        if match.tick < FIRST_PRESS:
            return IDLE
        wanted = self._policy(match)
        if wanted != self._held and self.are_free(match):
            self._held, self._free_at = wanted, match.tick + LEAST_HOLD
        return self._held


class Run(NamedTuple):
    series: Series
    """At its end."""
    frames: list[Frame]

    @property
    def stars(self) -> int:
        challenge, attempt = self.series.rules.challenge, self.series.attempt
        return stars(challenge, attempt, self.series.match.result) if challenge and attempt else 0


def shipped() -> list[Path]:
    return sorted((ROOT / "config" / "challenges").glob("*.yaml"))


def scripted(presses: Iterable[tuple[int, int]]) -> Policy:
    """Pairs of an input and for how many ticks it is held. After the last, nothing is."""
    inputs = (held for held, count in presses for _ in range(count))
    return lambda match: next(inputs, IDLE)


def as_bot(mode: str, level: str, seed: int, seat: int = 0) -> Policy:
    return make_bot(mode, level, seat, seed).press


def play(rules: Rules, *policies: Policy) -> Run:
    """One try, with a policy for each person."""
    return play_out(start(rules, len(policies)), *(Hands(policy).press for policy in policies))


def play_out(series: Series, *policies: Policy) -> Run:
    """Play a challenge that has been started. The policies are not slowed down."""
    assert series.attempt
    people, bots = dict(zip(series.attempt.people, policies, strict=True)), BotController()
    frames: list[Frame] = []
    while not series.match.result and series.match.tick < _LONGEST:
        seats = range(len(series.seats))
        inputs = bytes(people[seat](series.match) if seat in people else IDLE for seat in seats)
        frames.append(bots.fill_in(series, Frame(inputs)))
        series.step(frames[-1])
    return Run(series, frames)


def save(rules: Rules, run: Run, path: Path) -> None:
    """Write a run as a replay that starts before its first tick."""
    assert run.series.attempt
    first = start(rules, len(run.series.attempt.people))
    names: Sequence[str] = [seat.name for _, seat in first.seated()]
    with path.open("wb") as file:
        label = Label(path.name, 0, rules.mode, rules.name, tuple(names))
        ReplayWriter(file, label, first).add(run.frames, checksum(run.series))


def start(rules: Rules, people: int) -> Series:
    return start_challenge(rules, ["Player 1", "Player 2"][:people])
