"""A first challenge for a drawn map of Arrows, from its marks."""

from game.sim.arena import CRATE
from game.sim.arrows.rules import ArrowsRules
from game.sim.frame import MAX_SEATS
from game.sim.grid import Cell
from game.sim.interface import Data


def drafts(rules: ArrowsRules) -> dict[str, Data | str]:
    """The first S in reading order is the player, the others are bots, and + marks the goal."""
    arena = rules.make_arena(0)
    if not arena.starts:
        return {"win": "Draw a start for the player, and one for each bot."}
    player, *others = arena.starts[:MAX_SEATS]
    nearest = others[0] if others else (arena.width // 2, arena.height // 2)
    bots = [{"at": at, "facing": _towards(at, player), "level": rules.bots.level} for at in others]
    cast = {"player": {"at": player, "facing": _towards(player, nearest)}, "bots": bots}
    spots, crates = arena.spots, arena.terrain.count(CRATE)
    no_bots = "" if bots else "Draw a second start: the first is the player's, the rest are bots'."
    no_spots = "" if spots else "Draw a pickup spot on each cell of the goal."
    one_bot = "" if bots[1:] else "Draw three starts: one for the player, and two for bots."
    return {
        "win": no_bots or cast,
        "survive": no_bots or cast,
        "reach": no_spots or cast | {"cells": spots},
        "collect": no_spots or cast | {"extra_lives": spots, "count": len(spots)},
        "crates": cast | {"count": crates} if crates else "Draw some crates.",
        "crossfire": one_bot or cast | {"count": len(bots)},
    }


def _towards(origin: Cell, target: Cell) -> str:
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if abs(dx) >= abs(dy):
        return "right" if dx > 0 else "left"
    return "down" if dy > 0 else "up"
