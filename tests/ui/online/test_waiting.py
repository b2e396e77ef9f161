"""The warning that a waiting host gets before play starts."""

from unittest.mock import Mock, call

import pytest

from game.ui.online.waiting import Waiting


@pytest.mark.parametrize("is_covered", [False, True])
def test_the_warning_sounds_once_and_is_a_toast_under_another_screen(is_covered):
    controller = Mock(host=None)
    controller.session.series.tick, controller.session.party.starts_at = 0, 100
    shown, window = Waiting(controller), controller.window
    window.screens.top = Mock() if is_covered else shown
    for _frame in range(2):
        (shown.update_covered if is_covered else shown.update)(0)
    assert window.mixer.play.call_args_list == [call("join")]
    assert window.toast.call_count == is_covered
