"""The Paint bot: its picks, its pauses, and the presses that a command takes."""

from collections.abc import Sequence
from itertools import islice

from game.bots.bot import Bot
from game.bots.paint.paths import Paths
from game.bots.paint.plan import SWITCH_TICKS, Command, Plan, selection_of
from game.bots.paint.skill import Skill
from game.sim.frame import IDLE, SECOND, Order, PickCharacter, PickSpawn
from game.sim.grid import Cell, distance
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.setup import picks_left, side_picks, taken_spawns
from game.sim.ticks import ticks

_PICK_TICKS = ticks(0.5)
_SPAWN_CANDIDATES = 8
_ROOM = 20
"""A spawn cell is roomy enough if this many cells can be walked to."""
_SPAWN_SPACING = 6


class PaintBot(Bot[PaintMatch]):
    """Makes its picks, and then presses the keys for each command that a Plan chooses.

    Pauses are counted in calls, since online the match's own tick may repeat or jump.
    """

    plan = Plan

    def __init__(self, skill: Skill, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self.skill = skill
        self._paths: Paths | None = None
        self._pick_delay = _PICK_TICKS
        self._pause = 0
        self._waits = 0
        self._switching: tuple[Command, int] | None = None
        """The command that it is switching for, and who was alive when it chose that."""
        self._given: Command | None = None
        """The latest command, until it is seen to have started something."""

    def orders(self, match: PaintMatch) -> Sequence[Order]:
        if match.phase > Phase.SPAWNS or not picks_left(match, self.seat):
            return ()
        if self._pick_delay:
            self._pick_delay -= 1
            return ()
        self._pick_delay = _PICK_TICKS + self.dice.below(_PICK_TICKS)
        if match.phase is Phase.CHARACTERS:
            return [PickCharacter(self.seat, self.pick_character(match))]
        cell = self.pick_spawn(match)
        return [PickSpawn(self.seat, cell)] if cell else ()

    def pick_character(self, match: PaintMatch) -> str:
        picks = side_picks(match, self.seat)
        return self.dice.choice([kind for kind in match.rules.characters if kind not in picks])

    def pick_spawn(self, match: PaintMatch) -> Cell | None:
        """The best of a few cells, by room and distance from others. None would mean to wait."""
        paths = self._paths_of(match)
        taken = taken_spawns(match)

        def score(cell: Cell) -> tuple[int, int]:
            room = len(list(islice(paths.spread(match.arena.index(cell)), _ROOM)))
            return room, min([_SPAWN_SPACING, *(distance(cell, other) for other in taken)])

        free = (cell for cell in self.dice.shuffled(match.arena.ground) if cell not in taken)
        return max(islice(free, _SPAWN_CANDIDATES), key=score)

    def press(self, match: PaintMatch) -> int:
        if match.phase is not Phase.PLAY:
            return IDLE
        if match.is_busy(self.seat):
            self._pause = max(self._pause - 1, self.skill.pause)
            self._switching, self._given, self._waits = None, None, 0
            return IDLE
        if self._pause:
            self._pause -= 1
            return IDLE
        alive = selection_of([one for one in match.led_by(self.seat) if one.alive])
        if not alive:
            return IDLE
        if not self._switching or self._switching[1] != alive:
            plan = self.plan(match, self._paths_of(match), self.seat, self.skill)
            self._switching = plan.best(self.dice, self._given, self._waits), alive
            self._waits += 1
        return self._keys_for(match, self._switching[0])

    def _keys_for(self, match: PaintMatch, command: Command) -> int:
        """Each press is followed by a pause, so that even a late one takes effect first."""
        presses = command.presses(selection_of(match.selected_by(self.seat)))
        if presses > 1 or (presses and command.risky):
            self._pause = SWITCH_TICKS - 1
            return SECOND
        self._pause = SWITCH_TICKS
        self._switching, self._given = None, command if command.keys else None
        return command.keys | (SECOND if presses else IDLE)

    def _paths_of(self, match: PaintMatch) -> Paths:
        if self._paths is None or self._paths.arena != match.arena:
            self._paths = Paths(match.arena)
        return self._paths
