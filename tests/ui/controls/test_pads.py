"""Pads, as pyglet's own Controller reports simulated devices."""

import pytest
from pyglet.input.base import (
    AbsoluteAxis,
    Button,
    Controller,
    ControllerManager,
    Device,
    DeviceOpenException,
)
from pyglet.input.controller import Relation

from game.ui.controls.pads import Pads

MAPPING = {
    "name": "Simulated pad",
    **{
        name: Relation("button", index)
        for index, name in enumerate(["a", "b", "start", "dpup", "dpright"])
    },
    "leftx": Relation("axis", 0),
    "lefty": Relation("axis", 1),
}


class Hardware(Device):
    def __init__(self):
        super().__init__(None, "Simulated pad")
        self.controls = {name: Button(name) for name in ("a", "b", "start", "dpup", "dpright")}
        self.controls |= {name: AbsoluteAxis(name, -100, 100) for name in "xy"}
        self.pad = Controller(self, MAPPING)

    def get_controls(self):
        return list(self.controls.values())

    def set(self, **values):
        for name, value in values.items():
            self.controls[name].value = value


class Hub(ControllerManager):
    """The machine's ports, and the window that listens to them."""

    def __init__(self, *devices):
        self.devices, self.heard, self.notices = devices, [], []
        self.pads = Pads(self, lambda: self)

    def get_controllers(self):
        return [device.pad for device in self.devices]

    def hear(self, signal, *, down):
        self.heard.append(("+" if down else "-") + signal.command)
        self.signal = signal

    def notice_pad(self, *, plugged_in):
        self.notices.append(plugged_in)


@pytest.mark.parametrize(
    ("button", "command"), [("a", "action"), ("b", "second"), ("start", "back"), ("dpup", "up")]
)
def test_a_button_gives_its_command(button, command):
    hub = Hub(device := Hardware())
    device.set(**{button: True})
    device.set(**{button: False})
    assert hub.heard == [f"+{command}", f"-{command}"]


def test_on_a_diagonal_of_the_dpad_both_directions_are_held():
    hub = Hub(device := Hardware())
    device.set(dpup=True, dpright=True)
    device.set(dpright=False)
    assert hub.heard == ["+up", "+right", "-right"]


def test_the_stick_ignores_drift_and_does_not_flutter():
    hub = Hub(device := Hardware())
    for tilt in (20, -30, -60, -50, -60, -10):
        device.set(y=tilt)
    assert hub.heard == ["+up", "-up"]


def test_a_pad_that_is_plugged_in_late_works():
    hub, device = Hub(), Hardware()
    hub.dispatch_event("on_connect", device.pad)
    device.set(a=True)
    assert (hub.notices, hub.heard) == ([True], ["+action"])


def test_pulling_a_pad_out_lets_go_of_all_it_held():
    hub = Hub(device := Hardware())
    device.set(a=True, x=100)
    hub.dispatch_event("on_disconnect", device.pad)
    device.set(b=True)
    assert (hub.notices, hub.heard) == ([False], ["+action", "+right", "-action", "-right"])


def test_pads_go_to_the_last_players_and_keep_them_when_another_is_pulled_out():
    hub = Hub(first := Hardware(), second := Hardware())
    first.set(a=True)
    assert [hub.signal.player(people) for people in (1, 2, 4)] == [0, 1, 3]
    hub.dispatch_event("on_disconnect", first.pad)
    second.set(a=True)
    assert [hub.signal.player(people) for people in (1, 2, 4)] == [0, 0, 2]


def test_a_machine_without_input_devices_has_no_pads():
    def watch():
        raise FileNotFoundError("/dev/input")

    assert len(Pads(Hub(), watch)) == 0


def test_a_pad_that_will_not_open_is_left_out():
    class Locked(Hardware):
        def open(self, *_):
            raise DeviceOpenException("in use")

    assert len(Hub(Locked(), Hardware()).pads) == 1


def test_a_pad_is_let_go_and_ignored_while_the_window_lacks_the_focus():
    device = Hardware()
    hub = Hub(device)
    device.set(a=True)
    hub.pads.set_focused(False)
    device.set(a=False, b=True, x=100)
    assert hub.heard == ["+action", "-action"]
    hub.pads.set_focused(True)
    device.set(b=False, start=True)
    assert hub.heard[2:] == ["+back"]
