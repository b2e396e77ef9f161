"""Whether what a player sees is what it hits: duels of two hard bots, one of them at the host."""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import Literal

from benchmarks.figure import Figure
from game.bots import make_bot
from game.party.guest import JoinRequest
from game.party.party import Party
from game.session.prediction import Predictor
from game.sim.arrows.events import Died, Hit, Shot
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.rules import ArrowsPlayers, ArrowsRules
from game.sim.frame import ACTION, IDLE, MAX_SEATS, Frame
from game.sim.match import Event
from game.sim.series import Series
from harness.bad_link import Link, Network

Tally = Counter[Literal["seen", "too_late", "missed", "kills", "wounds", "in_cover"]]
"""Of one player: its on-screen hits, those that it was dead for, those whose arrow missed, its
kills, the hits that it took, and those of them that found it out of the line on its own screen."""

_DUELS, _FULL_DUELS = 100, 1000
_DUEL_SECONDS = 60
_TARGETS = {0.1: (5, 55), 0.2: (10, 60)}
"""By round trip, in percent: the far player's misses, and the near player's share of kills."""
_OWN_MISSES = 1


class Duellist:
    """A hard bot that sees what a window would show, and compares that with what is confirmed."""

    def __init__(self, network: Network, round_trip: float, seed: int) -> None:
        self.tally = Tally()
        self._seed, self._predictor = seed, Predictor()
        self._view: ArrowsMatch | None = None
        self._on_target: set[int] = set()
        """The stamps of the inputs whose arrows hit on screen."""
        link = Link(delay=round_trip / 2)
        self.peer = network.join(JoinRequest(), link, keys=self._press, on_tick=self._note)

    def _press(self) -> int:
        series, seat, outbox = self.peer.client.series, self.peer.seat, self.peer.client.outbox
        if series is None or seat is None or series.waiting:
            return IDLE
        if self._view is None:
            self._bot = make_bot("arrows", "hard", seat, self._seed)
        view = self._predictor.on_screen(series, seat, outbox.unplayed)
        assert isinstance(view, ArrowsMatch)
        self._view, held = view, self._bot.press(view)
        if held & ACTION and _hits(view, seat, held):
            self._on_target.add(outbox.time_sync.stamp - 1)
        return held

    def _note(self, series: Series, frame: Frame, events: list[Event]) -> None:
        seat, tally = self.peer.seat, self.tally
        self._predictor.confirm(series.tick, frame, events)
        shots = {event.seat: event for event in events if isinstance(event, Shot)}
        hit = [event.seat for event in events if isinstance(event, Hit)]
        if series.tick - 1 in self._on_target:
            tally["seen"] += 1
            tally["too_late"] += seat not in shots
            tally["missed"] += seat in shots and all(victim == seat for victim in hit)
        tally["kills"] += sum(isinstance(one, Died) and one.seat != seat for one in events)
        if seat in hit and self._view and (own := self._view.fighters[seat]):
            shot = shots[1 - seat]
            tally["wounds"] += 1
            tally["in_cover"] += own.at not in self._view.arena.ray(shot.origin, shot.direction)


def _hits(view: ArrowsMatch, seat: int, held: int) -> bool:
    """Whether this input fires an arrow at someone as the screen shows them."""
    inputs = bytes(held if one == seat else IDLE for one in range(MAX_SEATS))
    return any(
        view.trace(event.origin, event.direction)[1] not in (None, seat)
        for event in view.copy().step(Frame(inputs))
        if isinstance(event, Shot) and event.seat == seat
    )


def duels(count: int, round_trip: float, rules: ArrowsRules) -> tuple[Tally, Tally]:
    """The sums of the player at the host and of the far one. Each duel has its own arena."""
    near, far = Tally(), Tally()
    for seed in range(count):
        network = Network(Party([rules], seed), seed)
        players = Duellist(network, 0, seed), Duellist(network, round_trip, seed)
        network.run(_DUEL_SECONDS)
        near += players[0].tally
        far += players[1].tally
    return near, far


def measure(full: bool) -> Iterator[Figure]:
    count = _FULL_DUELS if full else _DUELS
    off = ArrowsRules(players=ArrowsPlayers(lag_compensation_seconds=0))
    for round_trip, (misses, kills) in _TARGETS.items():
        runs = [duels(count, round_trip, rules) for rules in (ArrowsRules(), off)]
        at = f"{round_trip * 1000:.0f} ms"
        for side, (who, most) in enumerate((("host", _OWN_MISSES), ("guest", misses))):
            tallies = [run[side] for run in runs]
            missed = [(one["missed"], one["seen"] - one["too_late"]) for one in tallies]
            yield _share(f"{at}, {who}: on-screen hits that miss", missed, most)
            too_late = [(one["too_late"], one["seen"]) for one in tallies]
            yield _share(f"{at}, {who}: on-screen hits never fired", too_late)
            in_cover = [(one["in_cover"], one["wounds"]) for one in tallies]
            yield _share(f"{at}, {who}: hits taken in cover", in_cover)
        shares = [(near["kills"], near["kills"] + far["kills"]) for near, far in runs]
        yield _share(f"{at}, host: share of kills", shares, kills)


def _share(what: str, counts: list[tuple[int, int]], most: float = inf) -> Figure:
    """`counts` are a part and its whole, with compensation and then without."""
    value, baseline = (100 * part / whole for part, whole in counts)
    return Figure(f"{what}, of {counts[0][1]}", value, "%", most, baseline, "uncompensated")
