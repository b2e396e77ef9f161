"""A player of Paint challenges: the game's bot, which values the cells that the goal names."""

from collections.abc import Iterator

from game.bots.paint.paths import DEADLY
from game.bots.paint.plan import Command, Part, Plan
from game.bots.paint.player import PaintBot
from game.bots.paint.sight import cells_reached
from game.bots.paint.skill import EASY, HARD, NORMAL
from game.sim.challenge.attempt import Attempt
from game.sim.challenge.keys import Challenge
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE
from game.sim.grid import DIRECTIONS, Cell
from game.sim.paint.challenge_keys import PaintChallenge
from game.sim.paint.match import PaintMatch
from game.sim.paint.team import Character
from harness.challenges import Hands, Policy

_SKILLS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
_GOAL_VALUE = 3
"""The worth of a cell that the goal names, in cells of paint."""
_APPROACH_VALUE = 1.5
_HUNT_FACTOR = 5


def player(level: str, seed: int, challenge: Challenge, attempt: Attempt) -> Policy:
    skill = _SKILLS[level]
    if challenge.goal == "kills":
        skill = skill._replace(aggression=1)
    if (
        isinstance(challenge, PaintChallenge)
        and challenge.rival
        and challenge.rival.level == "still"
    ):
        skill = skill._replace(wariness=0)

    class GoalPlan(_GoalPlan):
        def best(self, dice: Dice, failed: Command | None, waits: int) -> Command:
            self.aim_at(challenge, attempt)
            return super().best(dice, failed, waits)

    bot = PaintBot(skill, attempt.people[0], seed)
    bot.plan = GoalPlan

    def press(match: PaintMatch) -> int:
        # It decides only when its press will be made, or it would switch to the wrong character.
        return bot.press(match) if hands.are_free(match) or match.is_busy(bot.seat) else IDLE

    hands = Hands(press)  # type: ignore[arg-type]
    return hands.press


class _GoalPlan(Plan):
    def aim_at(self, challenge: Challenge, attempt: Attempt) -> None:
        self._limits, self._attempt = challenge.limits, attempt
        self._barred: set[int] = set()
        """Where its paint must not go."""
        self._is_hunt = is_hunt = challenge.goal == "kills"
        self._has_cells = challenge.goal in ("reach", "shape", "kills")
        self._is_thrifty = challenge.goal == "shape" and challenge.limits.shots is not None
        """Whether it uses an ability only from the best cell for it."""
        if not self._has_cells:
            return
        cells = [cell for cell in challenge.cells if cell not in attempt.done]
        if challenge.goal == "shape" and challenge.limits.stray is not None:
            ground = self.paths.spots(self.board.arena.ground)
            if attempt.stray >= challenge.limits.stray:
                self._barred = {spot for spot in ground if self._gains[spot]}
                self._barred -= set(self.paths.spots(cells))
        self._gains = bytearray(len(self._gains))
        for spot in self.paths.spots(self._firing_cells() if is_hunt else cells):
            self._gains[spot] = 1 if is_hunt else _GOAL_VALUE
        self._abilities_count = challenge.goal != "reach"

    def _firing_cells(self) -> list[Cell]:
        """The cells from which one of its abilities would reach a rival."""
        board = self.board
        return [
            cell
            for one in self.mine
            if board.talent(one).ability not in ("splash", "dash")
            for rival in self.sight.rivals
            for way in DIRECTIONS
            for cell in cells_reached(board, one, rival.cell, way)
        ]

    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        if not self._has_cells:
            return super().step_values(one, start, ends)
        barred = {*self.sight.snares, *self._held, *self._barred}
        ways = [*self.paths.quickest(start, barred, self._pace.onto)]
        lead = next((first for spot, first in ways if self._gains[spot]), None)
        if lead is None and self._abilities_count:
            ways.insert(0, (start, start))
            lead = max(ways, key=lambda way: self._best_use(one, way[0]))[1]
        return [
            0 if end == DEADLY else self._gains[end] + _APPROACH_VALUE * (1 if end == lead else -1)
            for end in ends
        ]

    def _best_use(self, one: Character, spot: int) -> int:
        """The most that its ability could gain from there."""
        uses = (cells_reached(self.board, one, self.paths.cell(spot), way) for way in DIRECTIONS)
        return max(sum(self._gains[end] for end in self.paths.spots(cells)) for cells in uses)

    def _attack_value(self, one: Character, cells: list[Cell], acts_at: int) -> float:
        """In a hunt, an attack that could be dodged is still worth more than a step."""
        return super()._attack_value(one, cells, acts_at) * (_HUNT_FACTOR if self._is_hunt else 1)

    def _ability_uses(self, one: Character, start: int) -> list[Part]:
        parts, board = super()._ability_uses(one, start), self.board
        if self._has_cells and not self._abilities_count:
            parts = [part if part.repels else part._replace(worth=0) for part in parts]
        elif self._is_thrifty and parts:
            spots = (start, *(spot for spot, _ in self.paths.spread(start, self._held)))
            if self._best_use(one, start) < max(self._best_use(one, spot) for spot in spots):
                return []
        return [
            part
            if self._barred.isdisjoint(self.paths.spots(cells_reached(board, one, one.at, way)))
            else part._replace(worth=float("-inf"))
            for part, way in zip(parts, self.paths.ways, strict=False)
        ]

    def _options(self) -> Iterator[tuple[Command, list[Part]]]:
        """Only those that keep within the challenge's limits."""
        for command, parts in super()._options():
            counted = "shots" if command.keys & ACTION else "steps"
            most, used = getattr(self._limits, counted), getattr(self._attempt, counted)
            is_spent = most is not None and used + command.selection.bit_count() > most
            if not command.keys or not (is_spent or any(p.end in self._barred for p in parts)):
                yield command, parts
