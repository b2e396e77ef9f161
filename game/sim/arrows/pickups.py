"""Pickups and their keys. A fighter holds one at a time, and a new one replaces it."""

from functools import cached_property
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from game.sim.grid import Cell
from game.sim.rules.history import added_in
from game.sim.rules.keys import Section, means, number, percent, seconds

Kind = Literal["shield", "pierce", "corner", "spread", "speed", "rapid"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Effect(NamedTuple):
    """What holding a pickup does."""

    seconds: float
    absorbs: bool = False
    """It takes the next hit in the fighter's place, and is then gone."""
    pierces: bool = False
    """Arrows go through obstacles, crates and fighters."""
    turns: bool = False
    """An arrow that would miss turns once, towards an enemy that it passes. It is then gone."""
    side_lanes: bool = False
    """An arrow also flies in the lane on each side."""
    step_percent: int = 100
    reload_percent: int = 100


NO_EFFECT = Effect(0)

_Lasts = Annotated[float, seconds(3600, "how long it lasts")]
_Reload = Annotated[int, number(1, 1000, "its wait after a shot, in percent of the usual")]
_Step = Annotated[int, number(1, 1000, "its wait after a step, in percent of the usual")]


class ArrowsPickups(Section, frozen=True, dict=True):
    every_seconds: Annotated[float, seconds(3600, "how often one appears; 0 for never")] = 0.0
    kinds: Annotated[
        tuple[Kind, ...], Meta(max_length=32), means("those that appear, each entry as often")
    ] = KINDS
    in_crates_percent: Annotated[float, percent(100, "the share of crates that hold one")] = 25.0
    shield_seconds: Annotated[_Lasts, added_in(3, before=15.0)] = 15.0
    pierce_seconds: Annotated[_Lasts, added_in(3, before=12.0)] = 12.0
    corner_seconds: Annotated[_Lasts, added_in(3, before=15.0)] = 15.0
    spread_seconds: Annotated[_Lasts, added_in(3, before=10.0)] = 10.0
    spread_reload_percent: Annotated[_Reload, added_in(3, before=110)] = 110
    speed_seconds: Annotated[_Lasts, added_in(3, before=12.0)] = 12.0
    speed_step_percent: Annotated[_Step, added_in(3, before=50)] = 50
    rapid_seconds: Annotated[_Lasts, added_in(3, before=6.0)] = 6.0
    rapid_reload_percent: Annotated[_Reload, added_in(3, before=70)] = 70

    @cached_property
    def effects(self) -> dict[Kind, Effect]:
        return {
            "shield": Effect(self.shield_seconds, absorbs=True),
            "pierce": Effect(self.pierce_seconds, pierces=True),
            "corner": Effect(self.corner_seconds, turns=True),
            "spread": Effect(
                self.spread_seconds, side_lanes=True, reload_percent=self.spread_reload_percent
            ),
            "speed": Effect(self.speed_seconds, step_percent=self.speed_step_percent),
            "rapid": Effect(self.rapid_seconds, reload_percent=self.rapid_reload_percent),
        }


class Pickup(Struct, frozen=True, array_like=True):
    """One that lies on the floor."""

    at: Cell
    kind: Kind
