"""Simulated pads, as pyglet's own Controller reports them, at a fake window."""

from pyglet.input.base import AbsoluteAxis, Button, Controller, ControllerManager, Device
from pyglet.input.controller import Relation

from game.ui.controls.keymap import WAYS
from game.ui.controls.pads import Pads
from game.ui.patches.pads import UnknownPad
from game.ui.widgets import Dial, next_towards
from tests.ui.fake_window import Sofa

BUTTONS = "a", "b", "x", "y", "start", "leftshoulder", "dpup", "dpdown", "dpleft", "dpright"
AXES = "leftx", "lefty", "rightx", "righty", "lefttrigger"


class Hardware(Device):
    def __init__(self):
        super().__init__(None, "Simulated pad")
        self.controls = {name: Button(name) for name in BUTTONS}
        self.controls |= {name: AbsoluteAxis(name, -100, 100) for name in AXES}
        self.controls["lefttrigger"].min = 0
        mapping = {name: Relation("button", index) for index, name in enumerate(BUTTONS)}
        mapping |= {name: Relation("axis", index) for index, name in enumerate(AXES)}
        self.pad = Controller(self, {"name": self.name, "guid": "known", **mapping})

    def get_controls(self):
        return list(self.controls.values())

    def set(self, **values):
        for name, value in values.items():
            self.controls[name].value = value

    def move(self, name, *values):
        for value in values:
            self.controls[name].value = value

    def tap(self, *buttons):
        for button in buttons:
            self.move(button, True, False)


class OddHardware(Hardware):
    """As DirectInput gives it: no axis has a value until it moves."""

    def __init__(self, hat=(0, 0xFFFFFFFF)):
        Device.__init__(self, None, "Odd pad")
        self.controls = {name: Button(None) for name in ("b0", "b1", "b2", "b3")}
        self.controls |= {name: AbsoluteAxis(None, 0, 65535) for name in ("a0", "a1", "a2", "a3")}
        self.controls["hat"] = AbsoluteAxis("hat", *hat)
        self.pad = UnknownPad(self)

    def get_guid(self):
        return "03000000790000000600000010010000"


class PadSofa(Sofa, ControllerManager):
    """The fake window passes pads' signals and settings on as the real one does."""

    def __init__(self, *devices, name="Ada"):
        super().__init__(name)
        window, self.devices, self.unknown = self.window, devices, []
        window.pads = Pads(self, lambda: self, self.unknown.append)
        remember, self._shown = window.remember, self.screens.top

        def apply(**changes):
            remember(**changes)
            window.pads.apply(window.settings)
            window.keymap.pad = window.pads.bindings

        window.remember, window.show_view.side_effect = apply, self._show

    def get_controllers(self):
        return [device.pad for device in self.devices]

    def hear(self, signal, *, down):
        self.window.keymap.last_pad = signal.pad
        self.screens.top.hear(signal, down=down)

    def notice_pad(self, *, plugged_in):
        self.screens.top.interrupt()

    def _show(self, screen):
        self._shown.on_hide_view()
        self._shown = screen
        screen.on_show_view()


def steer_to(screens, device, button_id):
    """Move the focus there by the D-pad alone, the shortest way."""
    buttons = screens.top.buttons()
    boxes, routes = [one.box for one in buttons], [(screens.top.focus, ())]
    for place, route in routes:
        if buttons[place].id == button_id:
            return device.tap(*route)
        for name, way in WAYS.items():
            turns = name in ("left", "right") and isinstance(buttons[place], Dial)
            if not turns and (to := next_towards(boxes, place, way)) not in dict(routes):
                routes.append((to, (*route, f"dp{name}")))
    raise AssertionError(f"The D-pad cannot reach {button_id}")


def type_on(screens, device, text):
    for sign in text:
        for turn in range(6):
            if any(key.id == sign for key in screens.top.buttons()):
                break
            if turn % 2:
                steer_to(screens, device, "page")
            device.tap("a" if turn % 2 else "x")
        steer_to(screens, device, sign)
        device.tap("a")
