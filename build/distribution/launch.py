"""Where the executable starts: what only a frozen program needs, and then the game."""

import multiprocessing
import os
import sys

if sys.platform == "win32":
    import ctypes

    def _parent_of(process_id: int) -> int:
        """The process that started this one, or 0 if Windows will not say."""
        query_limited_information = 0x1000
        kernel = ctypes.windll.kernel32
        process = kernel.OpenProcess(query_limited_information, False, process_id)
        # PROCESS_BASIC_INFORMATION: six fields of a pointer's size, the last being the parent.
        facts = (ctypes.c_size_t * 6)()
        ctypes.windll.ntdll.NtQueryInformationProcess(process, 0, facts, ctypes.sizeof(facts), None)
        kernel.CloseHandle(process)
        return int(facts[5])

    def _find_the_terminal() -> None:
        """Print to the terminal that started the game, or nowhere after a double click."""
        # The parent is the executable's own unpacker, so the terminal is one step further up.
        ctypes.windll.kernel32.AttachConsole(_parent_of(os.getppid()))
        # Not that call's result: it also fails in a process that has the console already.
        device = "CONOUT$" if ctypes.windll.kernel32.GetConsoleCP() else os.devnull
        for stream in ("stdout", "stderr"):
            # One that was sent to a file or a pipe is already there.
            if getattr(sys, stream) is None:
                setattr(sys, stream, open(device, "w", encoding="utf-8"))  # noqa: PTH123, SIM115


if __name__ == "__main__":
    if sys.platform == "win32":
        _find_the_terminal()
    # A worker process is this executable run again. It does its work here and never returns.
    multiprocessing.freeze_support()

    from game.cli import main

    sys.exit(main())
