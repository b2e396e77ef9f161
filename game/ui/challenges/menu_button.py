"""The main menu's button for the challenges."""

from game.ui.challenges.stars import draw_stars
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.widgets import Button


class ChallengesButton(Button):
    def draw(self, canvas: Canvas, *, focused: bool) -> None:
        colour, box = self.draw_plate(canvas, focused=focused), self.box
        draw_stars(canvas, box.cx - 45, box.cy - 18, 30, 3)
        canvas.text(self.label, box.cx, box.cy + 18, 21, colour, face=Face.DISPLAY, align="centre")
