"""Finding pads: a looser match, word of unknown ones, and re-scans that may fail."""

import warnings
from collections.abc import Callable
from importlib import import_module
from inspect import unwrap
from typing import Any

import pyglet
from pyglet.input import controller, controller_db

from game.text import message

_SAME_REPORTS = {("5e04", "130b"): ("5e04", "200b")}
"""pyglet's list lacks the Xbox Series pad. Over Bluetooth, it reports as the Xbox One pad does."""
_RESCAN_SECONDS = 1.0
_RESCAN_TRIES = 3


def watch_pads(on_unknown: Callable[[str], None]) -> pyglet.input.ControllerManager:
    """`on_unknown` gets the name of each pad that cannot be used, maybe on another thread."""
    warnings.filterwarnings("ignore", "(?s).*(has no controller mappings|requires a window)")
    mend_back_end(pyglet.compat_platform, on_unknown)
    return pyglet.input.ControllerManager()


def mend_back_end(platform: str, on_unknown: Callable[[str], None]) -> None:
    back_end: Any
    if platform == "darwin":
        back_end = import_module("pyglet.input.macos.darwin_hid")
        back_end.get_mapping = mapping_for
        _report_unknown(
            back_end,
            lambda device: device.is_gamepad() or device.is_joystick(),
            lambda device: on_unknown(device.product or message("no name")),
        )
    elif platform == "win32":
        back_end = import_module("pyglet.input.win32.directinput")
        kinds = back_end.dinput
        pads = kinds.DI8DEVTYPE_JOYSTICK, kinds.DI8DEVTYPE_1STPERSON, kinds.DI8DEVTYPE_GAMEPAD
        _report_unknown(
            import_module("pyglet.input.win32"),
            lambda device: device._type in pads,
            lambda device: on_unknown(device.name),
        )
        _guard_rescan(back_end._di_manager)
    else:
        back_end = import_module("pyglet.input.linux.evdev")
        _report_unknown(back_end, back_end._create_joystick, lambda device: on_unknown(device.name))


def mapping_for(guid: str) -> object:
    """The exact mapping, or else one for the same vendor and product.

    On macOS, pyglet takes every pad to be on USB, and wants the very firmware that it lists.
    """
    if exact := controller.get_mapping(guid):
        return exact
    model = _model(guid)
    for wanted in (model, _SAME_REPORTS.get(model)):
        for line in controller_db.mapping_list:
            if _model(line) == wanted and model[0] != "0000":
                return controller.get_mapping(line[:32])
    return None


def _model(guid: str) -> tuple[str, str]:
    return guid[8:12], guid[16:20]


def _report_unknown(
    module: Any, is_pad: Callable[[Any], object], report: Callable[[Any], None]
) -> None:
    """pyglet skips a pad that it has no mapping for, and raises on one that its mapping misfits."""
    pyglets_create = unwrap(module._create_controller)

    def create(device: Any, *display: object) -> object:
        try:
            pad = pyglets_create(device, *display)
        except (OSError, LookupError):
            pad = None
        if pad is None and is_pad(device):
            report(device)
        return pad

    vars(create)["__wrapped__"] = pyglets_create
    module._create_controller = create


def _guard_rescan(manager: Any) -> None:
    """Windows: the event loop itself runs the re-scan, so an error in it would end the game."""

    def rescan(tries: int = _RESCAN_TRIES) -> None:
        try:
            type(manager)._recheck_devices(manager)
        # COM, WMI and DirectInput each fail in a way of their own while a device settles.
        except Exception:
            if tries > 1:
                pyglet.clock.schedule_once(lambda _: rescan(tries - 1), _RESCAN_SECONDS)

    manager._recheck_devices = rescan
