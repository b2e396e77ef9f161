"""Client-side prediction: showing a machine's own moves before the host confirms them.

In lockstep an input takes a round trip to come back in a frame. To hide that delay, the client
copies the confirmed match and runs its own unplayed inputs on the copy. Other players are assumed
to hold their last keys, without the action, so that no hit is predicted from a guess. The window
draws only the player's own position, step and shot from the copy, and any arrows in flight, which
that player must dodge. The seat is given the lag that the host will give it,
so its arrow ends at the others as they are on screen.

The confirmed match is never changed, so there is nothing to roll back: each prediction starts from
a new copy. A `Move` event is reported when it is first predicted, and is then removed from the
confirmed tick's events, so that its sound and effect play once.
"""

from collections import deque
from collections.abc import Collection

from game.net.lockstep import InputQueue, Sample, Seats, input_of, packed
from game.sim.frame import ACTION, Frame
from game.sim.games import Match
from game.sim.match import Event, Move
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND


class Predictor:
    """Predicts the moves of one machine's seats, and remembers which of them it has reported."""

    def __init__(self) -> None:
        self._last = Frame()
        self._tick = self._shown_stamp = -1
        self._shown: deque[tuple[type[Event], int, int]] = deque(maxlen=64)
        """Moves that were shown early and are not yet confirmed, with their seats and ticks."""

    def look_ahead(
        self, series: Series, seats: Seats, unplayed: Collection[Sample]
    ) -> tuple[Match, list[Event]]:
        """The match once these inputs are played, and the seats' moves that are new in it."""
        own = {player: seat for player, seat in enumerate(seats) if seat is not None}
        if series.waiting or not (own and unplayed):
            return series.match, []
        match, last = series.match.copy(), self._last.for_every_seat()
        # Other players repeat their last input, without the action.
        inputs = bytearray(held & ~ACTION for held in last)
        queue = InputQueue(
            ((one.stamp, one.held) for one in unplayed),
            packed({player: last[seat] for player, seat in own.items()}),
        )
        moves: list[Event] = []
        for tick in range(series.tick, series.tick + 4 * TICKS_PER_SECOND):
            if not queue.waiting:
                break
            held = queue.take(tick)
            for player, seat in own.items():
                inputs[seat] = input_of(held, player)
                if series.online:
                    match.set_lag(seat, tick - series.tick + 1)
            events = match.step(Frame(bytes(inputs)))
            if queue.played_stamp > self._shown_stamp:
                self._shown_stamp = queue.played_stamp
                new = [event for event in events if isinstance(event, Move) and event.seat in seats]
                self._shown += [(type(event), event.seat, tick) for event in new]
                moves += new
        return match, moves

    def on_screen(self, series: Series, seat: int, unplayed: Collection[Sample]) -> Match:
        """What a lone player's window would show: its fighters predicted, the rest as confirmed."""
        predicted, _ = self.look_ahead(series, (seat,), unplayed)
        return series.match.seen_by(seat, predicted)

    def confirm(self, tick: int, frame: Frame, events: list[Event]) -> list[Event]:
        """A confirmed tick's events, without the moves that were shown already."""
        if tick <= self._tick:
            # The tick went backwards, so this is a new host. Forget the old one's predictions.
            self._shown_stamp = -1
            self._shown.clear()
        self._last, self._tick = frame, tick
        while self._shown and self._shown[0][2] < tick - TICKS_PER_SECOND // 2:
            self._shown.popleft()
        return [event for event in events if not self._was_shown(event)]

    def _was_shown(self, event: Event) -> bool:
        if isinstance(event, Move):
            for shown in self._shown:
                if shown[:2] == (type(event), event.seat):
                    self._shown.remove(shown)
                    return True
        return False
