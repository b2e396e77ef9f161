"""The strip above an Arrows arena: a card for each fighter, around the clock."""

from game.session.session import Session
from game.sim.arrows.match import ArrowsMatch
from game.sim.match import Seat, sole_leader
from game.sim.series import Series
from game.sim.ticks import ticks_or_never
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.match.stage import draw_badge, draw_clock, is_silent, whole_seconds
from game.ui.theme import CREAM, INK, MUTED, NIGHT, PANEL

_CARD_HEIGHT = 46
_WIDEST_CARD = 230
_CLOCK_WIDTH = 104
_GAP = 5
_IN_A_ROW = 4
_HEARTS_SHOWN = 5


def scores_height(series: Series) -> float:
    rows = 1 + (len(series.seated()) > _IN_A_ROW)
    return _GAP + rows * (_CARD_HEIGHT + _GAP)


def draw_scores(canvas: Canvas, session: Session, match: ArrowsMatch) -> None:
    clock = Box(canvas.box.cx - _CLOCK_WIDTH / 2, _GAP, _CLOCK_WIDTH, _CARD_HEIGHT)
    draw_clock(canvas, clock, match.tick, ticks_or_never(match.rules.round.time_limit_seconds))
    width = min(_WIDEST_CARD, (clock.x - 3 * _GAP) / 2)
    lefts = (
        clock.x - 2 * (width + _GAP),
        clock.x - width - _GAP,
        clock.right + _GAP,
        clock.right + width + 2 * _GAP,
    )
    seated = session.series.seated()
    leader = sole_leader({seat: f.kills for seat, f in enumerate(match.fighters) if f and f.kills})
    for place, (number, seat) in enumerate(seated, start=len(seated) <= 2):
        row, column = divmod(place, _IN_A_ROW)
        box = Box(lefts[column], _GAP + row * (_CARD_HEIGHT + _GAP), width, _CARD_HEIGHT)
        _draw_card(canvas, box, match, number, seat, mine=number in session.seats)
        if is_silent(seat):
            canvas.image("offline", box.right - 18, box.y + 14, 20)
        elif number == leader:
            canvas.image("crown", box.right - 18, box.y + 14, 20)


def _draw_card(
    canvas: Canvas, box: Box, match: ArrowsMatch, number: int, seat: Seat, *, mine: bool
) -> None:
    fighter = match.fighters[number]
    alive = bool(fighter and fighter.lives)
    canvas.panel(box, PANEL if alive else NIGHT, edge=CREAM if mine else INK, radius=11)
    draw_badge(canvas, number, box.x + 8, box.cy - 1)
    x, y = box.x + 52, box.y + 31
    canvas.text(seat.name, x, box.y + 13, 13, CREAM if alive else MUTED, room=box.right - x - 28)
    if fighter is None:
        canvas.text("plays next round", x, y, 13, MUTED)
        return
    limit = match.rules.round.kill_limit
    kills = f"{fighter.kills}/{limit}" if limit else str(fighter.kills)
    wide = canvas.text(kills, box.right - 11, y, 13, align="right")
    canvas.image("skull", box.right - 21 - wide, y, 16)
    most = match.rules.players.max_lives
    if not alive:
        returns = match.dead_return and not match.result
        wait = whole_seconds(fighter.returns_at - match.tick)
        canvas.text(f"back in {wait}" if returns else "out", x, y, 13, MUTED)
    elif most > _HEARTS_SHOWN:
        canvas.image("heart", x + 8, y, 17)
        canvas.text(f"x {fighter.lives}", x + 20, y, 13)
    else:
        for index in range(max(fighter.lives, match.rules.players.lives)):
            canvas.image(
                "heart" if index < fighter.lives else "heart-empty", x + 8 + index * 17, y, 17
            )
