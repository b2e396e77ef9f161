"""What a device is called on screen."""

from game.text import joined
from game.ui.controls.devices import Device
from game.ui.controls.keymap import SHARED_ROWS, Keymap
from game.ui.language import _


def device_name(keymap: Keymap, device: Device) -> str:
    if device.phone is not None:
        return _("Phone")
    if device.pad is not None:
        return _("Pad {number}", number=device.pad + 1)
    if device.half is None:
        return _("Keyboard")
    row, caption = SHARED_ROWS[device.half], keymap.row_caption
    return joined([caption(row, "move"), caption(row, "action"), caption(row, "second")], ", ")
