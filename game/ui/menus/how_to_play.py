"""How to play: an illustrated page for each game, by the player's own rules and keys."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from game.files.problems import FileError
from game.files.rules_file import player_rules
from game.sim.arrows.rules import ArrowsRules
from game.sim.games import RULES, Rules
from game.sim.paint.rules import ROSTER, PaintRules
from game.ui.controls.keymap import ROW_NAMES
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.match.stage import clock_face
from game.ui.menus.backdrop import MenuScreen
from game.ui.paint.diagram import draw_diagram, sentence
from game.ui.theme import GOLD, LETTERING, MUTED, NIGHT, PLAYERS
from game.ui.widgets import Button, Hint, draw_key
from game.ui.widgets.dialog import dialog_box
from game.ui.window import GameWindow

_KEYS_DO = {
    "arrows": ("Move", "Shoot", "Hold: turn on the spot"),
    "paint": ("Step", "With a direction: ability", "Select 1, 2 or both"),
}
# Each is five cells by three: H hero, R robot, O rock, + extra life, - an arrow's flight.
_SCENES = (".....", "H---R", "....."), ("..O..", "H-O.R", "....."), ("....O", ".H.+.", ".....")
_PICTURES = {"H": "hero-right", "R": "robot-down", "O": "rock-0", "+": "extra-life"}


class HowToPlay(MenuScreen):
    title = "How to play"

    def __init__(self, window: GameWindow) -> None:
        super().__init__(window)
        self._rules = [_rules_to_explain(mode) for mode in RULES]
        self._page = 0

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.focus < len(self._rules):
            self._page = self.focus

    def draw(self, canvas: Canvas) -> None:
        box, rules = self._box(), self._rules[self._page]
        canvas.panel(box, radius=20)
        canvas.text(
            f"How to play {rules.mode}", box.x + 26, box.y + 38, 30, face=Face.DISPLAY, shadow=True
        )
        body = Box(box.x + 24, box.y + 72, box.w - 48, 376)
        if isinstance(rules, ArrowsRules):
            _draw_arrows(canvas, body, rules)
        else:
            _draw_paint(canvas, body, rules)
        self._draw_keys(
            canvas, Box(body.x, body.bottom + 8, body.w, box.bottom - body.bottom - 24), rules.mode
        )

    def buttons(self) -> Sequence[Button]:
        box = self._box()
        *tabs, last = Box(box.right - 424, box.y + 18, 400, 40).columns(len(RULES) + 1, 8)
        pages = [
            Button(tab, mode, partial(setattr, self, "focus", index))
            for index, (tab, mode) in enumerate(zip(tabs, RULES, strict=True))
        ]
        return [*pages, Button(last, "Back", self.back)]

    def hints(self) -> Sequence[Hint]:
        return [Hint("Left Right", "Other game"), super().hints()[-1]]

    def _draw_keys(self, canvas: Canvas, box: Box, mode: str) -> None:
        canvas.panel(box, NIGHT, radius=12)
        caption = self.window.keymap.row_caption
        columns = {
            name: (caption(row, "move"), caption(row, "action"), caption(row, "second"))
            for row, name in ROW_NAMES.items()
        } | {"Pad": ("D-pad or stick", "A", "B")}
        for line, does in enumerate(_KEYS_DO[mode]):
            canvas.text(does, box.x + 18, box.y + 41 + line * 27)
        for place, (name, keys) in enumerate(columns.items()):
            x = box.x + 250 + place * 160
            canvas.text(name, x + 2, box.y + 17, 13, MUTED)
            for line, key in enumerate(keys):
                draw_key(canvas, key[:18], x, box.y + 41 + line * 27)

    def _box(self) -> Box:
        return dialog_box(self.canvas, 932, 590)


def _rules_to_explain(mode: str) -> Rules:
    with suppress(FileError):
        return player_rules(mode).rules
    return RULES[mode]()


def _draw_arrows(canvas: Canvas, box: Box, rules: ArrowsRules) -> None:
    players, every = rules.players, rules.extra_life.every_seconds
    goal = (
        f"You have {players.lives} {'life' if players.lives == 1 else 'lives'} and a bow that "
        "never runs out. Offline, be the last one standing. Online, the fallen return, "
        "so go for the most kills."
    )
    canvas.paragraph(goal, box._replace(h=44))
    lessons = {
        "Line up": "An arrow hits at once, and takes a life. "
        f"The next is ready {players.shot_cooldown_seconds:g} s later.",
        "Take cover": "Rocks stop arrows. Step out while the bar under your rival is filling.",
        "Grab hearts": f"An extra life appears every {every:g} s. You can hold {players.max_lives}."
        if every
        else "These rules have no extra lives.",
    }
    cards = Box(box.x, box.y + 56, box.w, box.h - 56).columns(len(lessons), 10)
    for card, scene, (heading, text) in zip(cards, _SCENES, lessons.items(), strict=True):
        canvas.panel(card, NIGHT, radius=12)
        _draw_scene(canvas, card.cx - 130, card.y + 16, scene)
        canvas.text(heading, card.cx, card.y + 200, 24, GOLD, face=Face.DISPLAY, align="centre")
        canvas.paragraph(text, Box(card.x + 16, card.y + 224, card.w - 32, 88), align="centre")


def _draw_scene(
    canvas: Canvas, left: float, top: float, scene: Sequence[str], cell: float = 52
) -> None:
    signs = [
        (left + (x + 0.5) * cell, top + (y + 0.5) * cell, sign)
        for y, row in enumerate(scene)
        for x, sign in enumerate(row)
    ]
    for index, (x, y, _) in enumerate(signs):
        canvas.image(f"grass-{index * 7 % 4}", x, y, cell + 1)
    if flight := [(x, y) for x, y, sign in signs if sign == "-"]:
        (first, y), (last, _) = flight[0], flight[-1]
        canvas.image(
            "trail",
            (first + last - cell) / 2,
            y,
            cell,
            colour=LETTERING[0],
            stretch=(len(flight), 1),
        )
        canvas.image("arrow", last + 4, y, cell)
    for x, y, sign in signs:
        if sign in _PICTURES:
            tint = {"H": PLAYERS[0], "R": PLAYERS[1]}.get(sign)
            canvas.image(
                _PICTURES[sign], x, y - 6 * bool(tint), cell * (1.2 if tint else 1), tint=tint
            )


def _draw_paint(canvas: Canvas, box: Box, rules: PaintRules) -> None:
    limit = clock_face(round(rules.round.time_limit_seconds))
    goal = (
        f"Lead two characters. Every step paints a cell, and the most paint after {limit} wins. "
        "The edge, spikes and attacks on red cells are deadly; the fallen "
        f"are reborn after {rules.players.respawn_seconds:g} s."
        + " Lose both at once and you lose the match."
        * (rules.round.wipeout != "never")
    )
    canvas.paragraph(goal, box._replace(h=44))
    rows = Box(box.x, box.y + 54, box.w, 157).stacked(2, 8)
    for card, kind in zip(
        (card for row in rows for card in row.columns(3, 8)), ROSTER, strict=True
    ):
        talent = rules.characters[kind]
        canvas.panel(card, NIGHT, radius=12)
        canvas.text(kind, card.x + 14, card.y + 20, 18, GOLD, face=Face.DISPLAY)
        canvas.text(
            f"every {talent.cooldown_seconds:g} s",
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
