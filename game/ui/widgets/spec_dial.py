"""The button for a `DialSpec`, which says so when other rules leave it without effect."""

from collections.abc import Callable

from game.sim.games import Rules
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, FAINT, GOLD, MUTED, NIGHT
from game.ui.widgets import Dial
from game.ui.widgets.dials import DialSpec


class UnusedDial(Dial):
    """It does not turn, and has the reason in place of its value."""

    def __init__(self, box: Box, label: str, reason: str, dial_id: str) -> None:
        super().__init__(box, label, lambda by: None, reason, id=dial_id)

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        box, y = self.box, self.box.cy - 1
        canvas.panel(box.inset(-2 * focused), NIGHT, edge=GOLD if focused else NIGHT, radius=11)
        room = box.w - 40 - canvas.text(self.label, box.x + 14, y, 16, FAINT)
        colour = CREAM if focused else MUTED
        canvas.text(self._value, box.right - 14, y, 13, colour, align="right", room=room)


def spec_dial(
    box: Box, spec: DialSpec, rules: Rules, turn: Callable[[int], object], shown: str
) -> Dial:
    if reason := spec.why_unused(rules):
        return UnusedDial(box, spec.label, reason, spec.id)
    return Dial(box, spec.label, turn, shown, id=spec.id)
