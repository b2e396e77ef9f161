"""Small matches to test on."""

from msgspec import convert

from game.sim.dice import Dice
from game.sim.frame import MISSING, Frame, PickCharacter, PickSpawn
from game.sim.games import RULES, new_match
from game.sim.match import Seat
from game.sim.paint.board import Phase
from game.sim.series import Series

OPEN = ["......."] * 5
EXTRAS = {
    "crates": {"width": 9, "height": 7, "crate_percent": 25},
    "marks": {"map": ["S..x..S", ".x.+.x.", "+.S#S.+", ".x.+.x.", "S..x..S"]},
}
"""Arenas for a brawl of Arrows with pickups and a closing ring. Its names serve as modes there."""

# Stated here, so that balancing the default roster changes no test.
TALENTS = {
    "knight": {"ability": "slash", "reach": 1, "seconds": 0.8, "cooldown_seconds": 2},
    "archer": {"ability": "shoot", "reach": 5, "seconds": 1, "cooldown_seconds": 2},
    "bomber": {"ability": "bomb", "reach": 2, "seconds": 0.5, "cooldown_seconds": 1},
    "painter": {"ability": "splash", "reach": 4, "seconds": 1, "cooldown_seconds": 1},
    "runner": {"ability": "dash", "reach": 3, "seconds": 0.5, "cooldown_seconds": 1},
    "trapper": {"ability": "snare", "reach": 2, "seconds": 0.5, "cooldown_seconds": 1},
}


def rules_of(mode, **sections):
    return convert({"mode": mode, **sections}, RULES[mode])


def people(count):
    return [Seat(f"Player {number + 1}") for number in range(count)]


def play(state, ticks, *inputs):
    """Hold these inputs for so many ticks, and return the events."""
    return [event for _ in range(ticks) for event in state.step(Frame(bytes(inputs)))]


def order(state, *orders):
    """Run one tick with these orders in it, and return its events."""
    return state.step(Frame(bytes(8), orders))


def arrows_match(*stands, rows=OPEN, online=False, seed=1, **sections):
    """A round of Arrows with a fighter on each `(cell, facing)`."""
    rules = rules_of("arrows", arena={"map": rows}, **sections)
    match = new_match(rules, seed, people(len(stands)), online=online)
    for fighter, (cell, facing) in zip(match.fighters, stands, strict=False):
        fighter.at, fighter.facing = cell, facing
    return match


def pick_characters(state, teams=(("knight", "archer"), ("painter", "runner"))):
    order(state, *(PickCharacter(seat, kind) for seat in (0, 1) for kind in teams[seat]))


def pick_spawns(state, teams=(((0, 0), (0, 2)), ((6, 2), (6, 4)))):
    return order(state, *(PickSpawn(seat, cell) for seat in (0, 1) for cell in teams[seat]))


def paint_match(rows=OPEN, **sections):
    """A match of Paint at its character pick."""
    rules = rules_of("paint", arena={"map": rows}, characters=TALENTS, **sections)
    return new_match(rules, 1, people(2))


def set_up(state):
    """Take a match of Paint, or a series of them, to its first tick of play."""
    pick_characters(state)
    pick_spawns(state)
    play(state, 60)
    return state


def brawl(mode, seed):
    """A crowded online series in which everything happens often."""
    if mode in EXTRAS:
        rules = rules_of(
            "arrows",
            arena=EXTRAS[mode],
            players={"respawn_seconds": 0.5, "spawn_shield_seconds": 0.2},
            extra_life={"every_seconds": 2},
            pickups={"every_seconds": 0.3, "in_crates_percent": 70},
            round={"shrink_after_seconds": 5, "shrink_every_seconds": 4, "result_seconds": 0.5},
        )
    elif mode == "arrows":
        rules = rules_of(
            mode,
            arena={"width": 7, "height": 5},
            players={"respawn_seconds": 0.5, "spawn_shield_seconds": 0.2},
            extra_life={"every_seconds": 1},
            round={"time_limit_seconds": 20, "result_seconds": 0.5},
        )
    else:
        rules = rules_of(
            mode,
            arena={"width": 7, "height": 6},
            players={"step_seconds": 0.3, "respawn_seconds": 0.5, "spawn_shield_seconds": 0.2},
            round={"wipeout": "never"},
            characters=TALENTS,
        )
    return Series.new(rules, seed, people(6), online=True)


def mashed_frames(series, seed, count):
    """Frames of random keys and picks. Play each one before asking for the next."""
    dice = Dice.seeded(seed, 99)
    held = [0] * len(series.seats)
    for _ in range(count):
        held = [keys if dice.below(3) else dice.choice([*range(32), MISSING]) for keys in held]
        yield Frame(bytes(held), _blind_picks(series.match, dice))


def _blind_picks(match, dice):
    phase = getattr(match, "phase", None)
    if phase is Phase.CHARACTERS:
        return tuple(PickCharacter(seat, dice.choice(list(TALENTS))) for seat in (0, 1))
    if phase is Phase.SPAWNS:
        return tuple(PickSpawn(seat, dice.choice(match.arena.ground)) for seat in (0, 1))
    return ()
