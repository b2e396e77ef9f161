"""macOS: opening documents, quitting, scrolling, full screen, and the event loop's timer."""

import os
import signal
from collections.abc import Callable
from importlib import import_module
from typing import Any

_LONGEST_SLEEP = 1 / 60
"""Keys and posted events do not wake that loop, so it must still look for their effects."""
_TERMINATE_CANCEL, _TERMINATE_NOW = 0, 1
_SCROLL_WHEEL_EVENT = 22
_REPLY_SUCCESS = 0
_NORMAL_WINDOW_LEVEL = 0
_AUTO_HIDE_DOCK_AND_MENU_BAR = 1 | 4


def extend_app_delegate(
    open_files: Callable[[list[str]], None],
    before_quit: Callable[[], None],
    asks_before_quit: Callable[[], bool] = lambda: False,
) -> None:
    """Add two methods that pyglet's application delegate lacks. Call it before the loop runs.

    - A file dropped on the .app comes as an event, at launch as well as later.
    - Cmd+Q, the Dock's Quit and logging out end the process without `on_close`. They are
      cancelled if `asks_before_quit` has shown a question.
    """
    cocoa = import_module("pyglet.app.cocoa")
    cocoapy, delegate_class = cocoa.cocoapy, cocoa._AppDelegate_Implementation._AppDelegate

    def application_openFiles_(_self: Any, application: Any, names: Any) -> None:  # noqa: N802
        paths = (names.objectAtIndex_(index) for index in range(names.count()))
        open_files([os.fsdecode(path.fileSystemRepresentation()) for path in paths])
        application.replyToOpenOrPrint_(_REPLY_SUCCESS)

    def applicationShouldTerminate_(_self: Any, _application: Any) -> int:  # noqa: N802
        if not was_signalled and asks_before_quit():
            return _TERMINATE_CANCEL
        before_quit()
        return _TERMINATE_NOW

    # On these signals pyglet stops its timer and then quits, so a question could not be drawn.
    was_signalled = False
    handlers: dict[int, Any] = {
        one: signal.getsignal(one) for one in (signal.SIGINT, signal.SIGTERM)
    }

    def on_signal(number: int, frame: object) -> None:
        nonlocal was_signalled
        was_signalled = True
        handlers[number](number, frame)

    for number, handler in handlers.items():
        if callable(handler):
            signal.signal(number, on_signal)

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


def scroll_as_on_other_systems() -> None:
    """pyglet gives the wheel the signs of a mouse's motion, which reverses both of its axes.

    It also passes on a slowly turned notch as 0.1, where other systems give 1.
    """
    view = import_module("pyglet.window.cocoa.pyglet_view")
    pyglets_delta = view.getMouseDelta

    def delta(event: Any) -> tuple[float, float]:
        dx, dy = pyglets_delta(event)
        if event.type() != _SCROLL_WHEEL_EVENT:
            return dx, dy
        if event.hasPreciseScrollingDeltas():
            return -dx, -dy
        return (dx < 0) - (dx > 0), (dy < 0) - (dy > 0)

    vars(view)["getMouseDelta"] = delta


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

    Set that timer to when the clock next has something to do. Posted events, such as a phone's
    touch, go before the frame: after it, as pyglet has them, they would wait for one frame more.
    """
    cocoa = import_module("pyglet.app.cocoa")

    def step(loop: Any) -> None:
        with cocoa.AutoReleasePool():
            loop.dispatch_posted_events()
        # The timer is gone once the game has been asked to quit.
        due = loop._event_loop.idle() if loop._timer else None
        with cocoa.AutoReleasePool():
            if loop._timer:
                wait = _LONGEST_SLEEP if due is None else min(due, _LONGEST_SLEEP)
                loop._timer.setFireDate_(cocoa.NSDate.dateWithTimeIntervalSinceNow_(wait))

    cocoa.CocoaPlatformEventLoop.nsapp_step = step
