"""Cards that show a figure or a taunt that is next to earn, or has just been earned."""

from collections.abc import Sequence

from game.ui.draw.box import Box
from game.ui.draw.canvas import Canvas
from game.ui.draw.fonts import Face
from game.ui.language import _
from game.ui.looks.catalogue import Figure
from game.ui.looks.earning import Earned, Reward, in_words
from game.ui.theme import CREAM, GOLD, INK, MUTED, PANEL, PLAYERS, RAISED

CARD_HEIGHT = 64
_GAP = 6


def draw_next_rewards(canvas: Canvas, box: Box, earned: Earned) -> None:
    rewards = earned.next_rewards()
    if not rewards:
        canvas.panel(box, PANEL, radius=11)
        words = _("You have earned every look and taunt!")
        canvas.text(words, box.cx, box.cy - 1, 16, GOLD, align="centre", room=box.w - 24)
        return
    for card, reward in zip(box.columns(len(rewards), _GAP), rewards, strict=True):
        canvas.panel(card, PANEL, radius=11)
        rest = _draw_picture(canvas, card, reward, "down")
        if isinstance(reward, Figure):
            words = _("Next look: {name}", name=reward.name)
        else:
            words = _("Next: “{text}”", text=reward.text)
        canvas.text(words, rest.x, rest.y + 15, 16, room=rest.w)
        _draw_progress(canvas, rest, reward, earned)


def draw_new_rewards(canvas: Canvas, box: Box, rewards: Sequence[Reward]) -> None:
    if not rewards:
        return
    for card, reward in zip(box.columns(len(rewards), _GAP), rewards, strict=True):
        canvas.panel(card, RAISED, edge=GOLD, radius=11)
        rest = _draw_picture(canvas, card, reward, "cheer")
        canvas.text(
            in_words(reward), rest.x, rest.cy - 12, 18, GOLD, face=Face.DISPLAY, room=rest.w
        )
        canvas.text(_("Choose it in Settings, under Look."), rest.x, rest.cy + 12, 13, room=rest.w)


def _draw_progress(canvas: Canvas, box: Box, reward: Reward, earned: Earned) -> None:
    if reward.wave:
        share = earned.wave / reward.wave
        words = _("Reach wave {number} in Waves", number=reward.wave)
    else:
        share = earned.stars / reward.stars
        words = _("{earned} of {needed} stars", earned=earned.stars, needed=reward.stars)
    canvas.text(words, box.x, box.y + 35, 13, MUTED, room=box.w)
    track = Box(box.x, box.bottom - 16, box.w, 7)
    canvas.fill(track, INK)
    canvas.fill(track._replace(w=track.w * share), GOLD)


def _draw_picture(canvas: Canvas, card: Box, reward: Reward, view: str) -> Box:
    """Returns the room beside it."""
    side = card.h - 6
    x, y = card.x + 6 + side / 2, card.cy
    canvas.image("glow", x, y, side, colour=CREAM, alpha=0.5)
    if isinstance(reward, Figure):
        canvas.image(f"{reward.id}-{view}", x, y, side, tint=PLAYERS[0])
    else:
        canvas.image("taunt-icon", x, y, side * 0.85)
    return Box(card.x + side + 12, card.y, card.w - side - 24, card.h)
