"""Paint's scores show each player's own figure."""

from game.session.local import LocalSession
from game.sim.frame import Leave, Look
from game.sim.match import Seat
from game.sim.series import Series
from game.ui.running.stage_holder import StageHolder
from tests.sim.staging import rules_of
from tests.ui.recording import drawn


def test_a_seat_that_was_left_shows_no_figure():
    seats = [Seat("Ann", look=Look(3, "cat")), Seat("Bob", look=Look(5, "frog"))]
    holder = StageHolder(LocalSession(Series.new(rules_of("paint"), 1, seats, online=True)))

    def portraits():
        return [name for name in drawn(holder.stage).names() if name.endswith("-down")]

    assert portraits() == ["cat-down", "frog-down"]
    holder.session.order(Leave(1))
    holder.advance(0.05)
    assert portraits() == ["cat-down"]
