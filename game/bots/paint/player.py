"""The Paint bot: its picks, its pauses, and the presses that a command takes."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.bots.paint.hill import HillSense
from game.bots.paint.loop_search import LoopSearch
from game.bots.paint.paths import Paths
from game.bots.paint.plan import SWITCH_TICKS, Command, Plan, selection_of
from game.bots.paint.sight import Sight
from game.bots.paint.skill import Skill
from game.bots.paint.spawns import choose_spawn
from game.sim.frame import IDLE, SECOND, Frame, Order, PickCharacter, PickSpawn
from game.sim.grid import DIRECTIONS, Cell
from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.sim.paint.setup import picks_left, side_picks
from game.sim.ticks import ticks

_PICK_TICKS = ticks(0.5)


class PaintBot(Bot[PaintMatch]):
    """Makes its picks, and then presses the keys for each command that a Plan chooses.

    Pauses are counted in calls, since online the match's own tick may repeat or jump.
    """

    plan = Plan
    hill_sense = HillSense

    def __init__(self, skill: Skill, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self.skill = skill
        self.ways = tuple(self.dice.shuffled(DIRECTIONS))
        """The order in which it breaks ties between directions."""
        self._paths: Paths | None = None
        self._hill: HillSense | None = None
        self._search: LoopSearch | None = None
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

    def keep_up_with(self, match: PaintMatch, people: Sequence[int]) -> None:
        if people and not any(picks_left(match, seat) for seat in people):
            self._pick_delay = 0

    def pick_character(self, match: PaintMatch) -> str:
        picks = side_picks(match, self.seat)
        return self.dice.choice([kind for kind in match.rules.characters if kind not in picks])

    def pick_spawn(self, match: PaintMatch) -> Cell | None:
        """None would mean to wait."""
        return choose_spawn(match, self._paths_of(match), self.dice)

    def press(self, match: PaintMatch) -> int:
        if match.phase is not Phase.PLAY:
            return IDLE
        paths = self._paths_of(match)
        if self._hill and match.hill:
            self._hill.study(match.hill, match.led_by(self.seat))
        if match.is_busy(self.seat):
            self._pause = max(self._pause - 1, self.skill.pause)
            self._switching, self._given, self._waits = None, None, 0
            return self._queued_escape(match, paths) if match.rules.players.queue_commands else IDLE
        if self._pause:
            self._pause -= 1
            return IDLE
        alive = selection_of([one for one in match.led_by(self.seat) if one.alive])
        if not alive:
            return IDLE
        if not self._switching or self._switching[1] != alive:
            plan = self.plan(match, paths, self.seat, self.skill, self._hill, self._search)
            self._switching = plan.best(self.dice, self._given, self._waits), alive
            self._waits += 1
        return self._keys_for(match, self._switching[0])

    def _queued_escape(self, match: PaintMatch, paths: Paths) -> int:
        """In the last tick of a step onto a marked cell: the next command, to save the pause.

        A bot presses nothing else while it is busy, since that would be queued too.
        """
        mine = [one for one in match.led_by(self.seat) if one.alive]
        ends = [one.step.began + match.duration_of(one.step) for one in mine if one.step]
        if not self.skill.pause or max(ends, default=0) != match.tick + 1:
            return IDLE
        spots = paths.spots(one.holds for one in mine)
        marked = Sight(match, paths, self.seat, self.skill.reaction).marked
        if not any(spot in threat.spots for threat in marked for spot in spots):
            return IDLE
        then = match.copy()
        then.step(Frame(bytes(match.capacity)))
        if sum(one.alive for one in then.led_by(self.seat)) != len(mine):
            return IDLE
        skill = self.skill._replace(reaction=self.skill.reaction + 1)
        plan = self.plan(then, paths, self.seat, skill, self._hill, self._search)
        command = plan.best(self.dice, None, 0)
        selected = selection_of(match.selected_by(self.seat))
        return IDLE if command.switches_first(selected) else _last_press(command, selected)

    def _keys_for(self, match: PaintMatch, command: Command) -> int:
        """Each press is followed by a pause, so that even a late one takes effect first."""
        selected = selection_of(match.selected_by(self.seat))
        if command.switches_first(selected):
            self._pause = SWITCH_TICKS - 1
            return SECOND
        self._pause = SWITCH_TICKS
        self._switching, self._given = None, command if command.keys else None
        return _last_press(command, selected)

    def _paths_of(self, match: PaintMatch) -> Paths:
        if self._paths is None or self._paths.arena != match.arena:
            self._paths = Paths(match.arena, self.ways)
            self._hill = self.hill_sense(self._paths, self.skill) if match.hill else None
            if match.rules.territory.enclose:
                self._search = LoopSearch(self.skill, self.dice, self.ways)
        return self._paths


def _last_press(command: Command, selected: int) -> int:
    return command.keys | (SECOND if command.presses(selected) else IDLE)
