"""Which of a pad's buttons gives which command."""

from collections.abc import Mapping

from game.files.settings import PadButton, PadCommand, Stick
from game.text import context_message, message

BUTTON_NAMES: dict[str, PadButton] = {
    "a": "A",
    "b": "B",
    "x": "X",
    "y": "Y",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
    "back": "Back",
    "start": "Start",
}
"""By pyglet's name for each."""
DEFAULT_BUTTONS: dict[PadCommand, PadButton] = {
    "action": "A",
    "second": "B",
    "extra": "Y",
    "back": "Start",
}
PAD_COMMAND_NAMES: dict[PadCommand, str] = {
    "action": context_message("command", "Action"),
    "second": context_message("command", "Aim / switch"),
    # Translators: a pad's button for a screen's shortcut, such as Retry.
    "extra": context_message("command", "Shortcut"),
    "back": context_message("command", "Pause"),
}


class PadBindings:
    """Every command always has a button of its own, so the menus can always be worked."""

    def __init__(
        self, changes: Mapping[PadCommand, PadButton] | None = None, stick: Stick = "left"
    ) -> None:
        self.stick = stick
        self.faults: list[str] = []
        """Why some of the changes are not used."""
        self._buttons = dict(DEFAULT_BUTTONS)
        chosen: dict[PadButton, PadCommand] = {}
        for command, button in (changes or {}).items():
            if (rival := chosen.setdefault(button, command)) == command:
                self._buttons = self._swapped(command, button)
            else:
                cause = message(
                    "A pad's {button} cannot be both {one} and {other}, so it is {one}.",
                    button=button,
                    one=PAD_COMMAND_NAMES[rival],
                    other=PAD_COMMAND_NAMES[command],
                )
                self.faults.append(cause)
        self._commands: dict[PadButton, PadCommand] = {"Back": "back"}
        # A default that is not taken goes on working, for others in the room.
        for buttons in (DEFAULT_BUTTONS, self._buttons):
            self._commands |= {button: command for command, button in buttons.items()}
        if self._commands["A"] != "action" and "B" not in self._buttons.values():
            # A pad that lacks the chosen button must still work the menus.
            self._commands["B"] = "action"

    def command(self, button: PadButton) -> PadCommand | None:
        return self._commands.get(button)

    def caption(self, command: str) -> str:
        """What to call a command's button on screen. Any other command is a way to move."""
        if command in self._buttons:
            return self._buttons[command]
        return message("Right stick") if self.stick == "right" else message("D-pad")

    def changes_with(self, command: PadCommand, button: PadButton) -> dict[PadCommand, PadButton]:
        """The changes to store for one more binding."""
        buttons = self._swapped(command, button)
        return {one: bound for one, bound in buttons.items() if bound != DEFAULT_BUTTONS[one]}

    def _swapped(self, command: PadCommand, button: PadButton) -> dict[PadCommand, PadButton]:
        """A command that had the button gets the one that is given up."""
        old = self._buttons[command]
        others = {one: old if bound == button else bound for one, bound in self._buttons.items()}
        return others | {command: button}
