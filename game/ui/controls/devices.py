"""What each of the people at one machine plays with."""

from collections.abc import Sequence
from typing import NamedTuple


class Device(NamedTuple):
    """A pad, a phone, one set of keys, or with none of these the whole keyboard."""

    half: int | None = None
    pad: int | None = None
    phone: int | None = None

    @property
    def is_keyboard(self) -> bool:
        return self.pad is None and self.phone is None


def owner_of(devices: Sequence[Device], used: Device) -> int | None:
    """Whose key or button this is. Someone who has the keyboard alone may use all of it."""
    typists = [player for player, device in enumerate(devices) if device.is_keyboard]
    if used.is_keyboard and len(typists) == 1:
        return typists[0]
    return devices.index(used) if used in devices else None


def joined_by(devices: Sequence[Device], used: Device) -> tuple[Device, ...] | None:
    """The devices once a newcomer has pressed this action key, or None if it is someone's.

    Whoever has the whole keyboard keeps the first set of keys, and gives up the others.
    """
    typists = [device for device in devices if device.is_keyboard]
    if used in devices or (used == Device() and typists):
        return None
    if used.is_keyboard and Device() in typists:
        if used.half == 0:
            return None
        devices = [Device(half=0) if device == Device() else device for device in devices]
    return *devices, used
