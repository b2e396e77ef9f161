"""Who plays a round, and in which seat."""

from collections.abc import Sequence

from game.party.roster import Participant
from game.sim.games import Rules


def line_up(players: Sequence[Participant], rules: Rules, capacity: int) -> dict[int, Participant]:
    """People go before bots, and whoever has waited longest goes first."""
    queue = sorted(players, key=lambda one: (one.guest is None, one.last_round, one.slot))
    if rules.team_of_seat(0):
        return _by_team(queue, rules, capacity)
    chosen = sorted(queue[:capacity], key=lambda one: one.slot or 0)
    # A seat gives a colour, so everyone keeps the lobby's colour where the seats allow.
    by_slot = {one.slot or 0: one for one in chosen}
    return by_slot if all(slot < capacity for slot in by_slot) else dict(enumerate(chosen))


def free_seat(player: Participant, taken: Sequence[int], capacity: int) -> int | None:
    """A seat for someone who comes during a round."""
    free = [seat for seat in range(capacity) if seat not in taken]
    return player.slot if player.slot in free else next(iter(free), None)


def _by_team(queue: list[Participant], rules: Rules, capacity: int) -> dict[int, Participant]:
    """Each seat goes to the first of its own team. Those left empty go to the first of any."""
    seats: dict[int, Participant] = {}
    for seat in range(capacity):
        if own := [one for one in queue if one.team == rules.team_of_seat(seat)]:
            seats[seat] = own[0]
            queue.remove(own[0])
    empty = [seat for seat in range(capacity) if seat not in seats]
    return seats | dict(zip(empty, queue, strict=False))
