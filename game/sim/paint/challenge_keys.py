"""The keys of a Paint challenge: its goal, and each side's characters and cells."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from game.sim.arena import FLOOR, Arena
from game.sim.challenge.keys import Cells, Challenge, cell_flaws
from game.sim.frame import ShortText
from game.sim.grid import Cell
from game.sim.rules.flaws import Flaw, listed
from game.sim.rules.keys import Section, Skill, means
from game.text import Message, message, one_of

_TWO = Meta(min_length=2, max_length=2)
_MISSING = {
    "player": message("give the player's characters and spawns under `player`"),
    "rival": message("give the rival's characters and spawns under `rival`"),
}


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
        if self.goal == "paint" and self.count > (most := arena.terrain.count(FLOOR)):
            cause = message(
                "cannot be reached: the map has too little floor; lower it to {most}", most=most
            )
            yield Flaw(("challenge.count",), cause)

    def flaws(self, arena: Arena, time_limit: float, roster: Sequence[str]) -> Iterator[Flaw]:
        yield from self.goal_flaws(arena, time_limit)
        spawns, painted = [], []
        for name, side in (("player", self.player), ("rival", self.rival)):
            key = f"challenge.{name}"
            if side is None:
                yield Flaw(("challenge",), _MISSING[name])
                continue
            for kind in side.characters:
                if kind not in roster:
                    yield Flaw((f"{key}.characters",), unknown_character(kind, roster))
            spawns += listed(f"{key}.spawns", side.spawns)
            painted += listed(f"{key}.painted", side.painted)
        yield from cell_flaws(arena, spawns)
        yield from cell_flaws(arena, painted)


def unknown_character(name: str, roster: Sequence[str]) -> Message:
    return message("{name!r} is not one of {roster}", name=name, roster=one_of(roster))
