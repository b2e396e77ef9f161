"""The screen on which Paint is played."""

from collections.abc import Sequence

from game.files.settings import PlayCommand
from game.session.session import Session
from game.sim.match import Event
from game.sim.paint.events import CountedDown, SetOff, Switched, WoundUp
from game.text import context_message
from game.ui.draw.canvas import Canvas
from game.ui.language import _, pgettext
from game.ui.match.coach import Tip
from game.ui.match.play import PlayScreen
from game.ui.match.screen import Controller
from game.ui.paint.picking import tell_of_random_picks
from game.ui.theme import CREAM, GOLD, INK
from game.ui.widgets import Hint


def key_meanings(session: Session) -> tuple[str, dict[PlayCommand, str]]:
    alone = len(session.seats) == 1
    meanings: dict[PlayCommand, str] = {
        # Translators: it follows a key's caption. That key with a direction uses the ability.
        "action": _("+ direction: ability") if alone else _("+ move: ability")
    }
    if not session.series.rules.team_count:
        meanings["second"] = pgettext("verb", "Switch")
    return pgettext("verb", "Step"), meanings


class PaintScreen(PlayScreen):
    id, title = "paint", context_message("game", "Paint")
    tips: Sequence[Tip] = (
        Tip(
            lambda keys: _(
                "{keys} to step and paint. The edge and the spikes are deadly.", keys=keys.move
            ),
            SetOff,
        ),
        Tip(
            lambda keys: _(
                "{key} switches between your first character, your second, and both.",
                key=keys.second,
            ),
            Switched,
        ),
        Tip(
            lambda keys: _("Hold {key} and press a direction to use an ability.", key=keys.action),
            WoundUp,
        ),
        Tip(lambda keys: _("Step off red cells: an attack is about to land. The most paint wins!")),
    )
    _call = ""
    _called_at = 0.0

    def __init__(self, controller: Controller) -> None:
        switches = not controller.session.series.rules.team_count
        self.tips = [tip for tip in self.tips if switches or tip.learnt_by is not Switched]
        super().__init__(controller)

    def notice(self, event: Event) -> None:
        super().notice(event)
        tell_of_random_picks(self, event)
        if isinstance(event, CountedDown):
            # Translators: the call that ends the countdown.
            self._call, self._called_at = str(event.number or _("Paint!")), self.age

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        since = self.age - self._called_at
        if self._call and since < (1.1 if self._call.isdigit() else 0.6):
            x, y = canvas.box.cx, canvas.box.cy
            canvas.image("glow", x, y, 420, colour=INK, stretch=(len(self._call) ** 0.5, 1))
            canvas.heading(
                self._call,
                x,
                y - 14 * max(0, 1 - since * 6),
                96,
                CREAM if self._call.isdigit() else GOLD,
            )

    def hints(self) -> Sequence[Hint]:
        return self.key_hints(*key_meanings(self.session))
