"""From a challenge's rules to the series in which it is tried."""

from collections.abc import Sequence

from game.sim.challenge.attempt import Attempt
from game.sim.frame import Look
from game.sim.games import GAMES, Rules
from game.sim.interface import with_own_bots
from game.sim.match import BOT_NAMES
from game.sim.rules.minimums import lengthened
from game.sim.series import Series


def start_challenge(rules: Rules, names: Sequence[str], looks: Sequence[Look] = ()) -> Series:
    """For these people. Raises ValueError if the rules are no challenge for that many."""
    challenge, referee = rules.challenge, GAMES[rules.mode].referee
    if not (challenge and referee and 1 <= len(names) <= challenge.most_people):
        raise ValueError(f"{rules.name} is not a challenge for {len(names)}")
    match, seats = referee.stage(lengthened(rules), len(names))
    people = tuple(number for number, seat in enumerate(seats) if not seat.bot)
    for number, name in zip(people, names, strict=True):
        seats[number].name = name
    for number, look in zip(people, looks, strict=False):
        seats[number].look = look
    for number, seat in enumerate(seats):
        seat.name = seat.name or BOT_NAMES[number]
    taken = with_own_bots(rules, seats)
    empty = [None] * (match.capacity - len(taken))
    return Series(match, [*taken, *empty], False, challenge.seed, rounds=1, attempt=Attempt(people))
