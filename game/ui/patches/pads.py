"""Finding pads: a looser match, unknown ones kept, and re-scans that may fail."""

import warnings
from collections.abc import Callable
from importlib import import_module
from inspect import unwrap
from typing import Any

import pyglet
from pyglet.input import Controller, Device, controller, controller_db

from game.text import message

_SAME_REPORTS = {("5e04", "130b"): ("5e04", "200b")}
"""pyglet's list lacks the Xbox Series pad. Over Bluetooth, it reports as the Xbox One pad does."""
_RESCAN_SECONDS = 1.0
_RESCAN_TRIES = 3


class UnknownPad(Controller):
    """pyglet has no mapping for it, so only its device's controls report."""

    def __init__(self, device: Device) -> None:
        name = device.name or message("no name")
        super().__init__(device, {"name": name, "guid": device.get_guid()})


def watch_pads() -> pyglet.input.ControllerManager:
    warnings.filterwarnings("ignore", "(?s).*(has no controller mappings|requires a window)")
    mend_back_end(pyglet.compat_platform)
    return pyglet.input.ControllerManager()


def mend_back_end(platform: str) -> None:
    back_end: Any
    if platform == "darwin":
        back_end = import_module("pyglet.input.macos.darwin_hid")
        back_end.get_mapping = mapping_for
        _keep_unknown(
            back_end,
            lambda device: device.is_gamepad() or device.is_joystick(),
            lambda device, display: back_end.PygletDevice(display, device, axis_filter=[1, 2]),
        )
    elif platform == "win32":
        back_end = import_module("pyglet.input.win32.directinput")
        kinds = back_end.dinput
        pads = kinds.DI8DEVTYPE_JOYSTICK, kinds.DI8DEVTYPE_1STPERSON, kinds.DI8DEVTYPE_GAMEPAD
        _keep_unknown(import_module("pyglet.input.win32"), lambda device: device._type in pads)
        _guard_rescan(back_end._di_manager)
    else:
        back_end = import_module("pyglet.input.linux.evdev")
        _keep_unknown(back_end, back_end._create_joystick)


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


def _keep_unknown(
    module: Any,
    is_pad: Callable[[Any], object],
    as_device: Callable[..., Device] = lambda device: device,
) -> None:
    """pyglet skips a pad that it has no mapping for, and raises on one that its mapping misfits."""
    pyglets_create = unwrap(module._create_controller)

    def create(device: Any, *display: object) -> object:
        try:
            pad = pyglets_create(device, *display)
        except (OSError, LookupError):
            pad = None
        if pad is None and is_pad(device):
            return UnknownPad(as_device(device, *display))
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
