"""*Make it a challenge*: the map with a goal, saved among the player's challenges."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.bots import LEVELS
from game.editor.challenge import LONGEST_TEXT, USUAL_SECONDS, goals, save_as_challenge
from game.editor.document import LONGEST_NAME, MapDocument
from game.files.problems import FileError
from game.sim.interface import with_keys
from game.ui.destinations import PlayChallenge
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.editor.pages import Ask, EditorPage, EditorView
from game.ui.editor.saving import after_saving
from game.ui.match.stage import clock_face
from game.ui.theme import GOLD, MUTED
from game.ui.widgets import Button, Dial, Field
from game.ui.widgets.dialog import Entry, button_row, dialog_box, draw_dialog

_TIMES = (20, 30, 45, USUAL_SECONDS, 90, 120, 180, 300)
_ADVICE = "The file that it makes says who starts where and what earns each star. You can edit it."


class MakeChallenge(EditorPage):
    title = "Make it a challenge"

    def __init__(self, editor: EditorView) -> None:
        super().__init__(editor)
        self.bench.end_stroke()
        document = self.bench.document
        self._obstacles = goals(document)
        self._name = self._text = self._failure = ""
        self._choices = {
            "Goal": list(self._obstacles),
            "Bots": [level for level in LEVELS[document.rules.mode] if level != "random"],
            "Time": [clock_face(seconds) for seconds in _TIMES],
        }
        levels, level = self._choices["Bots"], document.rules.bots.level
        self._places = {
            "Goal": next((n for n, why in enumerate(self._obstacles.values()) if not why), 0),
            "Bots": levels.index(level) if level in levels else 0,
            "Time": _TIMES.index(USUAL_SECONDS),
        }

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        draw_dialog(canvas, box, self.title)
        trouble = self._failure or self._obstacles[self._chosen("Goal")]
        place = Box(box.x + 60, box.y + 334, box.w - 120, 66)
        canvas.paragraph(trouble or _ADVICE, place, 16, GOLD if trouble else MUTED, align="centre")

    def buttons(self) -> Sequence[Button]:
        box, usual = self._box(), self.bench.document.rules.name
        name, text, *rows = Box(box.x + 60, box.y + 80, box.w - 120, 42).stacked(5, 8)
        hint = "One line that says what to do"
        return [
            Field(name, "Name", self._go_on, self._name, self._type_name, usual, LONGEST_NAME),
            Field(text, "Text", self._go_on, self._text, self._type_text, hint, LONGEST_TEXT),
            *(
                Dial(row, label, partial(self._turn, label), self._chosen(label).capitalize())
                for row, label in zip(rows, self._choices, strict=True)
            ),
            *button_row(box, [("Save", self._save), ("Back", self.back)]),
        ]

    def _chosen(self, label: str) -> str:
        return self._choices[label][self._places[label]]

    def _turn(self, label: str, by: int) -> None:
        self._places[label] = (self._places[label] + by) % len(self._choices[label])
        self._failure = ""

    def _go_on(self) -> None:
        self.focus += 1

    def _type_name(self, text: str) -> None:
        self._name = text

    def _type_text(self, text: str) -> None:
        self._text = text

    def _save(self) -> None:
        document = self.bench.document
        rules = with_keys(document.rules, "bots", level=self._chosen("Bots"))
        copy, seconds = MapDocument(rules, document.drawing.rows()), _TIMES[self._places["Time"]]
        try:
            path = save_as_challenge(copy, self._chosen("Goal"), self._name, self._text, seconds)
        except FileError as error:
            self._failure = f"Not saved: {error.problems[0].cause}"
            self.window.mixer.play("refuse")
        else:
            self._offer(path)

    def _offer(self, path: Path) -> None:
        """Not while a party waits for the editor, since playing it would end the party."""
        play = partial(after_saving, self.editor, partial(self.window.go, PlayChallenge(path)))
        entries: list[Entry] = [] if self.editor.party else [("Play it", play)]
        text = f"It is in the main menu under Challenges, and in this file:\n{path}"
        self.window.show(Ask(self.editor, "Challenge saved", text, entries))

    def _box(self) -> Box:
        return dialog_box(self.canvas, 720, 470)
