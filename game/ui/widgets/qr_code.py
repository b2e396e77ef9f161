"""A QR code, drawn on whole pixels so that a camera can read it."""

from functools import lru_cache
from itertools import groupby

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.theme import INK, WHITE

_QUIET_ZONE = 4
"""The white margin that the standard asks for, in modules."""


def draw_qr_code(canvas: Canvas, box: Box, text: str) -> None:
    """As large as fits the box."""
    modules, runs = _dark_runs(text)
    step = max(1, int(min(box.w, box.h) * canvas.scale / modules)) / canvas.scale
    left, top = (
        round((middle - modules * step / 2) * canvas.scale) / canvas.scale
        for middle in (box.cx, box.cy)
    )
    canvas.fill(Box(left, top, modules * step, modules * step), WHITE)
    for x, y, length in runs:
        canvas.fill(Box(left + x * step, top + y * step, length * step, step), INK)


@lru_cache(maxsize=1)
def _dark_runs(text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The modules to a side, and the column, row and length of each run of dark ones."""
    import segno

    rows, runs = list(segno.make_qr(text).matrix_iter(border=_QUIET_ZONE)), []
    for y, row in enumerate(rows):
        for is_dark, run in groupby(enumerate(row), key=lambda module: module[1]):
            if is_dark:
                columns = [x for x, _module in run]
                runs.append((columns[0], y, len(columns)))
    return len(rows), runs
