"""The stack of screens, and the sessions that its screens hold."""

from contextlib import closing
from unittest.mock import Mock

import pytest

from game.session.local import LocalSession
from game.sim.series import Series
from game.ui.controls.keymap import Keymap, MenuKey
from game.ui.running.controller import MatchController
from game.ui.screens.stack import ScreenStack
from game.ui.starting.routes import screen_for
from tests.sim.staging import people, rules_of
from tests.ui.fake_window import Sofa


def screen(session=None, *, runs_when_covered=False):
    runner = session and Mock(session=session)
    return Mock(runner=runner, held_session=session, runs_when_covered=runs_when_covered)


@pytest.fixture
def calls():
    return Mock()


@pytest.fixture
def stack(calls):
    stack = ScreenStack(screen, calls.show, calls.on_play)
    stack.pop_to_root()
    return stack


def test_popping_a_screen_takes_those_above_it_and_shows_only_the_new_top(stack, calls):
    root, lower, upper = stack.top, screen(), screen()
    stack.push(lower)
    stack.push(upper)
    assert stack.beneath(upper) is lower
    stack.pop(lower)
    stack.pop(root)
    assert [call.args[0] for call in calls.show.mock_calls] == [root, lower, upper, root]


def test_a_session_outlasts_a_change_of_its_screen_and_closes_with_the_last(stack, calls):
    session = Mock()
    first, second, dialog = screen(session), screen(session), screen()
    stack.push(first)
    stack.push(dialog)
    stack.replace(first, second)
    assert (stack.top, stack.beneath(dialog)) == (dialog, second)
    session.close.assert_not_called()
    stack.pop_to_root()
    session.close.assert_called_once()
    assert [call.args[0] for call in calls.on_play.mock_calls] == [True, False]


@pytest.mark.parametrize(
    ("pausable", "runs_when_covered", "runs"),
    [(True, False, False), (True, True, True), (False, False, True)],
)
def test_only_a_covered_session_that_can_pause_stands_still(
    stack, pausable, runs_when_covered, runs
):
    lower = screen(Mock(pausable=pausable), runs_when_covered=runs_when_covered)
    stack.push(lower)
    stack.push(upper := screen(Mock(pausable=True)))
    stack.run(0.1)
    assert (lower.runner.run.called, upper.runner.run.called) == (runs, True)
    assert stack.runner is upper.runner


def test_a_controller_changes_nothing_until_it_is_started():
    sofa, session = Sofa("Ada"), LocalSession(Series.new(rules_of("arrows"), 1, people(2)))
    controller = MatchController(sofa.window, session, [], screen_for, None)
    assert (sofa.screen, sofa.screens.runner) == ("main_menu", None)
    controller.start()
    assert (sofa.screen, sofa.screens.runner) == ("arrows", controller)


def test_each_screen_over_a_match_leads_back_to_the_one_beneath():
    with closing(Sofa("Ada")) as sofa:
        sofa.push("arrows_for_1")
        sofa.tap("back")
        tick, seen = sofa.session.series.tick, []
        sofa.push("settings", "stun_servers")
        assert sofa.session.series.tick == tick
        for _ in range(3):
            sofa.tap("back")
            seen.append(sofa.screen)
        assert seen == ["settings", "paused", "arrows"]


def test_a_menu_key_is_named_for_the_device_and_a_caption_is_left_alone():
    keymap = Keymap()
    assert keymap.menu_caption(MenuKey.CONFIRM) == "Enter"
    keymap.on_pad = True
    assert [keymap.menu_caption(keys) for keys in (MenuKey.CONFIRM, "back")] == ["A", "back"]
