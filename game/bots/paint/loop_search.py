"""The search for a loop to close.

At each decision a bot tries the rest of its last route, some variations of the best so far and some
new ones, and keeps the one that gains most for its time. Its skill fixes the number of tries.
"""

from collections.abc import Iterator, Sequence

from game.bots.paint.routes import Leg, Loop, Route, Walker, best_of
from game.bots.paint.skill import Skill
from game.sim.dice import Dice
from game.sim.grid import OPPOSITE, Direction

_MOST_LEGS = 5


class LoopSearch:
    """One bot's search, which goes on from each decision to the next."""

    def __init__(self, skill: Skill, dice: Dice, ways: Sequence[Direction]) -> None:
        self.skill, self.ways, self._dice = skill, ways, dice
        self._route: Route = ()

    def best(self, walker: Walker) -> Loop | None:
        everyone = sum(walker.starts)
        selections = [everyone, everyone, *walker.starts]
        best = best_of(map(walker.walk, self._first_tries(selections)))
        for _ in range(self.skill.loop_tries * len(walker.starts)):
            if best and self._dice.below(2):
                route = self._varied(best.route, selections)
            else:
                route = self._continued((), selections)
            best = best_of((best, walker.walk(route)))
        self._route = best.route if best else ()
        return best

    def _first_tries(self, selections: Sequence[int]) -> Iterator[Route]:
        """The last route, whether or not its first step has been taken, and each straight line."""
        if route := self._route:
            first = route[0]._replace(steps=route[0].steps - 1)
            yield (first, *route[1:]) if first.steps else route[1:]
            yield route
        for selection in dict.fromkeys(selections):
            for way in self.ways:
                yield (Leg(selection, way, self.skill.loop_side),)

    def _varied(self, route: Route, selections: Sequence[int]) -> Route:
        """With a new ending, others walking one leg, or a new length of a leg or a pair."""
        dice, legs = self._dice, list(route)
        number = dice.below(len(legs))
        kind = dice.below(4)
        if not kind:
            return self._continued(route[: number + 1], selections)
        if kind == 1:
            legs[number] = legs[number]._replace(selection=dice.choice(selections))
        else:
            change = dice.choice((-1, 1, 1, 2))
            for at in range(number, len(legs), 2)[: kind - 1]:
                steps = min(legs[at].steps + change, self.skill.loop_side)
                legs[at] = legs[at]._replace(steps=steps)
        legs[-1] = legs[-1]._replace(steps=self.skill.loop_side)
        return tuple(leg for leg in legs if leg.steps)

    def _continued(self, route: Route, selections: Sequence[int]) -> Route:
        """With more legs, which keep turning the same way."""
        dice, longest, legs = self._dice, self.skill.loop_side, list(route)
        selection = dice.choice(selections)
        while len(legs) < _MOST_LEGS:
            if len(legs) > 1:
                way, steps = OPPOSITE[legs[-2].way], legs[-2].steps
            else:
                taken = [way for leg in legs for way in (leg.way, OPPOSITE[leg.way])]
                way, steps = dice.choice([one for one in self.ways if one not in taken]), 0
            if not (steps and dice.below(2)):
                steps = 1 + dice.below(longest)
            legs.append(Leg(selection, way, steps))
        return tuple(legs)
