"""Every loop that waits on sockets asks Windows for a fine timer. Its calls are faked here."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.session.transport import loop, timer_resolution


def on_a_thread(endpoints, done):
    loop.NetworkThread(*endpoints, done).stop()


@pytest.mark.parametrize("run", [loop.run, on_a_thread])
def test_the_timer_is_fine_while_endpoints_run(monkeypatch, run):
    windll = Mock()
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    monkeypatch.setattr(timer_resolution, "sys", SimpleNamespace(platform="win32"))
    run([Mock(pump=windll.pump)], lambda: True)
    unthrottle, begin, pump, end = windll.method_calls
    assert list(unthrottle.args[2]) == [1, 4, 0]
    assert (begin, end) == (("winmm.timeBeginPeriod", (1,), {}), ("winmm.timeEndPeriod", (1,), {}))
    assert pump[0] == "pump"
