"""The bot behind all three levels: it shoots, takes cover while it reloads, and approaches."""

from game.bots.arrows.escape import is_doomed, step_or_shoot, way_out
from game.bots.arrows.lanes import clear_shot, exposure, trick_shot, way_to_cover
from game.bots.arrows.route import Route, floor_beside
from game.bots.arrows.sight import Rival, Sight
from game.bots.arrows.skill import Skill
from game.bots.arrows.team_mates import blocks_a_shot, endangers, open_rivals, strays, team_mates
from game.bots.bot import Bot
from game.sim.arrows.fighter import Fighter
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.rules import MAX_LIVES
from game.sim.frame import ACTION, IDLE, SECOND
from game.sim.grid import NONE, Cell, Direction, distance, neighbours, towards
from game.sim.ticks import ticks

_SEARCH_BUDGET = 400
"""Cells searched in a tick, shared out among the fighters."""
_NEAR = 5
"""Within this many cells, a bot that cannot shoot yet comes no closer."""
_REVERSE_DELAY = 8
"""Ticks that it stands before it walks back, so that it never jitters between two cells."""
_HEALING_COOLDOWN = 200
"""Ticks between two extra lives that it fetches, so that healing cannot outpace damage."""
_LATE_STEP_ODDS = 6
"""One step in so many is late, or two bots with equal timing would circle or block each other."""
_SIDESTEP_ODDS = 4
"""With a team-mate in its way, it steps aside in one tick of so many."""
_RUNNING_OUT = 30
"""With fewer ticks than this left of its pickup, it looks for the next."""


class Hunter(Bot[ArrowsMatch]):
    """Each tick it shoots if it has a clear line, or else steps towards cover or a goal."""

    def __init__(self, skill: Skill, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._skill = skill
        self._sight = Sight(seat, skill)
        self._route = Route()
        self._came_from: Cell | None = None
        self._pause = self._shot_delay = self._healing_cooldown = 0
        self._lives = MAX_LIVES
        self._takes_cover = True
        self._mates: list[Fighter] = []
        self._rings = 0

    def press(self, match: ArrowsMatch) -> int:
        me = match.fighters[self.seat]
        if me is None or not me.lives:
            self._sight, self._route = Sight(self.seat, self._skill), Route()
            self._lives = MAX_LIVES
            return IDLE
        self._healing_cooldown = (
            _HEALING_COOLDOWN if me.lives > self._lives else max(0, self._healing_cooldown - 1)
        )
        self._lives = me.lives
        if not self._sight.look(match, me.at):
            return IDLE
        rivals = self._sight.rivals(match)
        self._mates = team_mates(match, self.seat)
        if match.extras and (held := self._flee(match, me, rivals)) is not None:
            return held
        if self._rings != match.rings:
            self._rings, self._route = match.rings, Route()
        items = self._wanted_items(match, me, rivals)
        if goals := items or [rival.at for rival in rivals]:
            effort = _SEARCH_BUDGET // (len(rivals) + len(self._mates) + 1)
            has_crate = match.has_crate if match.blocking else None
            self._route.plan(match.terrain, me.at, goals, effort, has_crate)
        loaded = match.tick >= self._loaded_at(me)
        if loaded and (way := self._shot_from(match, me, me.at, rivals)):
            return self._shoot(match, me, way)
        # A direction pressed during the wait would be kept, and walked when it no longer suits.
        if match.tick < me.next_step or not goals:
            return IDLE
        if self._pause:
            self._pause -= 1
            return IDLE
        cells = self._wanted_cells(match, me, rivals, fetching=bool(items))
        if match.blocking and loaded and not cells and (way := self._crate_in_the_way(match, me)):
            return self._shoot(match, me, way)
        return self._step(me, cells)

    def _flee(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> int | None:
        """The input that takes it off a closing ring. None while it has time for other things."""
        if (wait := match.ring_wait) is None:
            return None
        others = [rival.at for rival in rivals] + [mate.at for mate in self._mates]
        way = way_out(match, me.at, others)
        crates = sum(map(match.has_crate, way))
        reloads = crates * ticks(match.rules.players.shot_cooldown_seconds)
        needed = len(way) * match.step_ticks(match.effect_of(me)) + reloads
        if not way or wait > needed + self._skill.ring_margin:
            return None
        if match.tick < me.next_step:
            # It keeps its arrow for a crate.
            return IDLE if crates else None
        self._came_from = me.at
        return step_or_shoot(match, me.at, way[0])

    def _crate_in_the_way(self, match: ArrowsMatch, me: Fighter) -> Direction:
        crates = [cell for cell in neighbours(me.at) if match.has_crate(cell)]
        for cell in self._route.onward(me.at, crates):
            way = towards(me.at, cell)
            if not strays(match, self.seat, me, me.at, way):
                return way
        return NONE

    def _loaded_at(self, me: Fighter) -> int:
        return me.next_shot + self._shot_delay

    def _shot_from(
        self, match: ArrowsMatch, me: Fighter, cell: Cell, rivals: list[Rival]
    ) -> Direction:
        targets = open_rivals(cell, rivals, self._mates)
        way = clear_shot(match.terrain, cell, targets, match.tick)
        if me.pickup:
            way = way or trick_shot(match.terrain, cell, targets, match.tick, match.effect_of(me))
            if way and strays(match, self.seat, me, cell, way):
                return NONE
        return NONE if way and endangers(match, cell, way, self._mates) else way

    def _wanted_items(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Cell]:
        """The extra lives and pickups that are worth the walk."""
        can_heal = not self._healing_cooldown and me.lives < match.rules.players.max_lives
        cells = self._sight.extra_lives() if can_heal else []
        if match.extras and (not me.pickup or me.pickup_until < match.tick + _RUNNING_OUT):
            cells += [
                cell
                for cell in self._sight.pickups()
                if all(distance(me.at, cell) <= distance(rival.at, cell) for rival in rivals)
            ]
        if match.extras:
            cut_off = self._route.cut_off
            cells = [cell for cell in cells if cell not in cut_off and not is_doomed(match, cell)]
        return [
            cell
            for cell in cells
            if distance(me.at, cell) <= self._skill.item_range or cell == self._route.goal
        ]

    def _shoot(self, match: ArrowsMatch, me: Fighter, way: Direction) -> int:
        stepped = me.next_step - match.step_ticks(match.effect_of(me))
        if way != me.facing and match.tick < stepped + self._skill.aim:
            return IDLE
        self._takes_cover = self.dice.below(100) < self._skill.cover_percent
        self._shot_delay = self.dice.below(self._skill.reload_delay + 1)
        self._came_from = None
        return way | SECOND | ACTION

    def _wanted_cells(
        self, match: ArrowsMatch, me: Fighter, rivals: list[Rival], *, fetching: bool
    ) -> list[Cell]:
        """The cells beside it that are best to step on. Empty if it is best to stay."""
        arena, tick = match.terrain, match.tick
        held = [rival.at for rival in rivals]
        free = [cell for cell in self.dice.shuffled(floor_beside(arena, me.at)) if cell not in held]
        if match.extras and not is_doomed(match, me.at):
            free = [cell for cell in free if not is_doomed(match, cell)]
        taken = [
            cell
            for cell in (free if self._mates else ())
            if any(mate.at == cell for mate in self._mates)
            or blocks_a_shot(match, cell, rivals, self._mates)
        ]
        free = [cell for cell in free if cell not in taken]
        if tick < me.next_step + _REVERSE_DELAY * match.effect_of(me).step_percent // 100:
            free = [cell for cell in free if cell != self._came_from]
        threats = self._threats(match, me, rivals)
        if exposure(arena, me.at, threats) and (cover := way_to_cover(arena, free, threats)):
            return cover
        onward = [
            cell for cell in self._route.onward(me.at, free) if not exposure(arena, cell, threats)
        ]
        if not onward and self._route.onward(me.at, taken) and not self.dice.below(_SIDESTEP_ODDS):
            onward = [cell for cell in free if not exposure(arena, cell, threats)]
        if not fetching:
            if tick + self._skill.aim < self._loaded_at(me):
                if not match.effect_of(me).absorbs and any(
                    distance(me.at, cell) <= _NEAR for cell in held
                ):
                    return []
            elif firing_cells := [
                cell for cell in free if self._shot_from(match, me, cell, rivals)
            ]:
                onward = [] if self._shot_from(match, me, me.at, rivals) else firing_cells
        return sorted(onward, key=lambda cell: exposure(arena, cell, rivals))

    def _threats(self, match: ArrowsMatch, me: Fighter, rivals: list[Rival]) -> list[Rival]:
        """The rivals who could hurt it before it can hurt them."""
        soon = match.tick + self._skill.aim
        if not self._takes_cover or soon < me.shield_until or match.effect_of(me).absorbs:
            return []
        return [
            rival
            for rival in rivals
            if max(soon, rival.next_shot) < max(self._loaded_at(me), rival.shield_until)
        ]

    def _step(self, me: Fighter, cells: list[Cell]) -> int:
        if not cells:
            return IDLE
        self._came_from = me.at
        self._pause = self.dice.below(self._skill.step_pause + 1) + (
            not self.dice.below(_LATE_STEP_ODDS)
        )
        return towards(me.at, cells[0])
