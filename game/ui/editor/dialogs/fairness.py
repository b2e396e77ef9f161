"""*Is it fair?*: bots play the map, and their heat map and wins are laid over it."""

from collections import Counter
from collections.abc import Sequence
from secrets import randbits

from game.editor.fairness import Fairness, FairnessRun, StartWins
from game.sim.grid import Cell
from game.text import message
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.editor.bench.map_view import draw_map
from game.ui.editor.dialogs.pages import EditorPage, EditorView
from game.ui.language import _, translated
from game.ui.maps.cell_marks import CellColours, cell_colours
from game.ui.theme import (
    CREAM,
    FAINT,
    FAULT_TEXT,
    GOLD,
    GOOD,
    INK,
    MUTED,
    NIGHT,
    Colour,
    mixed,
)
from game.ui.widgets import FOOTER_HEIGHT, Button
from game.ui.widgets.dials import percent
from game.ui.widgets.wide_dial import WideDial

Ramp = tuple[Colour, Colour, Colour]

# Each grows lighter all the way, so it can be read without telling hues apart.
_RAMPS: dict[str, Ramp] = {
    "steps": ((51, 71, 143), (34, 165, 168), (234, 255, 176)),
    "deaths": ((92, 45, 114), (232, 72, 94), (255, 224, 138)),
}
_VIEW_NAMES = {"steps": message("Where they walked"), "deaths": message("Where they died")}
_OUTLIERS = 0.02
"""This share of the cells is off the scale, or one busy cell would leave all the others dark."""
_OPACITY = 215
_UNTOUCHED = bytes([*INK, 130])
_PANEL_WIDTH = 330
_LEGEND_STEPS = 24


class FairnessPage(EditorPage):
    id, title = "is_it_fair", message("Is it fair?")

    def __init__(self, editor: EditorView) -> None:
        super().__init__(editor)
        # A new seed each time, so that asking again does not repeat a fluke.
        self._run = FairnessRun(self.bench.document.rules_with_map(), randbits(24))
        self._view = next(iter(_RAMPS))
        self._heats: dict[str, CellColours] = {}
        self.bench.viewport.fit()

    @property
    def has_still_scene(self) -> bool:
        return bool(self._heats)

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._run.cancel()

    def draw_behind(self, canvas: Canvas) -> None:
        panel, result = self._panel(), self._run.result
        room = panel._replace(x=panel.right + 10, w=canvas.box.w - panel.right - 20)
        if result and not self._heats:
            counts = result.heat.steps, result.heat.deaths
            for (view, ramp), count in zip(_RAMPS.items(), counts, strict=True):
                self._heats[view] = _heat(self.bench.size, count, ramp)
        canvas.clear(NIGHT)
        camera = draw_map(canvas, self.bench, room, self._heats.get(self._view))
        canvas.frame(room.inset(-2), 3, INK)
        for start in result.starts if result else ():
            (x, y), share = camera.centre(start.cell), _percent(start.share.fraction)
            canvas.panel(Box.around(x, y, 44, 24), INK, edge=_colour(start), radius=8)
            canvas.text(share, x, y - 1, 13, _colour(start), align="centre")

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.panel(panel, radius=20)
        canvas.heading(self.title, panel.cx, panel.y + 30, 24)
        room = Box(panel.x + 16, panel.y + 56, panel.w - 32, panel.h - 196)
        if self._run.failure:
            canvas.paragraph(self._run.failure, room, 16, FAULT_TEXT)
        elif result := self._run.result:
            _draw_result(canvas, room, result)
            _draw_legend(canvas, room._replace(y=room.bottom + 10, h=12), _RAMPS[self._view])
        else:
            text = _("Bots of equal skill are playing this map, round after round.")
            y = canvas.paragraph(text, room, 16, MUTED)
            canvas.bar(room._replace(y=y + 14, h=18), self._run.progress, GOLD)
            canvas.text(_percent(self._run.progress), room.cx, y + 50, align="centre")

    def buttons(self) -> Sequence[Button]:
        panel = self._panel()
        view, back = Box(panel.x + 14, panel.bottom - 104, panel.w - 28, 42).stacked(2, 6)
        label = _("Keep drawing") if self._run.progress == 1 else _("Stop")
        buttons = [Button(back, label, self.back, id="back")]
        if self._run.result:
            buttons.append(
                WideDial(view, _("Heat map"), self._turn, _VIEW_NAMES[self._view], id="heat_map")
            )
        return buttons

    def _turn(self, by: int) -> None:
        views = list(_RAMPS)
        self._view = views[(views.index(self._view) + by) % len(views)]

    def _panel(self) -> Box:
        return Box(8, 8, _PANEL_WIDTH, self.canvas.box.h - FOOTER_HEIGHT - 16)


def _draw_result(canvas: Canvas, room: Box, result: Fairness) -> None:
    colour = {True: GOOD, False: FAULT_TEXT, None: GOLD}[result.is_fair]
    y = canvas.paragraph(result.verdict, room, 14, colour) + 18
    if not result.starts:
        return
    canvas.text(_("Wins by start, with the likely range"), room.x, y, 13, MUTED)
    pitch = min(26, (room.bottom - y - 12) / len(result.starts))
    for row, start in enumerate(result.starts):
        middle, (low, high) = y + 12 + (row + 0.5) * pitch, start.share.interval
        scale = Box(room.x + 100, middle - 4, room.w - 144, 8)
        canvas.text(start.name, room.x, middle, 13, _colour(start))
        canvas.fill(scale, INK)
        canvas.fill(scale._replace(x=scale.x + low * scale.w, w=(high - low) * scale.w), FAINT)
        mark = Box.around(scale.x + start.share.fraction * scale.w, middle, 3, 12)
        canvas.fill(mark, _colour(start))
        share = _percent(start.share.fraction) + "!" * abs(start.stands_out)
        canvas.text(share, room.right, middle, 13, _colour(start), align="right")


def _draw_legend(canvas: Canvas, box: Box, ramp: Ramp) -> None:
    # Translators: one end of a heat map's scale. The other is "often".
    canvas.text(_("seldom"), box.x, box.cy, 13, MUTED)
    canvas.text(_("often"), box.right, box.cy, 13, MUTED, align="right")
    steps = box._replace(x=box.x + 54, w=box.w - 96).columns(_LEGEND_STEPS, 0)
    for index, step in enumerate(steps):
        canvas.fill(step, _along(ramp, index / (_LEGEND_STEPS - 1)))


def _percent(share: float) -> str:
    return translated(percent(round(share * 100)))


def _colour(start: StartWins) -> Colour:
    return FAULT_TEXT if start.stands_out else CREAM


def _heat(size: tuple[int, int], counts: Counter[Cell], ramp: Ramp) -> CellColours:
    ranked = sorted(counts.values(), reverse=True)
    top = ranked[int(len(ranked) * _OUTLIERS)] if ranked else 1
    colours = {count: _along(ramp, min(1, count / top)) for count in set(ranked)}
    cells = ((cell, colours[count], _OPACITY) for cell, count in counts.items())
    return cell_colours(size, cells, _UNTOUCHED)


def _along(ramp: Ramp, share: float) -> Colour:
    low, middle, high = ramp
    return mixed(low, middle, 2 * share) if share < 0.5 else mixed(middle, high, 2 * share - 1)
