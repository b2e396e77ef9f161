"""A console for Gridbrawl.exe, which Windows starts without one because it is a windowed program.

Commands print to the terminal that started them. But cmd and PowerShell wait for a windowed program
only in a pipeline, and cmd in a batch file. Otherwise they go on reading that terminal, and take
what is typed there, even Ctrl+C. So outside a pipeline, a server opens a console of its own.
"""

import ctypes
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    from game.signals import forward_console_events

    _kernel = ctypes.windll.kernel32
    _QUERY_LIMITED_INFORMATION = 0x1000
    _on_console: list[str] = []
    """The names of the standard streams that were not redirected to a file or a pipe."""

    def attach_to_terminal() -> None:
        """Use the terminal that started the game, or print nowhere after a double click."""
        _on_console.extend(name for name in ("stdin", "stdout", "stderr") if not getattr(sys, name))
        _attach()

    @contextmanager
    def own_console(title: str) -> Iterator[None]:
        """It closes with the program, so a failure returns to the terminal to be reported there."""
        if _is_in_pipeline():
            yield
            return
        _kernel.FreeConsole()
        _kernel.AllocConsole()
        _kernel.SetConsoleTitleW(title)
        # `start /b` passes on a flag that turns Ctrl+C off.
        _kernel.SetConsoleCtrlHandler(None, False)
        _use_console()
        try:
            yield
        except Exception:
            _kernel.FreeConsole()
            _attach()
            raise

    def _attach() -> None:
        # The parent is the executable's own unpacker, so the terminal is one step further up.
        _kernel.AttachConsole(_parent_of(os.getppid()))
        _use_console()

    def _use_console() -> None:
        """A change of console ends the earlier streams, and drops the handler of Ctrl+C."""
        # Not AttachConsole's result: that also fails in a process that has the console already.
        has_console = _kernel.GetConsoleCP()
        for name in _on_console:
            if name != "stdin":
                device = "CONOUT$" if has_console else os.devnull
                setattr(sys, name, open(device, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
            elif has_console:
                # Never closed: that would wait for a thread that is reading it.
                descriptor = os.open("CONIN$", os.O_RDWR)
                sys.stdin = open(descriptor, encoding="utf-8", closefd=False)  # noqa: SIM115
        forward_console_events()

    def _is_in_pipeline() -> bool:
        streams = filter(None, (sys.stdin, sys.stdout, sys.stderr))
        return any(stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode) for stream in streams)

    def _parent_of(process_id: int) -> int:
        """The process that started this one, or 0 if Windows will not say."""
        process = _kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process_id)
        # PROCESS_BASIC_INFORMATION: six fields of a pointer's size, the last being the parent.
        facts = (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(process, 0, facts, ctypes.sizeof(facts), None)
        _kernel.CloseHandle(process)
        return int(facts[5])
