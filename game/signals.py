"""The operating system's requests to stop: Ctrl+C, a kill, and a terminal that was closed."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

INTERRUPTED = 130
"""What a shell reports for a program that Ctrl+C ends."""


@contextmanager
def exit_on_interrupt() -> Iterator[None]:
    """For start-up, when nothing needs closing: Ctrl+C ends the process at once, in silence.

    A KeyboardInterrupt during an import can be printed, or be turned into another error.
    """
    ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    with _handling([signal.SIGINT] if ours else [], lambda _: os._exit(INTERRUPTED)):
        yield


@contextmanager
def on_stop_signal(stop: Callable[[int], object]) -> Iterator[None]:
    """In here, a request to stop only calls `stop` with the signal's number."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    for name in ("SIGHUP", "SIGBREAK"):
        # `nohup` ignores SIGHUP so that the program outlives its terminal.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            numbers.append(number)
    with _handling(numbers, stop):
        yield


@contextmanager
def _handling(numbers: list[signal.Signals], handler: Callable[[int], object]) -> Iterator[None]:
    before = {}
    # Only the main thread may set handlers, and only it gets signals.
    with suppress(ValueError):
        for number in numbers:
            before[number] = signal.signal(number, lambda number, _: handler(number))
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
