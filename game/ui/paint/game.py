"""Paint's row of the table of games."""

from typing import Any

from game.sim.match import Move
from game.sim.paint.board import Phase
from game.sim.paint.events import Fallen, SetOff, Switched, WoundUp
from game.sim.paint.match import PaintMatch
from game.text import context_message
from game.ui.game_ui import GameUi, LocalStart
from game.ui.match.screen import MatchScreen
from game.ui.paint.character_pick import CharacterPick
from game.ui.paint.dials import dials
from game.ui.paint.drawing.stage import PaintStage
from game.ui.paint.help import draw_help
from game.ui.paint.play import PaintScreen, key_meanings
from game.ui.paint.result import EndGame
from game.ui.paint.sounds import CUES
from game.ui.paint.spawn_pick import SpawnPick
from game.ui.stage.kill_feed import DeathCause, unknown_cause
from game.ui.stage.stage import Stage

PAINT_GRACE = 0.06
"""How far apart action and a direction may go down in Paint and still count as together."""
_SETUP: dict[Phase, type[MatchScreen]] = {Phase.CHARACTERS: CharacterPick, Phase.SPAWNS: SpawnPick}
_CAUSES = {
    "fall": DeathCause("skull", "fell off the edge"),
    "trap": DeathCause("trap", "stepped on spikes"),
    "slash": DeathCause("ability-slash", "slashed by {killers}"),
    "shoot": DeathCause("ability-shoot", "shot by {killers}"),
    "bomb": DeathCause("ability-bomb", "bombed by {killers}"),
    "snare": DeathCause("ability-snare", "snared by {killers}"),
}


def cause_of(death: Fallen) -> DeathCause:
    return _CAUSES.get(death.ability or death.cause) or unknown_cause(death)


def anticipate(stage: Stage[Any], seat: int, ahead: PaintMatch, moves: list[Move]) -> None:
    switched = any(isinstance(move, Switched) for move in moves)
    for one in ahead.selected_by(seat):
        if figure := stage.figures.get((one.seat, one.who)):
            acts = switched or WoundUp(seat, one.who) in moves
            figure.anticipate(one.facing, steps=SetOff(seat, one.who) in moves, acts=acts)


def _screen_for(match: PaintMatch) -> type[MatchScreen]:
    return EndGame if match.result else _SETUP.get(match.phase, PaintScreen)


PAINT = GameUi(
    stage=PaintStage,
    screen_for=_screen_for,
    cues=CUES,
    anticipate=anticipate,
    title=context_message("game", "Paint"),
    pitch="Two characters each.\nCover the most ground.",
    figures=("knight", "painter"),
    icon="painter",
    starts=(LocalStart("Start game", 2), LocalStart("Versus bot", 1)),
    dials=dials,
    cause_of=cause_of,
    draw_help=draw_help,
    keys_do=("Step", "With a direction: ability", "Select 1, 2 or both"),
    key_meanings=key_meanings,
    win_means="Outpaint or down both rivals",
    count_nouns={"shots": ("ability", "abilities"), "wounds": ("death", "deaths")},
    input_grace=PAINT_GRACE,
)
