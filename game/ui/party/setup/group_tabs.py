"""The row of tabs that says which group of dials the Rules page shows."""

from collections.abc import Callable, Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT
from game.ui.widgets import Dial


class GroupTabs(Dial):
    """Left and right go to the next tab, and a click opens the one under it."""

    def __init__(
        self, box: Box, groups: Sequence[str], current: str, open_group: Callable[[str], object]
    ) -> None:
        def turn(by: int) -> None:
            open_group(groups[(groups.index(current) + by) % len(groups)])

        super().__init__(box, "Group", turn, current)
        self._tabs = dict(zip(groups, box.columns(len(groups), 4), strict=True))
        self._open_group = open_group

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        for group, tab in self._tabs.items():
            is_open = group == self._value
            fill = (GOLD if focused else CREAM) if is_open else NIGHT
            canvas.panel(tab, fill, edge=GOLD if focused else fill, radius=9)
            canvas.text(group, tab.cx, tab.cy - 1, 16, INK if is_open else MUTED, align="centre")

    def push(self, x: float | None = None) -> None:
        if x is None:
            self._turn(1)
        else:
            self._open_group(min(self._tabs, key=lambda group: abs(self._tabs[group].cx - x)))
