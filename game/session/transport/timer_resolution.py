"""Waits that end on time. By default Windows ends a wait for a socket only every 15.6 ms."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

_PERIOD_MS = 1
_PROCESS_POWER_THROTTLING = 4
_IGNORE_TIMER_RESOLUTION = 0x4


@contextmanager
def fine_timer_resolution() -> Iterator[None]:
    if sys.platform == "win32":
        import ctypes

        # Windows 11 ignores the request of a program whose window is hidden, unless told not to.
        # The fields: a version, the policies that are set, and those of them that are on.
        state = (ctypes.c_uint32 * 3)(1, _IGNORE_TIMER_RESOLUTION, 0)
        kernel, this_process = ctypes.windll.kernel32, ctypes.c_void_p(-1)
        # Wine 8 lacks the function.
        if set_information := getattr(kernel, "SetProcessInformation", None):
            set_information(this_process, _PROCESS_POWER_THROTTLING, state, ctypes.sizeof(state))
        ctypes.windll.winmm.timeBeginPeriod(_PERIOD_MS)
        try:
            yield
        finally:
            ctypes.windll.winmm.timeEndPeriod(_PERIOD_MS)
    else:
        yield
