"""Arrows' row of the table of games."""

from game.sim.arrows.events import Died
from game.sim.arrows.match import ArrowsMatch
from game.sim.arrows.rules import ArrowsArena, ArrowsBots, ArrowsRound, ArrowsRules
from game.ui.arrows.anticipation import anticipate
from game.ui.arrows.dials import dials
from game.ui.arrows.help import draw_extras_help, draw_help
from game.ui.arrows.play import ArrowsScreen, key_meanings
from game.ui.arrows.result import ArrowsResult
from game.ui.arrows.sounds import CUES
from game.ui.arrows.stage import ArrowsStage
from game.ui.game_ui import GameUi, LocalStart
from game.ui.match.kill_feed import DeathCause
from game.ui.match.screen import MatchScreen


def _screen_for(match: ArrowsMatch) -> type[MatchScreen]:
    return ArrowsResult if match.result else ArrowsScreen


def _cause_of(death: Died) -> DeathCause:
    if death.killers:
        return DeathCause("arrow", "shot by {killers}", size=30)
    return DeathCause("closing-sign", "fell as the ring closed")


ARROWS = GameUi(
    stage=ArrowsStage,
    screen_for=_screen_for,
    cues=CUES,
    tune="music_arrows",
    anticipate=anticipate,
    pitch="Three lives and a bow.\nShoot first.",
    figures=("hero", "robot"),
    icon="hero",
    starts=(LocalStart("Offline", 1),),
    dials=dials,
    cause_of=_cause_of,
    draw_help=draw_help,
    more_help=(("extras", draw_extras_help),),
    keys_do=("Move", "Shoot", "Hold: turn on the spot"),
    key_meanings=key_meanings,
    win_means="Beat every bot",
    count_nouns={"shots": ("arrow", "arrows")},
    backdrop=ArrowsRules(
        arena=ArrowsArena(23, 13, theme="random"),
        bots=ArrowsBots(level="normal"),
        round=ArrowsRound("always", time_limit_seconds=300),
    ),
)
