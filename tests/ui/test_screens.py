"""What screens say and what they ignore, with no window behind them."""

from unittest.mock import Mock

import pytest
from arcade import key

from game.files.settings import load_settings
from game.net.addresses import ServerAddress
from game.session.host import HostSession
from game.session.local import LocalSession
from game.sim.frame import Frame, Join, Leave
from game.sim.match import Result
from game.sim.series import Series
from game.ui.arrows.result import ArrowsResult
from game.ui.controls.keymap import Keymap, Signal
from game.ui.draw.box import Box
from game.ui.menus.settings import SettingsScreen
from game.ui.online.waiting import Waiting
from game.ui.paint.result import EndGame
from game.ui.screens.screen import Screen
from tests.sim.staging import people, rules_of


@pytest.fixture
def window():
    window = Mock(keymap=Keymap(), settings=load_settings()[0], size=(960, 640))
    window.ui_canvas.box = Box(0, 0, 960, 640)
    window.get_clipboard_text.return_value = "pasted"
    return window


def ended(mode, winner, ending):
    series = Series.new(rules_of(mode), 1, people(2), online=True)
    series.match.result = Result(winner, 1, ending)
    return series


def sat_at(window, series, seat=0):
    session = LocalSession(series)
    session.seats = (seat,)
    return Mock(window=window, session=session, party=None, host=None, leave_label="Main menu")


def hosting(window, series):
    session = Mock(HostSession, series=series, pausable=False, password="")
    session.party = Mock(starts_at=0)
    session.hosting = Mock(places=[ServerAddress("127.0.0.1")])
    return Mock(
        window=window, session=session, party=session, host=session, leave_label="Main menu"
    )


@pytest.mark.parametrize(("mode", "screen"), [("arrows", ArrowsResult), ("paint", EndGame)])
def test_a_pads_second_button_that_is_still_being_mashed_leaves_no_result(window, mode, screen):
    series = ended(mode, 0, "time_limit")
    series.online = False
    controller = sat_at(window, series)
    shown, second = screen(controller), Signal("second", "b", pad=0)
    shown.press(second)
    controller.leave.assert_not_called()
    shown.age = 2
    shown.press(second)
    controller.leave.assert_called_once()


@pytest.mark.parametrize(
    ("seat", "verdict", "why"),
    [
        (0, "Victory!", "Time is up, and you have the most kills."),
        (1, "Defeat", "Time is up, and Player 1 has the most kills."),
        (2, "Player 1 wins!", "Time is up, and Player 1 has the most kills."),
    ],
)
def test_only_those_who_played_a_round_win_or_lose_it(window, seat, verdict, why):
    series = ended("arrows", 0, "time_limit")
    series.step(Frame(orders=(Join(2, "Late"),)))
    shown = ArrowsResult(sat_at(window, series, seat))
    shown.controller.stage.hill_view.return_value = None
    assert (shown.verdict()[0], shown.reason()) == (verdict, why)


def test_a_newcomer_in_the_winners_seat_is_not_the_winner(window):
    series = ended("arrows", 0, "kill_limit")
    series.step(Frame(orders=(Join(0, "Late"),)))
    shown = ArrowsResult(sat_at(window, series))
    assert (shown.verdict()[0], shown.reason()) == (
        "Someone wins!",
        "Someone reached the kill limit.",
    )


def test_a_host_who_is_left_in_mid_fight_does_not_shoot_a_password_into_the_game(window):
    series = Series.new(rules_of("arrows"), 1, people(2), online=True)
    series.step(Frame(orders=(Leave(1),)))
    controller = hosting(window, series)
    shown = Waiting(controller)
    for seconds, text in ((0.3, " "), (2, "f")):
        shown.on_update(seconds)
        shown.on_text(text)
    controller.session.set_password.assert_called_once_with("f")


@pytest.mark.parametrize(
    ("seats", "verdict", "why"),
    [
        ((0, 2), "Victory!", "Your team reached the kill limit."),
        ((1,), "Defeat", "Gold team reached the kill limit."),
        ((0, 1), "Gold team wins!", "Gold team reached the kill limit."),
    ],
)
def test_a_teams_win_is_each_of_its_players(window, seats, verdict, why):
    series = Series.new(rules_of("arrows").in_two_teams(), 1, people(4), online=True)
    series.match.result = Result(None, 1, "kill_limit", team=1)
    controller = sat_at(window, series)
    controller.session.seats = seats
    shown = ArrowsResult(controller)
    assert (shown.verdict()[0], shown.reason()) == (verdict, why)
    assert [shown.row(seat).won for seat in range(4)] == [True, False, True, False]


def test_alt_gr_with_v_pastes_nothing(window):
    shown = SettingsScreen(window)
    shown.on_key_press(key.V, key.MOD_ACCEL | key.MOD_ALT)
    window.remember.assert_not_called()
    shown.on_key_press(key.V, key.MOD_ACCEL | key.MOD_NUMLOCK)
    assert window.remember.call_args.kwargs["name"].endswith("pasted")


def test_a_held_key_flips_full_screen_once(window):
    shown = SettingsScreen(window)
    shown.focus = [button.id for button in shown.buttons()].index("full_screen")
    shown.on_key_press(key.RIGHT, 0)
    for _ in range(3):
        shown.on_update(0.5)
    window.remember.assert_called_once_with(full_screen=True)


def test_no_key_stays_held_when_a_mac_withholds_its_release(window):
    shown = Screen(window)
    shown.press, shown.release = Mock(), Mock()
    shown.on_key_press(key.DOWN, 0)
    shown.on_key_press(key.LCOMMAND, key.MOD_COMMAND)
    shown.on_key_press(key.LEFT, key.MOD_COMMAND)
    shown.on_update(1)
    assert [call.args[0].command for call in shown.press.mock_calls] == ["down"]
    assert shown.release.mock_calls == shown.press.mock_calls


def test_a_touchpad_scrolls_one_step_for_a_notchs_worth(window):
    shown = Screen(window)
    shown.scroll = Mock()
    for notches in (*[-0.25] * 6, 3):
        shown.on_mouse_scroll(0, 0, 0, notches)
    assert [call.args[0] for call in shown.scroll.mock_calls] == [1, -1]


def test_one_slow_frame_does_not_repeat_a_key_and_holding_it_does(window):
    shown, right = Screen(window), Signal("right", "key")
    shown.press = Mock()
    shown.hear(right, down=True)
    shown.on_update(1)
    assert shown.press.call_count == 1
    for _ in range(6):
        shown.on_update(0.05)
    assert shown.press.call_count == 2
