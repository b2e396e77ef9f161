"""The card that shows until the first key of a challenge's first try."""

from collections.abc import Sequence

from game.sim.games import Rules
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.goals.wording import goal_in_words
from game.ui.theme import CREAM, GOLD, INK, MUTED
from game.ui.widgets import FOOTER_HEIGHT, Hint, draw_key

_LINE = 28
_START = message("The clock starts with your first key.")


def draw_briefing(
    canvas: Canvas, rules: Rules, keys: Sequence[Sequence[Hint]], top: float, own: Sequence[Box]
) -> Box:
    """`keys` has a row for each person. It goes below the arena, or above if they start there."""
    goal = goal_in_words(rules)
    widths = [sum(_width(canvas, hint) for hint in row) - 18 for row in keys]
    width = min(canvas.box.w - 12, max(canvas.width_of(goal, 21, Face.DISPLAY), 300, *widths) + 40)
    height = 62 + _LINE * len(keys)
    low = Box(canvas.box.cx - width / 2, canvas.box.h - FOOTER_HEIGHT - height - 4, width, height)
    box = min(
        (low, low._replace(y=top + 4)),
        key=lambda place: sum(place.inset(-one.w / 2).has(one.cx, one.cy) for one in own),
    )
    canvas.flush()
    canvas.panel(box, INK, edge=GOLD, alpha=0.92)
    canvas.text(
        goal, box.cx, box.y + 21, 21, GOLD, face=Face.DISPLAY, align="centre", room=box.w - 20
    )
    for index, (row, wide) in enumerate(zip(keys, widths, strict=True)):
        x, y = box.cx - wide / 2, box.y + 50 + index * _LINE
        for hint in row:
            cap = draw_key(canvas, hint.keys, x, y, hint.colour)
            canvas.text(hint.does, x + cap + 6, y, 16, CREAM)
            x += _width(canvas, hint)
    canvas.text(_START, box.cx, box.bottom - 16, 13, MUTED, align="centre")
    return box


def _width(canvas: Canvas, hint: Hint) -> float:
    return max(24, canvas.width_of(hint.keys, 13) + 16) + canvas.width_of(hint.does) + 24
