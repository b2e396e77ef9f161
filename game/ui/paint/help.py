"""Paint's page of *How to play*."""

from game.sim.paint.rules import ROSTER, PaintRules
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.paint.drawing.diagram import draw_diagram, sentence
from game.ui.paint.drawing.names import character_name
from game.ui.theme import GOLD, MUTED, NIGHT
from game.ui.widgets.clock import clock_face


def draw_help(canvas: Canvas, box: Box, rules: PaintRules) -> None:
    limit = clock_face(round(rules.round.time_limit_seconds))
    goal = _(
        "Lead two characters, or one when four play. "
        "Steps paint cells; most paint after {time} wins. "
        "The edge, spikes and attacks on red cells kill; the dead are reborn after {seconds:g} s.",
        time=limit,
        seconds=rules.players.respawn_seconds,
    )
    if rules.round.wipeout != "never":
        goal += " " + _("A team with both down loses.")
    canvas.paragraph(goal, box._replace(h=44))
    rows = Box(box.x, box.y + 54, box.w, 157).stacked(2, 8)
    for card, kind in zip(
        (card for row in rows for card in row.columns(3, 8)), ROSTER, strict=True
    ):
        talent = rules.characters[kind]
        canvas.panel(card, NIGHT, radius=12)
        canvas.text(character_name(kind), card.x + 14, card.y + 20, 18, GOLD, face=Face.DISPLAY)
        canvas.text(
            _("every {seconds:g} s", seconds=talent.cooldown_seconds),
            card.right - 14,
            card.y + 20,
            13,
            MUTED,
            align="right",
        )
        diagram = draw_diagram(canvas, card.x + 18, card.y + 37, 25, talent, 0)
        canvas.image(f"ability-{talent.ability}", (diagram.right + card.right) / 2, diagram.cy, 58)
        canvas.paragraph(
            sentence(talent), Box(card.x + 14, diagram.bottom + 4, card.w - 28, 36), 13
        )
