"""The tabs over a list of dials."""

from collections.abc import Callable, Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import CREAM, GOLD, INK, MUTED, NIGHT
from game.ui.widgets import Dial
from game.ui.widgets.dials import MATCH, DialGroup, DialSpec


class GroupTabs(Dial):
    """Left and right go to the next tab, and a click opens the one under it."""

    def __init__(
        self,
        box: Box,
        groups: Sequence[DialGroup],
        current: DialGroup,
        open_group: Callable[[DialGroup], object],
    ) -> None:
        def turn(by: int) -> None:
            open_group(groups[(groups.index(current) + by) % len(groups)])

        super().__init__(box, "", turn, current.label, id="group")
        self._tabs = dict(zip(groups, box.columns(len(groups), 4), strict=True))
        self._current, self._open_group = current, open_group

    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        for group, tab in self._tabs.items():
            is_open = group is self._current
            fill = (GOLD if focused else CREAM) if is_open else NIGHT
            canvas.panel(tab, fill, edge=GOLD if focused else fill, radius=9)
            colour = INK if is_open else MUTED
            canvas.text(group.label, tab.cx, tab.cy - 1, 16, colour, align="centre")

    def push(self, x: float | None = None) -> None:
        if x is None:
            self._turn(1)
        else:
            self._open_group(min(self._tabs, key=lambda group: abs(self._tabs[group].cx - x)))


class TabbedDials:
    """Which group of a page's dials is open."""

    def __init__(self, all_dials: Callable[[], Sequence[DialSpec]]) -> None:
        self._all_dials, self._chosen = all_dials, MATCH

    def tabs(self, strip: Box) -> list[GroupTabs]:
        """Empty if there are no dials."""
        groups = self._groups()
        return [GroupTabs(strip, groups, self._open_group(), self._open)] if groups else []

    def shown(self) -> list[DialSpec]:
        group = self._open_group()
        return [dial for dial in self._all_dials() if dial.group == group]

    def _groups(self) -> list[DialGroup]:
        return list(dict.fromkeys(dial.group for dial in self._all_dials()))

    def _open_group(self) -> DialGroup:
        groups = self._groups()
        return self._chosen if self._chosen in groups or not groups else groups[0]

    def _open(self, group: DialGroup) -> None:
        self._chosen = group
