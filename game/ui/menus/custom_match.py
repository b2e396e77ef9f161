"""Custom match: the rules on dials, so that no file need be edited."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.files.presets import presets, save_preset
from game.files.problems import FileError
from game.files.rules_file import load_rules, player_rules
from game.sim.games import RULES, Rules, default_mode
from game.sim.interface import renamed
from game.ui.controls.keymap import Signal
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.interfaces import Window
from game.ui.match.starting import play_here
from game.ui.menus.attract_mode import AttractMode
from game.ui.menus.bad_file import BadFile
from game.ui.menus.draft import Draft
from game.ui.menus.notice import Question
from game.ui.online.hosting import host_here
from game.ui.screen import Screen
from game.ui.widgets import FOOTER_HEIGHT, Button, Dial, Hint
from game.ui.widgets.dialog import BUTTON_HEIGHT
from game.ui.widgets.dials import PEOPLE, DialSpec

_SETTLE_SECONDS = 0.15
"""A large arena takes a while to make, so the preview waits for a dial to stop turning."""
_Choice = tuple[str | None, Path | None]
"""A game, for the player's own rules for it; or a preset."""


def _read(choice: _Choice) -> Rules:
    mode, path = choice
    return (load_rules(path) if path else player_rules(str(mode))).rules


def custom_match(window: Window) -> "CustomMatch":
    """Always the same screen, so that the dials are as they were left."""
    screen: CustomMatch = window.kept_screens.get(CustomMatch) or CustomMatch(window)
    window.kept_screens[CustomMatch] = screen
    return screen


class CustomMatch(Screen):
    title = "Custom match"

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._choice: _Choice = (default_mode(), None)
        self._draft = Draft(RULES[default_mode()]())
        self._trouble: FileError | None = None
        self._preview: AttractMode | None = None
        self._changed_at: float | None = None

    def on_show_view(self) -> None:
        self._choices: list[_Choice] = [
            *((mode, None) for mode in RULES),
            *((None, path) for path in presets()),
        ]
        if self._choice not in self._choices:
            self._choice = self._choices[0]
        self._load(keep_changes=True)
        self._renew_preview()

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._preview = None

    @property
    def has_still_scene(self) -> bool:
        return self.canvas.calm

    def update(self, seconds: float) -> None:
        if self._changed_at is not None and self.age - self._changed_at > _SETTLE_SECONDS:
            self._renew_preview()
        if self._preview and not self.canvas.calm:
            self._preview.advance(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        left = self._box().right + 10
        room = Box(left, 14, canvas.box.w - left - 10, self._actions().y - 28)
        if self._preview:
            self._preview.draw(canvas, room)

    def draw(self, canvas: Canvas) -> None:
        box = self._box()
        lowest = [button.box.bottom for button in self.buttons() if isinstance(button, Dial)][-1]
        canvas.panel(box if self._trouble else box._replace(h=lowest + 18 - box.y), radius=20)
        canvas.heading(self.title, box.cx, box.y + 34, 24)
        canvas.panel(self._actions().inset(-12), radius=20)
        if self._trouble:
            words = f"This file cannot be played yet.\n\n{self._trouble.problems[0].cause}"
            canvas.paragraph(words, Box(box.x + 24, box.y + 130, box.w - 48, 300), align="centre")

    def buttons(self) -> Sequence[Button]:
        box, draft = self._box(), self._draft
        knobs = [] if self._trouble else draft.knobs()
        first, *rows = Box(box.x + 14, box.y + 62, box.w - 28, 37).stacked(len(knobs) + 1, 4)
        dials = [Dial(first, "Rules", self._choose, self._chosen_name())]
        for row, knob in zip(rows, knobs, strict=True):
            dials.append(
                Dial(
                    row._replace(y=row.y + 8),
                    knob.label,
                    partial(self._turn, knob),
                    draft.shown(knob),
                )
            )
        deeds = {"Play here": self._play, "Host": self._host, "Save": self._save}
        boxes = self._actions().columns(len(deeds), 8)
        return dials + [
            Button(place, label, partial(self._with_rules, deed))
            for place, (label, deed) in zip(boxes, deeds.items(), strict=True)
        ]

    def hints(self) -> Sequence[Hint]:
        return [Hint("Up Down", "Move"), Hint("Left Right", "Change"), *super().hints()[1:]]

    def press(self, signal: Signal) -> None:
        buttons = self.buttons()
        # Enter on a dial means "that will do", and goes to Play.
        if signal.command == "confirm" and isinstance(buttons[self.focus % len(buttons)], Dial):
            self.focus = sum(isinstance(button, Dial) for button in buttons)
        else:
            super().press(signal)

    def _chosen_name(self) -> str:
        mode, path = self._choice
        return (
            self._draft.base.name if not self._trouble else path.name if path else str(mode).title()
        )

    def _choose(self, by: int) -> None:
        self._choice = self._choices[(self._choices.index(self._choice) + by) % len(self._choices)]
        self._load(keep_changes=False)

    def _load(self, *, keep_changes: bool) -> None:
        try:
            base, self._trouble = _read(self._choice), None
        except FileError as error:
            self._trouble = error
            return
        if not (keep_changes and base == self._draft.base):
            self._draft, self._changed_at = Draft(base), self.age

    def _turn(self, knob: DialSpec, by: int) -> None:
        before = self._draft.shown(knob)
        self._draft.turn(knob, by)
        if self._draft.shown(knob) != before:
            self._changed_at = self.age

    def _renew_preview(self) -> None:
        draft, self._changed_at = self._draft, None
        self._preview = AttractMode(draft.rules(), draft.value(PEOPLE) + draft.bots)

    def _with_rules(self, then: Callable[[Rules], None]) -> None:
        self._load(keep_changes=True)
        rules = self._draft.rules()
        if self._trouble:
            self.window.show(BadFile(self.window, self._trouble, lambda: self.window.show(self)))
        elif flaw := next(rules.flaws(self._fighters(rules)), None):
            self.window.toast(f"That cannot be played: {flaw.cause}")
        else:
            then(rules)

    def _fighters(self, rules: Rules) -> int:
        players: int = self._draft.value(PEOPLE) + self._draft.bots
        return rules.fighters(players)

    def _play(self, rules: Rules) -> None:
        people, window = self._draft.value(PEOPLE), self.window
        if (lacking := people - 2 - len(window.pads)) > 0:
            window.toast(
                f"The keyboard seats two. Plug in {lacking} more pad{'s' * (lacking > 1)}."
            )
        else:
            play_here(window, rules, people, lambda: self._play(rules), bots=self._draft.bots)

    def _host(self, rules: Rules) -> None:
        host_here(self.window, rules)

    def _save(self, rules: Rules) -> None:
        self.window.show(_AskName(self, rules))

    def _box(self) -> Box:
        return Box(10, (self.canvas.box.h - FOOTER_HEIGHT - 576) / 2, 400, 576)

    def _actions(self) -> Box:
        box = self._box()
        middle = (box.right + self.canvas.box.w) / 2
        return Box.around(middle, box.bottom - 12 - BUTTON_HEIGHT / 2, 500, BUTTON_HEIGHT)


class _AskName(Question):
    label = "Name"
    limit = 40

    def __init__(self, origin: Screen, rules: Rules) -> None:
        text = "The rules go into a short file of their own, and show here as a preset."
        super().__init__(
            origin.window,
            "Save these rules",
            text,
            [("Save", self._save)],
            lambda: origin.window.show(origin),
        )
        self._rules = rules
        self.placeholder = f"My {rules.name}"[: self.limit]

    def _save(self) -> None:
        try:
            path = save_preset(renamed(self._rules, self.answer.strip() or self.placeholder))
        except OSError as error:
            self.text = f"The file cannot be written: {error.strerror or error}."
            return
        self.window.toast(f"Saved as {path}")
        self.back()
