"""The languages that the user has told the system to prefer."""

import ctypes
import os
import sys
from ctypes import byref, c_bool, c_char_p, c_long, c_uint32, c_ulong, c_void_p
from typing import Any

_MUI_LANGUAGE_NAME = 0x8
_CORE_FOUNDATION = "/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation"
_CF_UTF8 = 0x08000100


def preferred_languages() -> list[str]:
    """Tags such as `de-AT` or `de_AT.UTF-8`, the best first."""
    if sys.platform == "win32":
        return of_windows(ctypes.WinDLL("kernel32"))
    elif sys.platform == "darwin":  # noqa: RET505 (mypy skips only a branch of another system)
        return of_macos(ctypes.CDLL(_CORE_FOUNDATION))
    else:
        return of_environment()


def of_environment() -> list[str]:
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    return [*os.environ.get("LANGUAGE", "").split(":"), next(locales, "")]


def of_windows(kernel32: Any) -> list[str]:
    """The display languages. Python's `locale` gives the regional format, which may differ."""
    count, size = c_ulong(), c_ulong()
    ask = kernel32.GetUserPreferredUILanguages
    ask(_MUI_LANGUAGE_NAME, byref(count), None, byref(size))
    names = ctypes.create_unicode_buffer(size.value)
    if not ask(_MUI_LANGUAGE_NAME, byref(count), names, byref(size)):
        return []
    return "".join(names).split("\0")[: count.value]


def of_macos(core: Any) -> list[str]:
    """From System Settings, since an app that the Finder opens has no LANG."""
    for function, result, *arguments in (
        (core.CFLocaleCopyPreferredLanguages, c_void_p),
        (core.CFArrayGetCount, c_long, c_void_p),
        (core.CFArrayGetValueAtIndex, c_void_p, c_void_p, c_long),
        (core.CFStringGetCString, c_bool, c_void_p, c_char_p, c_long, c_uint32),
        (core.CFRelease, None, c_void_p),
    ):
        function.restype, function.argtypes = result, arguments
    if not (array := core.CFLocaleCopyPreferredLanguages()):
        return []
    tag = ctypes.create_string_buffer(64)
    tags = [
        tag.value.decode()
        for index in range(core.CFArrayGetCount(array))
        if core.CFStringGetCString(core.CFArrayGetValueAtIndex(array, index), tag, 64, _CF_UTF8)
    ]
    core.CFRelease(array)
    return tags
