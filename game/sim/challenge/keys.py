"""The keys of a rules file's `challenge` section that every game has."""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta
from msgspec.structs import asdict

from game.sim.arena import Arena
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, listed, misplaced
from game.sim.rules.keys import Section, means, number, seconds
from game.text import message

MOST_CELLS = 400
Cells = Annotated[tuple[Cell, ...], Meta(max_length=MOST_CELLS)]

_Duration = Annotated[float, seconds(86400, "at most this long")]
_COUNTED_GOALS = ("kills", "crates", "collect", "crossfire", "paint", "waves")
_DRAWN_GOALS = ("reach", "shape")


class Limits(Section, frozen=True, omit_defaults=True):
    """The most that is allowed of each. One that is left out is not limited."""

    seconds: _Duration | None = None
    shots: Annotated[int, number(0, 9999, "at most this many arrows or abilities")] | None = None
    wounds: Annotated[int, number(0, 9999, "at most this many hits or deaths taken")] | None = None
    steps: Annotated[int, number(0, 99999, "at most this many steps")] | None = None
    stray: Annotated[int, number(0, 9999, "at most this much paint outside the shape")] | None = (
        None
    )


class Star(Limits, frozen=True):
    """What earns a star: limits, and the least that is needed of these."""

    kills: Annotated[int, number(0, 9999, "at least this many kills")] | None = None
    collected: Annotated[int, number(0, 9999, "at least this many lives and pickups")] | None = None
    cells: Annotated[int, number(0, 40000, "at least this many painted cells")] | None = None
    lead: Annotated[int, number(0, 40000, "at least this many cells ahead")] | None = None


class Challenge(Section, frozen=True):
    """A game's subclass adds `goal`, and who starts where."""

    text: Annotated[str, Meta(max_length=160), means("one line that says what to do")] = ""
    count: Annotated[int, number(0, 40000, "how many, for a goal that counts")] = 0
    cells: Annotated[Cells, means("the cells to reach, or the shape to paint")] = ()
    limits: Annotated[Limits, means("the try fails as soon as one is passed")] = Limits()
    two_stars: Annotated[Star, means("what earns the second star")] = Star()
    three_stars: Annotated[Star, means("what earns the third star, on top of the second")] = Star()
    seed: Annotated[int, number(0, 2**32 - 1, "decides all that is random, in every try")] = 1
    order: Annotated[int, number(0, 9999, "its place in the list; lower comes first")] = 0

    if TYPE_CHECKING:

        @property
        def goal(self) -> str: ...

        @property
        def most_people(self) -> int:
            """1, or 2 if it can be played together."""

    def goal_flaws(self, arena: Arena, time_limit: float) -> Iterator[Flaw]:
        goal = self.goal
        if goal in _COUNTED_GOALS and not self.count:
            cause = message("the goal {goal} needs a count, such as `count: 3`", goal=goal)
            yield Flaw(("challenge.count", "challenge.goal"), cause)
        if goal in _DRAWN_GOALS and not self.cells:
            cause = message("the goal {goal} needs cells, such as `cells: [[2, 3]]`", goal=goal)
            yield Flaw(("challenge.cells", "challenge.goal"), cause)
        if goal == "survive" and not time_limit:
            cause = message(
                "the goal survive needs round.time_limit_seconds, which says for how long"
            )
            yield Flaw(("challenge.goal",), cause)
        yield from cell_flaws(arena, listed("challenge.cells", self.cells))

    def key_remarks(self, uncounted: Collection[str], time_limit: float) -> Iterator[Flaw]:
        """Keys that have no effect, or a wrong one. `uncounted` are those that this game lacks."""
        goal = self.goal
        for name, goals in (("count", _COUNTED_GOALS), ("cells", _DRAWN_GOALS)):
            if getattr(self, name) and goal not in goals:
                cause = message("is not used by the goal {goal}; remove it", goal=goal)
                yield Flaw((f"challenge.{name}",), cause)
        for section in ("limits", "two_stars", "three_stars"):
            for name, bound in asdict(getattr(self, section)).items():
                if bound is None:
                    continue
                if name in uncounted:
                    cause = message("is not counted in this game, so it is always 0; remove it")
                elif name == "stray" and goal != "shape":
                    cause = message("is counted only for the goal shape; remove it")
                elif name == "seconds" and goal == "survive":
                    cause = message("does not suit survive, whose time is fixed; try wounds")
                elif name == "seconds" and 0 < time_limit < bound:
                    cause = message(
                        "is always met: the round ends at {seconds:g} s; lower it",
                        seconds=time_limit,
                    )
                else:
                    continue
                yield Flaw((f"challenge.{section}.{name}",), cause)


def cell_flaws(arena: Arena, cells: Iterable[tuple[str, Cell]]) -> Iterator[Flaw]:
    """Each must be floor, and named by one key only."""
    for key, cell, holder in misplaced(arena, cells):
        if holder:
            cause = message("{cell} is already taken by {key}; move one", cell=[*cell], key=holder)
        else:
            cause = message(
                "{cell} is not floor; choose a floor cell [x, y], from [0, 0] at the top left "
                "to {corner}",
                cell=[*cell],
                corner=[arena.width - 1, arena.height - 1],
            )
        yield Flaw((key,), cause)
