"""Client-side prediction: showing a player's own moves before the host confirms them.

In lockstep an input takes a round trip to come back in a frame. To hide that delay, the client
copies the confirmed match and runs its own unplayed inputs on the copy. Other players are assumed
to hold their last keys, without the action, so that no hit is predicted from a guess. The window
draws only the player's own position, step and shot from the copy. The seat is given the lag that
the host will give it, so its arrow ends at the others as they are on screen.

The confirmed match is never changed, so there is nothing to roll back: each prediction starts from
a new copy. A `Move` event is reported when it is first predicted, and is then removed from the
confirmed tick's events, so that its sound and effect play once.
"""

from collections import deque
from collections.abc import Iterable

from game.net.input_queue import InputQueue
from game.net.outbox import Sample
from game.sim.frame import ACTION, Frame
from game.sim.games import Match
from game.sim.match import Event, Move
from game.sim.series import Series
from game.sim.ticks import TICKS_PER_SECOND


class Predictor:
    """Predicts one seat's moves, and remembers which of them it has reported."""

    def __init__(self) -> None:
        self._last = Frame()
        self._tick = self._shown_stamp = -1
        self._shown: deque[tuple[type[Event], int]] = deque(maxlen=64)
        """Moves that were shown early and are not yet confirmed, each with its tick."""

    def look_ahead(
        self, series: Series, seat: int, unplayed: Iterable[Sample]
    ) -> tuple[Match, list[Event]]:
        """The match once these inputs are played, and the seat's moves that are new in it."""
        match = series.match.copy()
        # Other players repeat their last input, without the action.
        inputs = bytearray(held & ~ACTION for held in self._last.for_every_seat())
        queue = InputQueue(
            ((one.stamp, one.held) for one in unplayed), self._last.for_every_seat()[seat]
        )
        moves: list[Event] = []
        for tick in range(series.tick, series.tick + 4 * TICKS_PER_SECOND):
            if series.waiting or not queue.waiting:
                break
            inputs[seat] = queue.take(tick)
            if series.online:
                match.set_lag(seat, tick - series.tick + 1)
            events = match.step(Frame(bytes(inputs)))
            if queue.played_stamp > self._shown_stamp:
                self._shown_stamp = queue.played_stamp
                own = [event for event in events if isinstance(event, Move) and event.seat == seat]
                self._shown += [(type(event), tick) for event in own]
                moves += own
        return match, moves

    def on_screen(self, series: Series, seat: int, unplayed: Iterable[Sample]) -> Match:
        """What a window would show: the seat's own fighters predicted, the rest as confirmed."""
        predicted, _ = self.look_ahead(series, seat, unplayed)
        return series.match.seen_by(seat, predicted)

    def confirm(
        self, tick: int, seat: int | None, frame: Frame, events: list[Event]
    ) -> list[Event]:
        """A confirmed tick's events, without the moves that were shown already."""
        if tick <= self._tick:
            # The tick went backwards, so this is a new host. Forget the old one's predictions.
            self._shown_stamp = -1
            self._shown.clear()
        self._last, self._tick = frame, tick
        while self._shown and self._shown[0][1] < tick - TICKS_PER_SECOND // 2:
            self._shown.popleft()
        return [event for event in events if not self._was_shown(event, seat)]

    def _was_shown(self, event: Event, seat: int | None) -> bool:
        if isinstance(event, Move) and event.seat == seat:
            for shown in self._shown:
                if shown[0] is type(event):
                    self._shown.remove(shown)
                    return True
        return False
