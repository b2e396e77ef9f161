"""The rules of Trails, a game that exists to prove that a third one needs only its table rows."""

from typing import Annotated, ClassVar, Literal

from game.sim.arena_maker import make_arena
from game.sim.interface import Rules
from game.sim.rules.flaws import map_flaws
from game.sim.rules.keys import Height, Name, Rows, Section, Version, Width, means, number, seconds
from game.sim.ticks import ticks


class TrailsArena(Section, frozen=True):
    width: Width = 9
    height: Height = 7
    map: Annotated[Rows | None, means("a drawn map of . floor and # obstacles")] = None


class TrailsBots(Section, frozen=True):
    rivals: Annotated[int, number(1, 4, "bots in an offline game")] = 3
    level: Annotated[Literal["normal", "random"], means("how well they play")] = "normal"


class TrailsRound(Section, frozen=True):
    time_limit_seconds: Annotated[float, seconds(600, "then it is a draw", low=1)] = 30.0


class TrailsRules(Rules, frozen=True, tag_field="mode", tag="trails"):
    mode: ClassVar[str] = "trails"
    max_seats: ClassVar[int] = 5

    version: Version = 1
    name: Name = "Trails"
    arena: TrailsArena = TrailsArena()
    bots: TrailsBots = TrailsBots()
    round: TrailsRound = TrailsRound()

    @property
    def result_ticks(self):
        return ticks(1)

    def offline_bots(self, people):
        return self.bots.rivals

    def make_arena(self, seed):
        return make_arena(self.arena.map, (self.arena.width, self.arena.height), 0, 0, seed)

    def flaws(self, fighters=2):
        return map_flaws(self.arena.map, ".#", fighters, ("bots.rivals",))
