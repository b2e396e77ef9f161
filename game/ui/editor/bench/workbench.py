"""A map being edited, with the chosen tool and all else that the editor's screens share."""

from enum import Enum

from game.editor.document import MapDocument
from game.editor.drawing import Drawing, Mirror
from game.editor.faults import find_faults
from game.files.rules.signs import FLOOR, signs_of
from game.sim.grid import Cell
from game.text import context_message
from game.ui.editor.bench.fault_watch import FaultWatch
from game.ui.maps.map_picture import MapPicture, turned_theme
from game.ui.maps.viewport import Viewport

MIRRORS: dict[Mirror, str] = {
    "none": context_message("mirror", "off"),
    "left_right": context_message("mirror", "left, right"),
    "top_bottom": context_message("mirror", "top, bottom"),
    "turn": context_message("mirror", "half turn"),
    "four": context_message("mirror", "in four"),
}
_AUTOSAVE_SECONDS = 1.0


class Tool(Enum):
    """By the letter of its shortcut."""

    DRAW = "b"
    ERASE = "e"
    FILL = "f"


TOOL_NAMES = {
    Tool.DRAW: context_message("tool", "Draw"),
    Tool.ERASE: context_message("tool", "Erase"),
    Tool.FILL: context_message("tool", "Fill"),
}


class Workbench:
    def __init__(self, document: MapDocument) -> None:
        self.document = document
        self.palette = signs_of(document.rules)
        self.tool = Tool.DRAW
        self.sign = next(sign for sign in self.palette if sign != FLOOR)
        self.cursor: Cell = self.drawing.width // 2, self.drawing.height // 2
        self.viewport, self.picture, self.watch = Viewport(), MapPicture(), FaultWatch()
        self.is_kept = True
        """False if the last autosave failed."""
        self._stroke: str | None = None
        """The sign that the current stroke draws."""
        self._seen: object = None
        self._autosave_in: float | None = None

    @property
    def drawing(self) -> Drawing:
        return self.document.drawing

    @property
    def size(self) -> tuple[int, int]:
        return self.drawing.width, self.drawing.height

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    @property
    def is_busy(self) -> bool:
        return self.watch.is_busy or self.is_drawing

    def nearest(self, cell: Cell) -> Cell:
        width, height = self.size
        return min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1)

    def choose_sign(self, sign: str) -> None:
        self.sign = sign
        if self.tool is Tool.ERASE:
            self.tool = Tool.DRAW

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool

    def turn_mirror(self, by: int) -> None:
        self.end_stroke()
        mirrors = list(MIRRORS)
        self.drawing.mirror = mirrors[(mirrors.index(self.drawing.mirror) + by) % len(mirrors)]

    def turn_theme(self, by: int) -> None:
        self.document.rules = turned_theme(self.document.rules, by)

    def zoom(self, by: int) -> None:
        viewport = self.viewport
        viewport.show(self.cursor)
        viewport.zoom(by, viewport.camera.centre(self.cursor))

    def begin_stroke(self, *, erasing: bool = False) -> None:
        """Use the tool at the cursor, and wherever it moves until the stroke ends."""
        self.end_stroke()
        sign = FLOOR if erasing or self.tool is Tool.ERASE else self.sign
        if self.tool is Tool.FILL:
            self.drawing.fill(self.cursor, sign)
            return
        self._stroke = sign
        self.drawing.begin()
        self.drawing.put(self.cursor, sign)

    def move_to(self, cell: Cell) -> None:
        before, self.cursor = self.cursor, self.nearest(cell)
        if self._stroke and before != self.cursor:
            self.drawing.line(before, self.cursor, self._stroke)

    def end_stroke(self) -> None:
        if self._stroke:
            self._stroke = None
            self.drawing.commit()

    def undo(self) -> None:
        self.end_stroke()
        self.drawing.undo()

    def redo(self) -> None:
        self.end_stroke()
        self.drawing.redo()

    def blocker(self) -> str:
        """Why the map cannot be played as it is now, if it cannot."""
        faults = find_faults(self.document.rules_with_map(), self.drawing.rows())
        return next((fault.text for fault in faults if fault.blocks_play), "")

    def follow_changes(self) -> None:
        if (now := (self.drawing.revision, self.document.rules_with_map())) != self._seen:
            self._seen = now
            self.cursor = self.nearest(self.cursor)
            self.watch.look_at(self.document.rules_with_map(), self.drawing.rows())
            self._autosave_in = self._autosave_in or _AUTOSAVE_SECONDS

    def update(self, seconds: float) -> None:
        self.follow_changes()
        self.watch.update(seconds)
        if self._autosave_in is not None:
            self._autosave_in -= seconds
            if self._autosave_in <= 0 and not self.is_drawing:
                self.autosave()

    def autosave(self) -> None:
        self._autosave_in = None
        self.is_kept = self.document.autosave()
