"""Before the clock starts: the character pick, the spawn pick and the countdown."""

from collections.abc import Sequence

from game.sim.arena import OBSTACLE, OUTSIDE, TRAP
from game.sim.dice import Dice
from game.sim.frame import Order, PickCharacter, PickSpawn, Undo
from game.sim.grid import DOWN, Cell, among
from game.sim.match import Event
from game.sim.paint.board import Board, Phase
from game.sim.paint.events import CountedDown, Picked, Refusal, Refused, TimedOut, Undone
from game.sim.paint.head_start import give_head_starts
from game.sim.paint.team import Character, Side, side_of
from game.sim.ticks import TICKS_PER_SECOND, at_least_a_tick, ticks

SIDES: tuple[Side, Side] = (0, 1)
_NOT_FLOOR: dict[int, Refusal] = {OBSTACLE: "obstacle", TRAP: "trap", OUTSIDE: "outside"}


def set_up(board: Board, orders: Sequence[Order]) -> list[Event]:
    """One tick of the current phase of the setup."""
    if board.phase is Phase.COUNTDOWN:
        return _count_down(board)
    orders = [order for order in orders if order.seat < len(board.players)]
    pick = _pick_characters if board.phase is Phase.CHARACTERS else _pick_spawns
    events = pick(board, orders)
    board.never_picked = tuple(seat for seat in board.never_picked if Picked(seat) not in events)
    if board.pick_ticks == 1:
        events += _pick_at_random(board)
    if any(picks_left(board, seat) for seat in range(len(board.players))):
        board.pick_ticks = max(0, board.pick_ticks - 1)
        return events
    return events + _end_the_pick(board)


def picks_left(board: Board, seat: int) -> int:
    """How many picks a seat has yet to make in the current phase."""
    player = board.players[seat]
    made = player.picks if board.phase is Phase.CHARACTERS else player.spawns
    return board.characters_each - len(made)


def side_picks(board: Board, seat: int) -> list[str]:
    """The characters that a seat and any team-mate have picked so far."""
    return [kind for one in board.seats_of(side_of(seat)) for kind in board.players[one].picks]


def taken_spawns(board: Board) -> list[Cell]:
    return [cell for player in board.players for cell in player.spawns]


def spawn_refusal(board: Board, cell: Cell) -> Refusal | None:
    """Why a cell cannot be picked, if it cannot."""
    if not among(cell, board.arena.ground):
        return _NOT_FLOOR.get(board.arena.at(cell), "cut_off")
    return "taken" if cell in taken_spawns(board) else None


def pool_picks(board: Board) -> None:
    """Give each team what its players have picked."""
    for side, team in enumerate(board.teams):
        team.picks = side_picks(board, side)
        team.spawns = [cell for seat in board.seats_of(side) for cell in board.players[seat].spawns]


def take_the_field(board: Board) -> None:
    """Stand the picked characters on their spawn cells, with any head starts."""
    shield = ticks(board.rules.players.spawn_shield_seconds)
    pool_picks(board)
    paired = bool(board.partners)
    for seat, team in zip(SIDES, board.teams, strict=True):
        team.characters = [
            Character(seat, who, kind, spawn, spawn, DOWN, shield, selected=paired or who == 0)
            for who, kind, spawn in zip(SIDES, team.picks, team.spawns, strict=True)
        ]
    give_head_starts(board)


def _pick_characters(board: Board, orders: Sequence[Order]) -> list[Event]:
    # Each pick is checked against the picks from before this tick, so order does not matter.
    before = [player.picks.copy() for player in board.players]
    events: list[Event] = []
    for order in orders:
        seat, picks = order.seat, board.players[order.seat].picks
        if isinstance(order, Undo) and picks:
            picks.pop()
            events.append(Undone(seat))
        elif isinstance(order, PickCharacter) and picks_left(board, seat):
            kind = order.character
            mates = [one for one in board.seats_of(side_of(seat)) if one != seat]
            why: Refusal | None = None
            if kind in side_picks(board, seat) or any(kind in before[one] for one in mates):
                why = "twice"
            elif kind not in board.rules.characters:
                why = "unknown"
            elif any(not before[one] and PickCharacter(one, kind) in orders for one in mates):
                why = "contested"
            else:
                picks.append(kind)
            events.append(Refused(seat, why) if why else Picked(seat))
    return events


def _pick_spawns(board: Board, orders: Sequence[Order]) -> list[Event]:
    # Each pick is checked against the spawns from before this tick, so order does not matter.
    before = [player.spawns.copy() for player in board.players]
    events: list[Event] = []
    for order in orders:
        seat, spawns = order.seat, board.players[order.seat].spawns
        if isinstance(order, Undo) and spawns:
            spawns.pop()
            events.append(Undone(seat))
        elif isinstance(order, PickSpawn) and picks_left(board, seat):
            cell = order.cell
            others = {one: cells for one, cells in enumerate(before) if one != seat}
            was_taken = any(cell in cells for cells in others.values())
            why = "taken" if was_taken else spawn_refusal(board, cell)
            if not why and any(
                len(cells) < board.characters_each and PickSpawn(one, cell) in orders
                for one, cells in others.items()
            ):
                why = "contested"
            if not why:
                spawns.append(cell)
            events.append(Refused(seat, why) if why else Picked(seat))
    return events


def _pick_at_random(board: Board) -> list[Event]:
    """Make every pick that is still open."""
    dice = Dice.seeded(board.pick_seed, board.phase)
    late = [seat for seat in range(len(board.players)) if picks_left(board, seat)]
    if board.phase is Phase.CHARACTERS:
        board.never_picked = tuple(seat for seat in late if not board.players[seat].picks)
    for seat in late:
        player = board.players[seat]
        while picks_left(board, seat):
            if board.phase is Phase.CHARACTERS:
                kinds, picked = dice.shuffled(board.rules.pickable), side_picks(board, seat)
                player.picks.append(next(kind for kind in kinds if kind not in picked))
            else:
                cells, taken = dice.shuffled(board.arena.ground), taken_spawns(board)
                player.spawns.append(next(cell for cell in cells if cell not in taken))
    return [TimedOut(seat) for seat in late]


def _end_the_pick(board: Board) -> list[Event]:
    if board.phase is Phase.CHARACTERS:
        pool_picks(board)
        board.phase = Phase.SPAWNS
        if board.pick_ticks:
            board.pick_ticks = at_least_a_tick(board.rules.round.pick_seconds)
        return []
    take_the_field(board)
    board.phase = Phase.COUNTDOWN
    board.pick_ticks = board.pick_seed = 0
    return [CountedDown(board.countdown // TICKS_PER_SECOND)]


def _count_down(board: Board) -> list[Event]:
    board.countdown = max(0, board.countdown - 1)
    if not board.countdown:
        board.phase = Phase.PLAY
    number, rest = divmod(board.countdown, TICKS_PER_SECOND)
    return [] if rest else [CountedDown(number)]
