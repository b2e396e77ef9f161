"""The card that shows until the first key of a challenge's first try."""

from game.sim.games import Rules
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.goals.goal_display import row_and_clock
from game.ui.goals.wording import goal_in_words
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets.wide_dial import draw_fitted

_START = message("The clock starts with your first key or click.")


def draw_briefing(canvas: Canvas, rules: Rules) -> Box:
    """It lies in the strip, over the counters that have nothing to count yet."""
    row, clock = row_and_clock(canvas)
    box = row._replace(w=clock.x - row.x - 2).inset(-2)
    canvas.flush()
    canvas.panel(box, INK, edge=GOLD, radius=10)
    draw_fitted(
        canvas, goal_in_words(rules), Box(box.x + 10, box.y + 16, box.w - 20, 0), GOLD, "centre"
    )
    canvas.text(_START, box.cx, box.bottom - 12, 13, CREAM, align="centre", room=box.w - 20)
    return box
