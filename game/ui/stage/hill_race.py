"""The row under the scores that shows who holds the hill, and how near each side is to winning."""

from collections.abc import Collection

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.stage.hill_view import HillView
from game.ui.theme import CREAM, GOLD, INK, MUTED, PANEL, PLAYERS
from game.ui.widgets.clock import whole_seconds

RACE_HEIGHT = 34
_WIDEST = 860
_STATE_WIDTH, _MOVE_WIDTH, _GAP = 190, 128, 3


def draw_race(canvas: Canvas, top: float, view: HillView, own: Collection[int]) -> None:
    """`own` are the seats of the people at this machine."""
    width = min(canvas.box.w - 12, _WIDEST)
    row = Box(canvas.box.cx - width / 2, top, width, RACE_HEIGHT - _GAP)
    _draw_state(canvas, row._replace(w=_STATE_WIDTH), view)
    left, right = row.x + _STATE_WIDTH + _GAP, row.right
    if view.move_wait is not None:
        right -= _MOVE_WIDTH + _GAP
        box = row._replace(x=right + _GAP, w=_MOVE_WIDTH)
        canvas.panel(box, edge=GOLD if view.moves_soon else INK, radius=10)
        # Translators: the hill moves to another place.
        words = _("Moves in {seconds}", seconds=whole_seconds(view.move_wait))
        colour = GOLD if view.moves_soon else MUTED
        canvas.text(words, box.cx, box.cy - 1, 13, colour, align="centre", room=box.w - 12)
    _draw_track(canvas, row._replace(x=left, w=right - left), view, own)


def _draw_state(canvas: Canvas, box: Box, view: HillView) -> None:
    holder, right = view.holder, box.right - 9
    canvas.panel(box, view.colour if holder else PANEL, radius=10)
    canvas.image("contested" if view.is_contested else "hill", box.x + 19, box.cy - 1, 22)
    if not holder:
        # Translators: nobody holds the hill, since several are on it or since nobody is.
        words = _("Contested") if view.is_contested else _("The hill is free")
        canvas.text(words, box.x + 36, box.cy - 1, room=right - box.x - 36)
        return
    if view.last_seconds:
        count = str(view.last_seconds)
        right -= canvas.text(count, right, box.cy - 1, 24, INK, face=Face.DISPLAY, align="right")
    holder.draw_sign(canvas, box.x + 43, box.cy - 1, 19)
    canvas.text(holder.name, box.x + 57, box.cy - 1, 16, INK, room=right - box.x - 61)


def _draw_track(canvas: Canvas, box: Box, view: HillView, own: Collection[int]) -> None:
    """Each side's sign moves along it. The leader's is crowned, and one's own is ringed."""
    canvas.panel(box, radius=10)
    goal = _("{seconds:g} s", seconds=view.keys.seconds_to_win)
    right = box.right - 8 - canvas.text(goal, box.right - 8, box.cy - 1, 13, align="right")
    canvas.image("trophy", right - 13, box.cy - 1, 20)
    # Translators: it labels a bar of how long each side has held the hill. Keep it short.
    left = box.x + 28 + canvas.text(_("Time held"), box.x + 10, box.cy - 1, 13, room=box.w / 4)
    track = Box(left, box.cy - 5, right - 40 - left, 10)
    leader = view.hill.leader
    canvas.fill(track, INK)
    if leader is not None and leader in view.contenders:
        canvas.bar(track, view.share_of(leader), PLAYERS[view.contenders[leader].colour])
    mine = {view.side_with(seat) for seat in own}
    for side in sorted(view.contenders, key=lambda side: (side in mine, view.hill.held[side])):
        x = track.x + track.w * view.share_of(side)
        if side in mine:
            canvas.image("plate", x, track.cy, 28, tint=CREAM)
        view.contenders[side].draw_sign(canvas, x, track.cy, 18 if side in mine else 21)
    if leader is not None and leader in view.contenders:
        x = track.x + track.w * view.share_of(leader)
        canvas.image("crown", x + 10, track.cy - 10, 17, angle=25)
