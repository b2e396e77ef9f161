"""Prints what a tick costs under a game's default rules, in microseconds.

It is run against this release's code and an earlier one's, so it uses only names that both have.
"""

import random
import sys
import time

from game.sim.frame import Frame, PickCharacter, PickSpawn
from game.sim.games import RULES, new_match
from game.sim.interface import Match, with_keys
from game.sim.match import Seat

_TICKS, _REPEATS = 2000, 9


def _in_play(mode: str) -> Match:
    rules = RULES[mode]()
    if rules.pickable:
        rules = with_keys(rules, "round", wipeout="never")
    seats = [Seat(str(number)) for number in range(rules.most_players)]
    match = new_match(rules, 1, seats, online=True)
    if kinds := rules.pickable[:2]:
        match.step(Frame(b"", tuple(PickCharacter(seat, one) for seat in (0, 1) for one in kinds)))
        cells = random.Random(1).sample(match.arena.ground, 4)
        match.step(Frame(b"", tuple(PickSpawn(n % 2, cell) for n, cell in enumerate(cells))))
    while not match.in_play:
        match.step(Frame())
    return match


def _seconds(match: Match, frames: list[Frame]) -> float:
    start = time.thread_time()
    for frame in frames:
        match.step(frame)
    return time.thread_time() - start


if __name__ == "__main__":
    opening, dice = _in_play(sys.argv[1]), random.Random(1)
    held = [Frame(bytes(dice.choices(range(16), k=8))) for _ in range(_TICKS // 4)]
    mashed = [frame for frame in held for _ in range(4)]
    print(1e6 * min(_seconds(opening.copy(), mashed) for _ in range(_REPEATS)) / _TICKS)
