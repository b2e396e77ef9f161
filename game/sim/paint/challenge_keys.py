"""The keys of a Paint challenge: its goal, and each side's characters and cells."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.sim.arena import FLOOR, Arena
from game.sim.challenge.keys import Cells, Challenge
from game.sim.frame import ShortText
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, cell_flaws, listed
from game.sim.rules.keys import Section, Skill, means
from game.sim.wording import either

_TWO = Meta(min_length=2, max_length=2)


class Side(Section, frozen=True):
    characters: Annotated[tuple[ShortText, ...], _TWO, means("its two characters")]
    spawns: Annotated[tuple[Cell, ...], _TWO, means("their cells, each as [x, y]")]
    painted: Annotated[Cells, means("cells that have its paint at the start")] = ()


class Rival(Side, frozen=True):
    level: Annotated[Literal["still", Skill], means("how it plays")] = "normal"


class PaintChallenge(Challenge, frozen=True):
    goal: Annotated[
        Literal["win", "kills", "survive", "reach", "paint", "shape"], means("what wins it")
    ] = "win"
    player: Annotated[Side, means("the player's side")] | None = None
    rival: Annotated[Rival, means("the bot's side")] | None = None
    together: Annotated[bool, means("whether two people may play it, a character each")] = False

    @property
    def most_people(self) -> int:
        return 2 if self.together else 1

    def remarks(self, arena: Arena, time_limit: float) -> Iterator[Flaw]:
        yield from self.key_remarks(("collected",), time_limit)
        floor = arena.terrain.count(FLOOR)
        yield from self.count_remarks("paint", floor, "the map has too little floor")

    def flaws(self, arena: Arena, time_limit: float, roster: Sequence[str]) -> Iterator[Flaw]:
        yield from self.goal_flaws(arena, time_limit)
        spawns, painted = [], []
        for name, side in (("player", self.player), ("rival", self.rival)):
            key = f"challenge.{name}"
            if side is None:
                yield Flaw(
                    ("challenge",), f"give the {name}'s characters and spawns under `{name}`"
                )
                continue
            for kind in side.characters:
                if kind not in roster:
                    yield Flaw((f"{key}.characters",), f"{kind!r} is not one of {either(roster)}")
            spawns += listed(f"{key}.spawns", side.spawns)
            painted += listed(f"{key}.painted", side.painted)
        yield from cell_flaws(arena, spawns)
        yield from cell_flaws(arena, painted)
