"""macOS: opening documents, quitting, full screen, and the event loop's timer."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

_LONGEST_SLEEP = 1 / 60
"""Keys and posted events do not wake that loop, so it must still look for their effects."""
_TERMINATE_NOW = 1
_REPLY_SUCCESS = 0
_NORMAL_WINDOW_LEVEL = 0
_AUTO_HIDE_DOCK_AND_MENU_BAR = 1 | 4


def extend_app_delegate(
    open_files: Callable[[list[str]], None], before_quit: Callable[[], None]
) -> None:
    """Add two methods that pyglet's application delegate lacks. Call it before the loop runs.

    - A file dropped on the .app comes as an event, at launch as well as later.
    - Cmd+Q, the Dock's Quit and logging out end the process without `on_close`.
    """
    cocoa = import_module("pyglet.app.cocoa")
    cocoapy, delegate_class = cocoa.cocoapy, cocoa._AppDelegate_Implementation._AppDelegate

    def application_openFiles_(_self: Any, application: Any, names: Any) -> None:  # noqa: N802
        paths = (names.objectAtIndex_(index) for index in range(names.count()))
        open_files([os.fsdecode(path.fileSystemRepresentation()) for path in paths])
        application.replyToOpenOrPrint_(_REPLY_SUCCESS)

    def applicationShouldTerminate_(_self: Any, _application: Any) -> int:  # noqa: N802
        before_quit()
        return _TERMINATE_NOW

    delegate_class.method(b"v@@")(application_openFiles_)
    delegate_class.method(cocoapy.NSUIntegerEncoding + b"@")(applicationShouldTerminate_)

    # Otherwise AppKit would send each word of the command line as a file to open.
    cocoa.NSUserDefaults.standardUserDefaults().registerDefaults_(
        cocoapy.ObjCClass("NSDictionary").dictionaryWithObject_forKey_(
            cocoapy.get_NSString("NO"), cocoapy.get_NSString("NSTreatUnknownArgumentsAsOpen")
        )
    )
    # AppKit may note which methods a delegate has at the time when it is set.
    application = cocoa.NSApplication.sharedApplication()
    delegate = application.delegate()
    application.setDelegate_(None)
    application.setDelegate_(delegate)


def share_display_in_full_screen(window: Any) -> None:
    """Make full screen a borderless window at the normal level.

    pyglet captures the display and puts the window above all others, which hides the editor
    and the system's prompts, and blocks Cmd+Tab.
    """
    application = import_module("pyglet.app.cocoa").NSApplication.sharedApplication()
    pyglets_recreate = window._recreate

    def recreate(changes: list[str]) -> None:
        window.screen.capture_display = window.screen.release_display = lambda: None
        window.context.set_full_screen = lambda: None
        application.setPresentationOptions_(
            _AUTO_HIDE_DOCK_AND_MENU_BAR if window.fullscreen else 0
        )
        pyglets_recreate(changes)
        window._nswindow.setLevel_(_NORMAL_WINDOW_LEVEL)

    window._recreate = recreate


def sleep_between_frames() -> None:
    """On an M1, pyglet's event loop runs from a timer that fires every 0.1 ms under `arcade.run`.

    Set that timer to when the clock next has something to do.
    """
    cocoa = import_module("pyglet.app.cocoa")

    def step(loop: Any) -> None:
        due = loop._event_loop.idle()
        with cocoa.AutoReleasePool():
            loop.dispatch_posted_events()
            # The timer is gone once the game has been asked to quit.
            if loop._timer:
                wait = _LONGEST_SLEEP if due is None else min(due, _LONGEST_SLEEP)
                loop._timer.setFireDate_(cocoa.NSDate.dateWithTimeIntervalSinceNow_(wait))

    cocoa.CocoaPlatformEventLoop.nsapp_step = step
