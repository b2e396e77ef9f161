"""The table of pickups. A fighter holds one at a time, and a new one replaces it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from game.sim.grid import Cell

Kind = Literal["shield", "pierce", "corner", "spread", "speed", "rapid"]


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


EFFECTS: dict[Kind, Effect] = {
    "shield": Effect(15, absorbs=True),
    "pierce": Effect(12, pierces=True),
    "corner": Effect(15, turns=True),
    "spread": Effect(10, side_lanes=True, reload_percent=110),
    "speed": Effect(12, step_percent=50),
    "rapid": Effect(6, reload_percent=70),
}
NO_EFFECT = Effect(0)


class Pickup(Struct, frozen=True, array_like=True):
    """One that lies on the floor."""

    at: Cell
    kind: Kind
