"""The patches for macOS and Windows, on pyglet's own classes with the system's calls faked."""

import importlib.util
import plistlib
import runpy
import signal
import subprocess
import sys
import warnings
from contextlib import nullcontext
from ctypes import c_long
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock, patch

import pyglet
import pytest
from pyglet.input import controller, controller_db

from game.ui.patches import cocoa, hid, pads

ROOT = Path(__file__).resolve().parents[3]
PYGLET = Path(pyglet.__file__).parent


@pytest.fixture
def load(monkeypatch):
    """Runs one of pyglet's modules afresh, with fakes for the modules named after it."""

    def load(name, *faked):
        for fake in faked:
            monkeypatch.setitem(sys.modules, f"pyglet.{fake}", MagicMock())
        path = PYGLET.joinpath(*name.split("."))
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        spec = importlib.util.spec_from_file_location(f"pyglet.{name}", path)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, spec.name, module)
        spec.loader.exec_module(module)
        return module

    return load


class Subclass:
    def __init__(self, *_names):
        self.methods = {}

    def method(self, _encoding):
        return lambda function: self.methods.setdefault(
            function.__name__.replace("_", ":"), function
        )


@pytest.fixture
def app(load, monkeypatch):
    darwin = MagicMock(ObjCSubclass=Subclass, PyObjectEncoding=b"", AutoReleasePool=nullcontext)
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
    monkeypatch.setattr("pyglet.libs.darwin", darwin, raising=False)
    handlers = dict.fromkeys((signal.SIGINT, signal.SIGTERM), Mock())
    monkeypatch.setattr(cocoa, "signal", Mock(signal, SIGINT=signal.SIGINT, SIGTERM=signal.SIGTERM))
    cocoa.signal.getsignal, cocoa.signal.signal = handlers.get, handlers.__setitem__
    return load("app.cocoa")


def test_the_app_opens_documents_and_packs_up_before_it_quits(app):
    methods = app._AppDelegate_Implementation._AppDelegate.methods
    assert not [name for name in methods if "open" in name or "ShouldTerminate" in name]
    opened, shut_down, application = [], Mock(), Mock()
    cocoa.extend_app_delegate(opened.append, shut_down)

    name = Mock(fileSystemRepresentation=lambda: "/Jäger.yaml".encode())
    names = Mock(count=lambda: 1, objectAtIndex_=[name].__getitem__)
    methods["application:openFiles:"](None, application, names)
    assert opened == [["/Jäger.yaml"]]
    application.replyToOpenOrPrint_.assert_called_once_with(0)

    shut_down.assert_not_called()
    assert methods["applicationShouldTerminate:"](None, application) == 1
    shut_down.assert_called_once()


def test_a_question_cancels_quitting_unless_a_signal_asked_for_it(app):
    shut_down, pyglets_handler = Mock(), cocoa.signal.getsignal(signal.SIGTERM)
    cocoa.extend_app_delegate(Mock(), shut_down, lambda: True)
    methods = app._AppDelegate_Implementation._AppDelegate.methods
    assert methods["applicationShouldTerminate:"](None, Mock()) == 0
    shut_down.assert_not_called()

    cocoa.signal.getsignal(signal.SIGTERM)(signal.SIGTERM, None)
    pyglets_handler.assert_called_once()
    assert methods["applicationShouldTerminate:"](None, Mock()) == 1
    shut_down.assert_called_once()


def test_a_macs_wheel_is_positive_up_and_to_the_right(app, load):
    view = load("window.cocoa.pyglet_view", "libs.darwin.quartzkey", "window.cocoa.pyglet_textview")
    up_and_right = Mock(type=lambda: 22, deltaX=lambda: -2, deltaY=lambda: 1)
    motion = Mock(type=lambda: 5, deltaX=lambda: -2, deltaY=lambda: 1)
    assert view.getMouseDelta(up_and_right) == (-2, -1)
    cocoa.scroll_as_on_other_systems()
    assert view.getMouseDelta(up_and_right) == (2, 1)
    assert view.getMouseDelta(motion) == (-2, -1)
    notch = Mock(type=lambda: 22, deltaX=lambda: 0, deltaY=lambda: 0.1)
    notch.hasPreciseScrollingDeltas.return_value = False
    assert view.getMouseDelta(notch) == (0, 1)


def test_the_loop_on_an_m1_sleeps_until_the_clock_is_due(app):
    loop = app.CocoaPlatformEventLoop.__new__(app.CocoaPlatformEventLoop)
    loop._timer, loop.NSApp, loop.appdelegate = None, Mock(), Mock()
    loop.dispatch_posted_events, app.NSTimer, app.NSDate = Mock(), Mock(), Mock()
    alternate = app.CocoaAlternateEventLoop()
    with (
        patch.object(pyglet.app, "platform_event_loop", loop),
        patch.object(pyglet.app, "windows", []),
        patch.dict(sys.modules, {"pyglet.window": Mock()}),
    ):
        alternate.run(None)
    assert app.NSTimer.method_calls[0].args[0] == 0
    loop._event_loop = Mock(idle=Mock(side_effect=[0.004, 0.004, None]))
    loop.nsapp_step()
    loop._timer.setFireDate_.assert_not_called()

    cocoa.sleep_between_frames()
    frames_before = []
    idle = loop._event_loop.idle
    loop.dispatch_posted_events = lambda: frames_before.append(idle.call_count)
    loop.nsapp_step()
    loop.nsapp_step()
    assert frames_before == [1, 2]
    assert [call.args[0] for call in app.NSDate.method_calls] == [0.004, 1 / 60]
    assert loop._timer.setFireDate_.call_count == 2


@pytest.mark.parametrize("patched", [False, True])
def test_full_screen_leaves_the_display_to_others(app, load, patched):
    parts = "pyglet_delegate", "pyglet_textview", "pyglet_view", "pyglet_window", "systemcursor"
    real = load("window.cocoa", "display.cocoa", *(f"window.cocoa.{part}" for part in parts))
    window = MagicMock(fullscreen=True, _fullscreen=True, _width=800, _height=600)
    window.get_requested_size.return_value = 800, 600
    window._create = lambda: real.CocoaWindow._create(window)
    window._recreate = lambda changes: real.CocoaWindow._recreate(window, changes)
    capture, take_over = window.screen.capture_display, window.context.set_full_screen
    if patched:
        cocoa.share_display_in_full_screen(window)
    window._recreate(["fullscreen"])
    assert capture.called == take_over.called == (not patched)
    assert (window._nswindow.setLevel_.call_args.args == (0,)) == patched


@pytest.fixture
def mac_list(monkeypatch):
    with monkeypatch.context() as briefly:
        briefly.setattr(pyglet, "compat_platform", "darwin")
        mappings = runpy.run_path(str(PYGLET / "input" / "controller_db.py"))["mapping_list"]
    for module in (controller, controller_db):
        monkeypatch.setattr(module, "mapping_list", mappings)


@pytest.mark.parametrize(
    ("vendor", "product", "name"),
    [(0x054C, 0x0CE6, "PS5 Controller"), (0x045E, 0x0B13, "Xbox Wireless Controller")],
)
def test_a_mac_knows_a_pad_by_vendor_and_product(mac_list, vendor, product, name):
    guid = controller.create_guid(3, vendor, product, 0x0100, "", 0, 0)
    assert controller.get_mapping(guid) is None
    assert pads.mapping_for(guid)["name"] == name


@pytest.mark.parametrize("vendor", [0, 0x1234])
def test_a_strange_pad_gets_no_other_pads_mapping(mac_list, vendor):
    assert pads.mapping_for(controller.create_guid(3, vendor, 0, 7, "", 0, 0)) is None


@pytest.mark.parametrize("patched", [False, True])
def test_a_mac_matches_pads_only_and_may_have_none(load, monkeypatch, patched):
    iokit, core = MagicMock(), MagicMock()
    match_all, iokit.IOHIDManagerCopyDevices.return_value = (
        iokit.IOHIDManagerSetDeviceMatching,
        None,
    )
    iokit.IOHIDManagerCreate.return_value, core.CFSetCreate.return_value = 1, 2
    core.CFDataCreate = lambda _allocator, text, length: text[:length]
    core.CFPropertyListCreateWithData = lambda _allocator, data, *_: plistlib.loads(data)
    libraries = {"IOKit": iokit, "CoreFoundation": core}
    monkeypatch.setattr(pyglet.lib, "load_library", lambda framework: libraries[framework])
    cocoapy = MagicMock(CFIndex=c_long, CFTypeID=c_long)
    cocoapy.cf.CFRunLoopGetCurrent.return_value = 3
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.cocoapy", cocoapy)
    if patched:
        hid.match_only_pads()
    load("input.macos.darwin_hid")

    assert match_all.called == (not patched)
    assert bool(cocoapy.cfset_to_set.call_args.args[0]) == patched
    if patched:
        _, kinds = iokit.IOHIDManagerSetDeviceMatchingMultiple.call_args.args
        assert kinds == [{"DeviceUsagePage": 1, "DeviceUsage": usage} for usage in (4, 5, 8)]


@pytest.mark.parametrize("line", ["play", "doctor"])
def test_a_mac_is_patched_before_pyglet_looks_for_devices(line):
    code = """
import sys, types, game.cli.window, game.ui.patches.hid as hid
game.cli.window.sys = types.SimpleNamespace(platform="darwin")
hid.match_only_pads = lambda: sys.exit(3 if "pyglet.input" in sys.modules else 7)
game.cli.main()
"""
    assert subprocess.run([sys.executable, "-c", code, line], cwd=ROOT).returncode == 7


@pytest.fixture
def windows(load, monkeypatch):
    monkeypatch.setattr(pyglet.gl, "_shadow_window", None, raising=False)
    monkeypatch.setattr(pyglet.app, "windows", [])
    monkeypatch.setitem(sys.modules, "pyglet.libs.win32", MagicMock())
    monkeypatch.setattr("pyglet.libs.win32", MagicMock(), raising=False)
    faked = "libs.win32.constants", "input.win32.xinput", "input.win32.wintab"
    with monkeypatch.context() as briefly:
        briefly.setitem(sys.modules, "ctypes", MagicMock())
        direct = load("input.win32.directinput", *faked)
    return SimpleNamespace(direct=direct, package=load("input.win32"))


def test_windows_rescans_again_after_an_error(windows, monkeypatch):
    manager, later = windows.direct._di_manager, []
    manager._get_devices = Mock(side_effect=[OSError, OSError, (["pad"], [])])
    monkeypatch.setattr(pyglet.clock, "schedule_once", lambda call, _: later.append(call))
    with pytest.raises(OSError):
        manager.dispatch_event("_recheck_devices")
    pads.mend_back_end("win32")
    manager.dispatch_event("_recheck_devices")
    later.pop()(1)
    assert manager.devices == ["pad"]
    assert not later


def test_windows_keeps_an_unknown_pad_but_not_a_keyboard(windows):
    kinds = windows.direct.dinput
    for name, kind in ("Odd pad", kinds.DI8DEVTYPE_GAMEPAD), ("Keys", kinds.DI8DEVTYPE_KEYBOARD):
        windows.direct._di_manager.devices.append(
            Mock(_type=kind, get_guid=lambda: "f" * 32, get_controls=list)
        )
        windows.direct._di_manager.devices[-1].name = name
    windows.direct._di_manager.set_current_devices = Mock()
    pads.mend_back_end("win32")
    with warnings.catch_warnings(action="ignore"):
        (pad,) = windows.package.Win32ControllerManager()._get_di_controllers()
    assert (type(pad), pad.name, pad.guid) == (pads.UnknownPad, "Odd pad", "f" * 32)
