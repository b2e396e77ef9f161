"""Scores every command that a player could give now, and picks the best.

Scores are in cells of paint. A command earns what it paints, the value of any kill, and a share of
what the next two steps could paint. It pays for the time that it takes, and for the risk of being
where an attack lands. `loops` adds the worth of enclosing, and `hill` says where paint counts.
Random noise, larger at the lower levels, is added to each score.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from operator import add
from typing import NamedTuple

from game.bots.paint.gains import about_to_be_painted, gains_of
from game.bots.paint.hill import HillSense
from game.bots.paint.loop_search import LoopSearch
from game.bots.paint.loops import Loops
from game.bots.paint.pace import Pace, ticks_to_leave
from game.bots.paint.paths import DEADLY, Paths
from game.bots.paint.sight import Rival, Sight, cells_reached
from game.bots.paint.skill import Skill
from game.sim.arena import FLOOR
from game.sim.dice import Dice
from game.sim.frame import ACTION, IDLE
from game.sim.grid import Cell, distance
from game.sim.paint.abilities import STRIKING
from game.sim.paint.board import Board
from game.sim.paint.team import Character, side_of
from game.sim.ticks import at_least_a_tick

BOTH = 0b11
"""A selection has a bit for each character. Switching goes through 0b01, 0b10 and this."""
SWITCH_TICKS = 2
"""A press of switch and its release."""

_LIFE_VALUE, _LAST_LIFE_VALUE = 14, 60
_STEP_COST = 1.8
"""The cost of the time that one step takes."""
_MARKED_CELL_COST = 3
"""The cost of being on a marked cell, with time left to leave it."""
_APPROACH_VALUE = 0.7
"""The worth of a step towards distant paint."""
_HILL_APPROACH_VALUE = 1.5
_HILL_WARINESS = 0.2
"""The share of its wariness that a bot keeps, since avoiding a striker gives up the hill."""
_WAIT_PENALTY = 0.7
"""What each wait in a row adds to the cost of the next, so that no stand-off lasts."""
_MATE_SPACING = 3
"""The distance that a bot tries to keep from its team-mate."""
_CROWDING_COST = 0.4
"""The cost of each cell by which a step ends nearer than that."""
_SEARCH_LIMIT = 250


class Command(NamedTuple):
    """A selection of characters, and the keys to press once it is made."""

    selection: int
    keys: int
    risky: bool = False
    """The same keys would kill a character if the wrong one were selected."""

    def presses(self, selection: int) -> int:
        """How often switch must be pressed first."""
        return (self.selection - selection) % BOTH

    def switches_first(self, selection: int) -> bool:
        """Whether switch needs a press of its own before the keys."""
        return self.presses(selection) + self.risky > 1


class Part(NamedTuple):
    """One character's share of a command."""

    worth: float
    end: int
    ticks: int = 0
    acts: bool = False
    repels: bool = False
    """It strikes at an opponent, who has no time to strike back."""


def selection_of(characters: list[Character]) -> int:
    return sum(1 << one.who for one in characters)


class Plan:
    """The scoring of commands for one position. Make a new one for each decision."""

    def __init__(
        self,
        board: Board,
        paths: Paths,
        seat: int,
        skill: Skill,
        hill: HillSense | None = None,
        search: LoopSearch | None = None,
    ) -> None:
        self.board, self.paths, self.skill = board, paths, skill
        self.sight = Sight(board, paths, seat, skill.reaction)
        self.mine = [one for one in board.led_by(seat) if one.alive]
        self._selected = selection_of(board.selected_by(seat))
        self._starts = [board.arena.index(one.at) for one in self.mine]
        self._side = side = side_of(seat)
        self._goal = (
            hill.goal(board, board.hill, self.mine, self.sight) if hill and board.hill else None
        )
        """The site of the hill that it plays for."""
        self._gains = self._gains_of(side)
        self._mates = [one for one in board.teams[side].living() if one not in self.mine]
        """The character that another player leads, where four play."""
        if board.partners:
            for spot in paths.spots(about_to_be_painted(board, side, self._mates)):
                self._gains[spot] = 0
        self._search = search
        self._step, self._pace = board.step_ticks, self.sight.pace
        self._rivals_pace = Pace(board, paths, 1 - side)
        self._held = paths.spots(one.holds for one in board.rivals_of(seat).living() + self._mates)
        self._possible_attacks, self._possible_snares = self.sight.openings()
        self._gains_cache: dict[int, list[float]] = {}

    def best(self, dice: Dice, failed: Command | None, waits: int) -> Command:
        """The command to give, which may be to wait. It is not the one that has just failed."""
        threatened = self.sight.marked or self._possible_attacks or self._possible_snares
        soon = self.board.tick + SWITCH_TICKS
        may_die_soon = any(threat.lands_at <= soon for threat in self.sight.marked) or any(
            threat.lands_at <= soon + self.skill.reaction for threat in self._possible_attacks
        )
        choice, most = Command(self._selected, IDLE), float("-inf")
        for command, parts in self._options():
            # A death selects the other character, which a late input would then steer.
            if command == failed or (may_die_soon and command.risky):
                continue
            delay = SWITCH_TICKS * max(0, command.presses(self._selected) - 1 + command.risky)
            first, last = parts[0], parts[-1]
            busy = max(first.ticks, last.ticks)
            worth = first.worth + (last.worth if len(parts) > 1 else 0)
            worth += self.skill.lookahead * self._follow_up_value(first.end, last.end)
            worth -= self._crowding(first.end) if self._mates else 0
            if self._loops:
                worth += self._loops.command_value(command.selection, command.keys)
            charged = self._ticks_charged(command, busy, min(first.ticks, last.ticks))
            worth -= _STEP_COST * (delay + charged) / self._step
            worth -= 0 if command.keys else _WAIT_PENALTY * waits
            if worth + self.skill.noise > most:
                worth += self.skill.noise * dice.below(256) / 256
                worth -= self._risk(parts, delay, busy) if threatened else 0
                if worth > most:
                    choice, most = command, worth
        return choice

    def step_values(self, one: Character, start: int, ends: list[int]) -> list[float]:
        """What a step to each of these spots is worth: its paint, or else the way to some."""
        if max(self._two_step_gains(start)) > 0:
            return [self._gains[end] for end in ends]
        lead = self._way_to_paint(start)
        if not self._goal:
            return [_APPROACH_VALUE if lead in (end, None) else -_APPROACH_VALUE for end in ends]
        if lead is not None:
            return [_HILL_APPROACH_VALUE * (1 if end == lead else -1) for end in ends]
        gap = self._goal.steps_from
        nearer = (0 if end == DEADLY else gap(start) - gap(end) for end in ends)
        return [_HILL_APPROACH_VALUE * max(-1, min(1, steps)) for steps in nearer]

    @cached_property
    def _loops(self) -> Loops | None:
        if not self._search:
            return None
        gains = self._gains, self._gains_of(1 - self._side)
        return Loops(self.board, self._search, self.mine, self.sight, gains)

    def _gains_of(self, side: int) -> bytearray:
        return gains_of(self.board, side, self._goal.spots if self._goal else ())

    def _way_to_paint(self, start: int) -> int | None:
        """The first spot on the quickest way to a cell that is worth painting, if one is near."""
        barred = self.sight.snares + self._held
        if self._pace.is_even:
            ways = self.paths.spread(start, barred)
        else:
            onto, pause = self._pace.onto, self.skill.pause
            ways = self.paths.quickest(start, barred, lambda spot: onto(spot) + pause)
        nearby = islice(ways, _SEARCH_LIMIT)
        return next((first for spot, first in nearby if self._gains[spot]), None)

    def _ticks_charged(self, command: Command, busy: int, quickest: int) -> int:
        """Any step costs at least the usual time, or pacing on quick paint would beat painting.

        A slow one costs more only where it holds up a character who could have gone alone.
        """
        if command.keys & ACTION:
            return busy
        if not busy:
            return self._step + SWITCH_TICKS
        return max(busy, self._step) if 0 < quickest < busy else self._step

    def _crowding(self, spot: int) -> float:
        """The cost of being so near the team-mate that both want one cell, or die of one attack."""
        gaps = (distance(self.paths.cell(spot), mate.holds) for mate in self._mates)
        return _CROWDING_COST * sum(max(0, _MATE_SPACING - gap) for gap in gaps)

    def _options(self) -> Iterator[tuple[Command, list[Part]]]:
        """Each command that does something and walks nobody to its death, with its parts."""
        starts = self._starts
        staying = [Part(0, start) for start in starts]
        yield Command(self._selected, IDLE), staying
        steps = list(map(self._steps, self.mine, starts))
        uses = list(map(self._ability_uses, self.mine, starts))
        for number, way in enumerate(self.paths.ways):
            walks = [parts[number] for parts in steps]
            risky = walks[0].end == DEADLY or walks[-1].end == DEADLY
            for place, walk in enumerate(walks):
                if walk.end != DEADLY and walk.end not in starts:
                    parts = staying.copy()
                    parts[place] = walk
                    yield Command(1 << self.mine[place].who, way, risky), parts
            if walks[0].end != walks[-1].end and not risky and walks != staying:
                yield Command(BOTH, way), walks
            if any(uses):
                acts = [
                    parts[number] if parts else stay
                    for parts, stay in zip(uses, staying, strict=True)
                ]
                yield from self._ways_to_act(way | ACTION, acts, staying)

    def _ways_to_act(
        self, keys: int, acts: list[Part], staying: list[Part]
    ) -> Iterator[tuple[Command, list[Part]]]:
        for place, act in enumerate(acts):
            if act.worth > 0:
                parts = staying.copy()
                parts[place] = act
                yield Command(1 << self.mine[place].who, keys), parts
        if len(acts) > 1 and acts[0].worth + acts[1].worth > 0:
            yield Command(BOTH, keys), acts

    def _steps(self, one: Character, start: int) -> list[Part]:
        ends = [
            DEADLY if end in self.sight.snares else start if end in self._held else end
            for end in self.paths[start]
        ]
        values = self.step_values(one, start, ends)
        if self._loops:
            values = list(map(add, values, self._loops.spoiling_values(one.at)))
        return [
            Part(0, start) if end == start else Part(worth, end, self._pace.onto(end))
            for end, worth in zip(ends, values, strict=True)
        ]

    def _ability_uses(self, one: Character, start: int) -> list[Part]:
        """What the ability would do in each direction. Empty during its cooldown."""
        board, talent = self.board, self.board.talent(one)
        if board.tick < one.ready_at:
            return []
        wind_up = at_least_a_tick(talent.seconds)
        near = any(distance(one.at, rival.cell) <= talent.reach + 1 for rival in self.sight.rivals)
        if talent.ability in STRIKING and not near:
            return [Part(-_STEP_COST, start, wind_up, acts=True)] * len(self.paths.ways)
        parts = []
        for way in self.paths.ways:
            cells = cells_reached(board, one, one.at, way)
            worth = self._attack_value(one, cells, board.tick + wind_up - 1) if near else 0
            spots = [board.arena.index(cell) for cell in cells if board.arena.at(cell) == FLOOR]
            repels = talent.ability in STRIKING and worth > 0
            if talent.ability not in STRIKING:
                worth += sum(self._gains[spot] for spot in spots)
                worth += self._loops.closing_value(cells) if self._loops else 0
            end = spots[-1] if spots and talent.ability == "dash" else start
            # Charge for the cooldown, so that it is not spent on a tiny gain.
            parts.append(Part(worth - _APPROACH_VALUE, end, wind_up, acts=True, repels=repels))
        return parts

    def _attack_value(self, one: Character, cells: list[Cell], acts_at: int) -> float:
        """The worth of the kills that an ability is sure of, and of forcing opponents to dodge."""
        talent, sight = self.board.talent(one), self.sight
        kill = self.skill.aggression * (_LIFE_VALUE if len(sight.rivals) > 1 else _LAST_LIFE_VALUE)
        lands_at = acts_at + (talent.fuse_ticks if talent.ability == "bomb" else 0)
        value = 0.0
        for rival in sight.rivals:
            if rival.cell not in cells or talent.ability in ("splash", "dash"):
                continue
            if talent.ability == "snare":
                value += kill if rival.stepping and lands_at < sight.free_from(rival) - 1 else 0
            elif lands_at >= rival.character.shield_until:
                value += kill if lands_at < self._gone_at(rival) else _STEP_COST
        return value

    def _gone_at(self, rival: Rival) -> int:
        """The first tick in which an opponent could be off its cell."""
        steps = map(self._rivals_pace.away_from, self.paths.spots([rival.cell]))
        return self.sight.free_from(rival) + ticks_to_leave(min(steps, default=self._step))

    def _two_step_gains(self, spot: int) -> list[float]:
        """What two steps from here could paint, for each way that the first may take."""
        if spot not in self._gains_cache:
            gains, paths = self._gains, self.paths
            by_direction = self._gains_cache.setdefault(spot, [])
            for end in paths[spot]:
                if end in (DEADLY, spot):
                    by_direction.append(-_LIFE_VALUE if end == DEADLY else 0)
                    continue
                further = 0
                for beyond in paths[end]:
                    if gains[beyond] > further and beyond not in (DEADLY, spot, end):
                        further = gains[beyond]
                by_direction.append(gains[end] + further / 2)
        return self._gains_cache[spot]

    def _follow_up_value(self, first: int, second: int) -> float:
        """The best that can follow from these spots, for either character or for both together."""
        if first == second:
            return max(self._two_step_gains(first))
        one, other = self._two_step_gains(first), self._two_step_gains(second)
        best: float = max(*one, *other, *map(add, one, other))
        return best

    def _risk(self, parts: list[Part], delay: int, busy: int) -> float:
        """What a command risks, from the marked cells and from what could yet be started."""
        begins = self.board.tick + delay
        free_at = begins + max(busy, SWITCH_TICKS) + self.skill.pause
        life = _LIFE_VALUE if len(parts) > 1 or self._mates else _LAST_LIFE_VALUE
        wariness = self.skill.wariness * (_HILL_WARINESS if self._goal else 1)
        risk = 0.0
        for one, start, part in zip(self.mine, self._starts, parts, strict=True):
            leaves_in = ticks_to_leave(part.ticks or self._step)
            moved_at = begins + (part.ticks - 1 if part.acts else leaves_in)
            escapes_at = free_at + ticks_to_leave(self._pace.away_from(part.end))
            shield_until = 0 if part.acts else one.shield_until
            for spots, lands_at in self.sight.marked:
                # A tick to spare, in case the input is late.
                if lands_at <= moved_at and start in spots and lands_at >= shield_until:
                    risk += life * (2 if lands_at < moved_at or part.end in spots else 1)
                elif lands_at >= max(moved_at, shield_until) and part.end in spots:
                    risk += 2 * life if lands_at <= escapes_at else _MARKED_CELL_COST
            for spots, lands_at in () if part.repels else self._possible_attacks:
                if part.end in spots and max(lands_at, shield_until) <= escapes_at:
                    risk += life * wariness
                elif part.end in spots:
                    risk += _MARKED_CELL_COST * wariness
            for spots, lands_at in self._possible_snares:
                walks = part.end != start and not part.acts
                if walks and part.end in spots and lands_at < begins + part.ticks - 1:
                    risk += life * wariness
        return risk
