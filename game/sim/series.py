"""What outlasts a round: the running tick, the seats, waiting for players, and the next round."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache, reduce
from operator import or_
from typing import Annotated, Literal, Self, cast

from msgspec import Meta, defstruct

from game.sim.challenge.attempt import Attempt, judge, stars
from game.sim.dice import SEEDS, Seed, blend
from game.sim.frame import (
    MAX_SEATS,
    MISSING,
    Frame,
    Hold,
    Join,
    Leave,
    NewRound,
    Order,
    Ready,
    Rename,
    SeatNumber,
    SetLag,
)
from game.sim.games import GAMES, Match, Rules, new_match
from game.sim.interface import with_own_bots
from game.sim.match import Event, Result, Seat, State
from game.sim.rules.minimums import lengthened
from game.sim.ticks import Count

Wish = Literal["", "rematch", "change"]


class Joined(Event, frozen=True):
    seat: int
    name: str


class Left(Event, frozen=True):
    seat: int
    name: str


class RoundStarted(Event, frozen=True):
    pass


class RoundEnded(Event, frozen=True):
    result: Result


class Series(State):
    """Rounds of one game under one set of rules: what the network and replays carry."""

    match: Match
    seats: Annotated[list[Seat | None], Meta(max_length=MAX_SEATS)]
    online: bool
    round_seed: Seed
    tick: Count = 0
    rounds: Count = 0
    """How many have started."""
    since_result: Count = 0
    held: bool = False
    """Whether the result stays. A party holds every series, and starts each round itself."""
    attempt: Attempt | None = None
    """Set in a challenge, which has one round and needs no second player."""
    leavers_colours: dict[SeatNumber, SeatNumber] = {}  # noqa: RUF012
    """By seat, since what a leaver has left in the arena keeps its colour. Never mutated."""

    @classmethod
    def new(
        cls,
        rules: Rules,
        seed: int,
        seats: Sequence[Seat | None] = (),
        *,
        online: bool = False,
        rematch_of: Match | None = None,
    ) -> Self:
        """A series whose first round has this seed. With too few seats taken it waits."""
        seed, seats = seed % SEEDS, with_own_bots(rules, seats)
        match = new_match(lengthened(rules), seed, seats, online=online, rematch_of=rematch_of)
        taken = seats[: match.capacity]
        empty = [None] * (match.capacity - len(taken))
        series = cls(match, [*taken, *empty], online, seed)
        series.rounds = int(not series.waiting)
        return series

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def waiting(self) -> bool:
        """Whether play stands still for want of players."""
        return self.room - self.seats.count(None) < self.rules.players_needed and not self.attempt

    @property
    def room(self) -> int:
        """How many of the seats are for players. The rest are the rules' own bots'."""
        return len(self.seats) - len(self.rules.own_bots)

    @property
    def stars(self) -> int:
        """What a challenge has earned: none until its goal is reached."""
        challenge = self.rules.challenge
        return (
            stars(challenge, self.attempt, self.match.result) if challenge and self.attempt else 0
        )

    def seated(self) -> list[tuple[int, Seat]]:
        return [(number, seat) for number, seat in enumerate(self.seats) if seat]

    def players(self) -> list[tuple[int, Seat]]:
        """Those who are seated, without the rules' own bots."""
        return [(number, seat) for number, seat in self.seated() if number < self.room]

    def chosen_team_of(self, seat: int) -> int:
        """A seat's team, or 0 where players have none to choose from, as against waves."""
        return self.match.team_of(seat) if self.rules.team_count else 0

    def winners(self) -> list[int]:
        """The seats that have won the round: one, or a team's. Empty until then, or in a draw."""
        match = self.match
        return [
            number
            for number, _ in self.seated()
            if match.result and match.result.is_won_by(number, match.team_of(number))
        ]

    def wish_for_next_round(self) -> Wish:
        """After a result: empty until its time is up or, where people vote, until all have."""
        if (pause := self.rules.result_ticks) is not None:
            return "change" if self.online and self.since_result >= pause else ""
        wishes = [seat.wants for _, seat in self.seated() if not seat.bot]
        if not all(wishes):
            return ""
        return "change" if "change" in wishes else "rematch"

    def step(self, frame: Frame) -> list[Event]:
        had_result = self.match.result
        events = [event for order in frame.orders for event in self._obey(order)]
        if self.online:
            self._count_silence(frame)
        if self.match.result is None:
            if not self.waiting:
                events += self.match.step(frame)
                if self.attempt:
                    self._judge(self.attempt, events)
        elif had_result:
            events += self._between_rounds()
        if self.match.result and self.match.result is not had_result:
            events.append(RoundEnded(self.match.result))
        self.tick += 1
        return events

    def copy(self) -> Self:
        twin = copy(self)
        twin.match = self.match.copy()
        twin.seats = [copy(seat) for seat in self.seats]
        twin.attempt = copy(self.attempt)
        return twin

    def is_valid(self) -> bool:
        """Whether a state that came from outside is one that can be played on."""
        match, challenge = self.match, self.rules.challenge
        if not (match.is_valid() and len(self.seats) == match.capacity):
            return False
        own_bots = [seat and seat.bot for seat in self.seats[self.room :]]
        if own_bots != list(self.rules.own_bots.values()):
            return False
        return not self.attempt or bool(challenge and self.attempt.is_valid(challenge, match))

    def _judge(self, attempt: Attempt, events: list[Event]) -> None:
        challenge, referee = self.rules.challenge, GAMES[self.rules.mode].referee
        if challenge and referee and self.match.tick:
            self.match.result = judge(referee, challenge, attempt, self.match, events)

    def _obey(self, order: Order) -> list[Event]:
        if order.seat >= self.room:
            return []
        seat = self.seats[order.seat]
        match order:
            case Join():
                return self._join(order)
            case Leave():
                return self._leave(order.seat, concedes=order.concedes)
            case NewRound() if not (self.waiting or self.attempt):
                return self._start_round(rematch=True)
            case Ready() if seat and self.match.result:
                seat.wants = "change" if order.change else "rematch"
            case Rename() if seat:
                seat.name = order.name
            case Hold() if self.match.result:
                self.held = True
            case SetLag() if seat:
                self.match.set_lag(order.seat, order.lag)
        return []

    def _join(self, order: Join) -> list[Event]:
        was_waiting = self.waiting
        events = [*self._leave(order.seat), Joined(order.seat, order.name)]
        self.seats[order.seat] = seat = Seat(
            order.name, order.bot, team=order.team, handicap=order.handicap, look=order.look
        )
        if self.waiting:
            return events
        if was_waiting:
            return events + self._start_round(rematch=False)
        events += self.match.enter(order.seat, seat)
        if order.progress:
            self.match.restore_progress(order.seat, order.progress)
        return events

    def _leave(self, number: int, *, concedes: bool = False) -> list[Event]:
        seat = self.seats[number]
        if seat is None:
            return []
        result = self.match.result
        self.match.leave(number)
        if concedes:
            self.match.concede()
        if self.waiting:
            # Leaving an otherwise empty game removes the fighter, but is no forfeit.
            self.match.result = result
        self.seats[number] = None
        if seat.look.colour is not None:
            self.leavers_colours = self.leavers_colours | {number: seat.look.colour}
        return [Left(number, seat.name)]

    def _count_silence(self, frame: Frame) -> None:
        for seat, held in zip(self.seats, frame.for_every_seat(), strict=False):
            if seat:
                seat.silent = seat.silent + 1 if held == MISSING else 0

    def _between_rounds(self) -> list[Event]:
        self.since_result += 1
        if self.waiting or self.held or self.attempt:
            return []
        wish = self.wish_for_next_round()
        return self._start_round(rematch=wish == "rematch") if wish else []

    def _start_round(self, *, rematch: bool) -> list[Event]:
        if self.rounds:
            self.round_seed = blend(self.round_seed, self.rounds)
        self.rounds += 1
        self.since_result, self.held = 0, False
        for _, seat in self.seated():
            seat.wants = ""
        self.match = new_match(
            self.rules,
            self.round_seed,
            self.seats,
            online=self.online,
            rematch_of=self.match if rematch else None,
        )
        return [RoundStarted()]


TickObserver = Callable[[Series, Frame, list[Event]], None]
"""Called after each tick, to report on it or to record it."""


def series_type() -> type[Series]:
    """`Series` with the union of all games' matches in place of `Match`, for decoding."""
    return _series_of(tuple(game.match for game in GAMES.values()))


@cache
def _series_of(matches: tuple[type[Match], ...]) -> type[Series]:
    fields = [("match", reduce(or_, matches))]
    return cast("type[Series]", defstruct("Series", fields, bases=(Series,)))
