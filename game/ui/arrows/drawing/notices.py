"""A few words over the arena: what a pickup does, that the arena closes in, when the dead return.

They are read from the match, so that they follow a pause and need no clock of their own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.sim.arrows.match import ArrowsMatch
from game.sim.ticks import ticks
from game.ui.arrows.drawing.pickups import held_by, with_numbers
from game.ui.arrows.drawing.sightings import died_at
from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.language import _
from game.ui.stage.kill_feed import clear_of
from game.ui.theme import DANGER, GOOD, INK, Colour

_SHOWN_TICKS = ticks(3)
_GHOST_TICKS = ticks(6)


class Notice(NamedTuple):
    picture: str
    text: str
    colour: Colour


def notices_for(match: ArrowsMatch, names: dict[int, str]) -> list[Notice]:
    """`names` has the people at this machine, by seat."""
    if match.sudden_death_at:
        text = _("Sudden death! The arena closes fast, and the bots play it out.")
        if any(seat in names for seat, _fighter, _ghost in match.ghosts()):
            text = _("Sudden death! The arena closes fast. A kill brings a ghost back.")
        return [Notice("skull", text, DANGER)]
    notices = []
    warned_for = match.tick - ticks(match.rules.round.shrink_after_seconds)
    if match.ring_wait is not None and warned_for < _SHOWN_TICKS:
        notices.append(
            Notice("closing-sign", _("The arena is closing. Get off the cracked ground!"), DANGER)
        )
    for seat, name in names.items():
        fighter = match.fighters[seat]
        if match.wave and fighter and not fighter.lives and not match.result:
            if len(names) > 1:
                text = _("{name} returns when this wave is beaten.", name=name)
            else:
                text = _("You return when this wave is beaten.")
            notices.append(Notice("clock", text, GOOD))
        if fighter and fighter.ghost and match.tick - died_at(match, fighter) < _GHOST_TICKS:
            if len(names) > 1:
                text = _("{name} is a ghost on the border. A kill brings a ghost back.", name=name)
            else:
                text = _("You are a ghost. Walk the border and shoot: a kill brings you back.")
            notices.append(Notice("ghost", text, GOOD))
        if fighter and (held := held_by(match, fighter)) and held.lasts - held.left < _SHOWN_TICKS:
            look, effect = held.look, match.effect_of(fighter)
            words = with_numbers(look.words, effect, match.rules.players)
            fields = {"pickup": look.title, "effect": words}
            if len(names) > 1:
                # Translators: such as "Ann has Shield: stops the next arrow".
                text = _("{name} has {pickup}: {effect}", name=name, **fields)
            else:
                text = _("{pickup}: {effect}", **fields)
            notices.append(Notice(look.picture, text, look.colour))
    return notices


def draw_notices(
    canvas: Canvas, top: float, notices: Sequence[Notice], taken: Sequence[Box]
) -> list[Box]:
    """In the middle, from `top` down, and clear of what is `taken`. Returns what it has covered."""
    covered = []
    for picture, text, colour in notices:
        width = round(canvas.width_of(text) + 52)
        box = clear_of(taken, Box(round(canvas.box.cx - width / 2), top, width, 30))
        canvas.panel(box, INK, edge=colour, radius=11, alpha=0.9)
        canvas.image(picture, box.x + 21, box.cy, 22)
        canvas.text(text, box.x + 38, box.cy - 1)
        covered.append(box)
        top = box.bottom + 2
    return covered
