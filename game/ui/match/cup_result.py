"""A cup round's short result: the deciding blow again, and then the verdict."""

from game.session.party import PartySession
from game.sim.ticks import TICK_SECONDS
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.match.go_on import GO_ON_HEIGHT, GoOn
from game.ui.match.result_art import draw_verdict
from game.ui.match.screen import MatchScreen
from game.ui.stage.close_up import CLOSE_UP_SECONDS, CloseUp
from game.ui.stage.last_moment import in_last_moment
from game.ui.theme import CREAM, GOLD, INK, Colour
from game.ui.widgets import FOOTER_HEIGHT
from game.ui.widgets.dialog import draw_dialog

_CAPTION_HEIGHT = 44
_WIDEST_ROW = 760


class CupResult:
    def __init__(self, screen: MatchScreen, session: PartySession) -> None:
        self._controller, self._session = screen.controller, session
        self.go_on = GoOn(screen, session, after_play=True)
        self._close_up: CloseUp | None = None

    @property
    def close_up(self) -> CloseUp | None:
        """For as long as it shows."""
        if self._seconds >= CLOSE_UP_SECONDS:
            return None
        controller = self._controller
        self._close_up = self._close_up or CloseUp.of(controller.stage, controller.footage)
        return self._close_up

    @property
    def shows_verdict(self) -> bool:
        return not (self.close_up or in_last_moment(self._session.series))

    def draw_scene(self, canvas: Canvas) -> None:
        if not (close_up := self.close_up):
            self._controller.stage.covers = ()
            self._controller.stage.draw(canvas)
            return
        close_up.seek(self._seconds, still=canvas.calm)
        height = self.row(canvas).y - _CAPTION_HEIGHT
        close_up.draw(canvas, Box(0, _CAPTION_HEIGHT, canvas.box.w, height))
        canvas.fill(canvas.box._replace(h=_CAPTION_HEIGHT), INK)

    def draw_caption(
        self, canvas: Canvas, close_up: CloseUp, verdict: tuple[str, Colour], tie_break: str
    ) -> None:
        """It has the verdict too, since the next round may follow the close-up at once."""
        y, right = _CAPTION_HEIGHT / 2, canvas.box.w - 18
        # Translators: the end of the round is being shown again.
        left = 34 + canvas.text(_("Replay"), 18, y, 21, GOLD, face=Face.DISPLAY)
        words, colour = verdict
        right -= canvas.text(
            words, right, y, 21, colour, face=Face.DISPLAY, align="right", room=400
        )
        words = _("The last moment on the hill")
        if close_up.death:
            words = self._controller.feed.kill_of(close_up.death, close_up.last_events).caption
        canvas.text(tie_break or words, left, y, 16, CREAM, room=right - left - 16)

    def draw_verdict(
        self, canvas: Canvas, verdict: tuple[str, Colour], reason: str, scores: str
    ) -> None:
        box = Box.around(canvas.box.cx, canvas.box.cy, 620, 150 if scores else 124)
        draw_dialog(canvas, box, "")
        draw_verdict(canvas, Box(box.x + 20, box.y + 14, box.w - 40, 56), *verdict)
        canvas.text(reason, box.cx, box.y + 92, align="centre", room=box.w - 30)
        canvas.text(scores, box.cx, box.y + 118, 16, GOLD, align="centre", room=box.w - 30)

    def draw_row(self, canvas: Canvas) -> None:
        """Who has pressed to go on, under a bar of the time that is left."""
        row, session = self.row(canvas), self._session
        canvas.flush()
        canvas.fill(row, INK)
        left = max(0, session.party.until_tick - session.series.tick - session.fraction)
        share = left * TICK_SECONDS / ((left * TICK_SECONDS + self._seconds) or 1)
        canvas.fill(row._replace(w=row.w * share, h=3), GOLD)
        self.go_on.draw(canvas, Box.around(row.cx, row.cy + 3, _WIDEST_ROW, GO_ON_HEIGHT))

    @property
    def _seconds(self) -> float:
        return (self._session.series.since_result + self._session.fraction) * TICK_SECONDS

    def row(self, canvas: Canvas) -> Box:
        height = GO_ON_HEIGHT + 6
        return Box(0, canvas.box.h - FOOTER_HEIGHT - height, canvas.box.w, height)
