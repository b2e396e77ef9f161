"""An ability explained: in a sentence, and on a few cells."""

from functools import cache

from game.sim.grid import RIGHT, Cell
from game.sim.paint.abilities import PAINTING, REACHES, Aim
from game.sim.paint.match import PaintMatch
from game.sim.paint.rules import STOCK, Ability, PaintArena, PaintRules, Talent
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _, ngettext
from game.ui.paint.drawing.colours import draw_puddles
from game.ui.paint.drawing.danger import draw_deadly_cell, draw_snare
from game.ui.theme import PLAYERS

_COLUMNS, _ROWS = 7, 3
_MARKERS: dict[Ability, str] = {"bomb": "bomb", "shoot": "arrow"}


def sentence(talent: Talent) -> str:
    reach = talent.reach
    match talent.ability:
        case "slash":
            return _("Cuts down opponents in a block 3 wide and {reach} deep.", reach=reach)
        case "shoot":
            return ngettext(
                "Shoots the first opponent within {count} cell.",
                "Shoots the first opponent within {count} cells.",
                reach,
            )
        case "bomb":
            return ngettext(
                "Lobs a bomb {count} cell ahead. It kills and paints in a cross.",
                "Lobs a bomb {count} cells ahead. It kills and paints in a cross.",
                reach,
            )
        case "splash":
            return ngettext(
                "Paints {count} cell in a line.", "Paints {count} cells in a line.", reach
            )
        case "dash":
            return ngettext(
                "Runs up to {count} cell at once, and paints the way.",
                "Runs up to {count} cells at once, and paints the way.",
                reach,
            )
        case "snare":
            return _("Paints the cell {reach} ahead, and sets a deadly snare on it.", reach=reach)


def timing(talent: Talent) -> str:
    # Translators: the wait before an ability acts, and the wait until it can be used again.
    return _(
        "Wind-up {wind_up:g} s, cooldown {cooldown:g} s",
        wind_up=talent.seconds,
        cooldown=talent.cooldown_seconds,
    )


@cache
def _reached(ability: Ability, reach: int) -> list[Cell]:
    """The cells that the simulation gives for it on an empty floor."""
    floor = PaintMatch.new(PaintRules(arena=PaintArena(map=("." * _COLUMNS,) * _ROWS)), 0)
    return REACHES[ability](floor, Aim(0, (0, 1), RIGHT, min(reach, _COLUMNS - 2)))


def draw_diagram(
    canvas: Canvas, x: float, y: float, cell: float, talent: Talent, colour: int
) -> Box:
    """From its top left corner. Returns the room that it took."""
    ability, cells = talent.ability, _reached(talent.ability, talent.reach)

    def centre(at: Cell) -> tuple[float, float]:
        return x + (at[0] + 0.5) * cell, y + (at[1] + 0.5) * cell

    def stamp(
        name: str, at: Cell, size: float = 1, tint: tuple[int, int, int] | None = None
    ) -> None:
        canvas.image(name, *centre(at), cell * size, tint=tint)

    for column in range(_COLUMNS):
        for row in range(_ROWS):
            stamp("slab-0", (column, row))
    if ability in PAINTING or ability == "bomb":
        draw_puddles(canvas, [centre(at) for at in cells], cell, colour)
    for at in cells:
        if ability not in PAINTING:
            draw_deadly_cell(canvas, *centre(at), cell, 0)
    if ability in _MARKERS:
        stamp(_MARKERS[ability], cells[0], 0.9)
    elif ability == "snare":
        draw_snare(canvas, *centre(cells[0]), cell, colour, deadly=False)
    elif ability == "dash":
        stamp("ability-dash", cells[-1], 0.9)
    stamp(f"{STOCK[ability]}-right", (0, 1), 1.35, PLAYERS[colour])
    return Box(x, y, _COLUMNS * cell, _ROWS * cell)
