"""The keys of a rules file's `challenge` section that every game has."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta

from game.sim.arena import Arena
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, cell_flaws, listed
from game.sim.rules.keys import Section, means, number, seconds

MOST_CELLS = 400
Cells = Annotated[tuple[Cell, ...], Meta(max_length=MOST_CELLS)]

_Duration = Annotated[float, seconds(86400, "at most this long")]
_COUNTED_GOALS = ("kills", "crates", "collect", "crossfire", "paint")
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
            yield Flaw(
                ("challenge.count", "challenge.goal"),
                f"the goal {goal} needs a count, such as `count: 3`",
            )
        if goal in _DRAWN_GOALS and not self.cells:
            yield Flaw(
                ("challenge.cells", "challenge.goal"),
                f"the goal {goal} needs cells, such as `cells: [[2, 3]]`",
            )
        if goal == "survive" and not time_limit:
            cause = "the goal survive needs round.time_limit_seconds, which says for how long"
            yield Flaw(("challenge.goal",), cause)
        yield from cell_flaws(arena, listed("challenge.cells", self.cells))

    def key_remarks(self, uncounted: Collection[str], time_limit: float) -> Iterator[Flaw]:
        """Keys that do nothing, or nothing good. `uncounted` are those that this game lacks."""
        goal = self.goal
        if self.count and goal not in _COUNTED_GOALS:
            yield Flaw(("challenge.count",), f"is not used by the goal {goal}; remove it")
        if self.cells and goal not in _DRAWN_GOALS:
            yield Flaw(("challenge.cells",), f"is not used by the goal {goal}; remove it")
        for section in ("limits", "two_stars", "three_stars"):
            bounds = getattr(self, section)
            for name in bounds.__struct_fields__:
                if (bound := getattr(bounds, name)) is None:
                    continue
                key = (f"challenge.{section}.{name}",)
                if name in uncounted:
                    yield Flaw(key, "is not counted in this game, so it is always 0; remove it")
                elif name == "stray" and goal != "shape":
                    yield Flaw(key, "is counted only for the goal shape; remove it")
                elif name == "seconds" and goal == "survive":
                    yield Flaw(key, "does not suit survive, whose time is fixed; try wounds")
                elif name == "seconds" and 0 < time_limit < bound:
                    yield Flaw(key, f"is always met: the round ends at {time_limit:g} s; lower it")

    def count_remarks(self, goal: str, most: int, why: str) -> Iterator[Flaw]:
        if self.goal == goal and self.count > most:
            yield Flaw(("challenge.count",), f"cannot be reached: {why}; lower it to {most}")
