"""Makes glibc return freed memory sooner. Kept for programs written against an earlier release.

The game calls neither function, since no player would notice the gain: see docs/dev/benchmarks.md.
"""

import ctypes
import gc
import sys

_M_MMAP_THRESHOLD = -3


def _call_libc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def keep_no_large_blocks() -> None:
    """Fix the size above which glibc maps a block separately, and so unmaps it when freed."""
    _call_libc("mallopt", _M_MMAP_THRESHOLD, 128 * 1024)


def hand_back() -> None:
    gc.collect()
    _call_libc("malloc_trim", 0)
