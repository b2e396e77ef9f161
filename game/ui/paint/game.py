"""Paint's row of the table of games."""

from game.sim.paint.board import Phase
from game.sim.paint.match import PaintMatch
from game.ui.game_ui import GameUi, LocalStart
from game.ui.match.screen import MatchScreen
from game.ui.paint.anticipation import anticipate
from game.ui.paint.causes import cause_of
from game.ui.paint.character_pick import CharacterPick
from game.ui.paint.dials import dials
from game.ui.paint.help import draw_help
from game.ui.paint.play import PaintScreen, key_meanings
from game.ui.paint.result import EndGame
from game.ui.paint.sounds import CUES
from game.ui.paint.spawn_pick import SpawnPick
from game.ui.paint.stage import PaintStage

PAINT_GRACE = 0.06
"""How far apart action and a direction may go down in Paint and still count as together."""
_SETUP: dict[Phase, type[MatchScreen]] = {Phase.CHARACTERS: CharacterPick, Phase.SPAWNS: SpawnPick}


def _screen_for(match: PaintMatch) -> type[MatchScreen]:
    return EndGame if match.result else _SETUP.get(match.phase, PaintScreen)


PAINT = GameUi(
    stage=PaintStage,
    screen_for=_screen_for,
    cues=CUES,
    anticipate=anticipate,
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
