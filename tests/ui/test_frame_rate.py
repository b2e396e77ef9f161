from game.ui.app.frame_rate import FULL_RATE, FrameRate


class Loop:
    def __init__(self, least_gap=0):
        self.interval = FULL_RATE
        self.rate = FrameRate(lambda interval: setattr(self, "interval", interval), least_gap)

    def draws_in(self, seconds, *, still):
        draws = 0
        while (seconds := seconds - self.interval) > -1e-9:
            draws += self.rate.should_draw(self.interval, still=still)
        return draws


def test_a_moving_screen_is_drawn_in_every_frame():
    assert Loop().draws_in(2, still=False) == 120


def test_a_gap_between_draws_leaves_the_updates_at_their_full_rate():
    loop = Loop(0.19)
    assert (loop.draws_in(2, still=False), loop.interval) == (10, FULL_RATE)


def test_a_still_screen_is_drawn_twice_a_second_until_a_key_wakes_it():
    loop = Loop()
    loop.draws_in(1, still=True)
    assert 16 <= loop.draws_in(10, still=True) <= 20
    loop.rate.wake()
    assert loop.draws_in(0.25, still=True) == 15


def test_a_hidden_window_is_updated_but_never_drawn():
    loop = Loop()
    loop.rate.hidden = True
    assert loop.draws_in(1, still=False) == 0
    loop.rate.wake()
    assert loop.interval == 0.1
