"""The screen on which Arrows is played."""

from collections.abc import Sequence

from game.sim.arrows.events import Shot, Stepped
from game.ui.match.coach import Tip
from game.ui.match.play import PlayScreen
from game.ui.widgets import Hint


class ArrowsScreen(PlayScreen):
    title = "Arrows"
    tips = (
        Tip("{move} to move. Rocks stop shots, so use them for cover.", Stepped),
        Tip("{action} shoots the way you are facing.", Shot),
        Tip("Hold {second} to turn without taking a step."),
        Tip("A heart with wings is an extra life."),
    )

    def hints(self) -> Sequence[Hint]:
        alone = len(self.session.seats) == 1
        return self.key_hints(
            "Move", {"action": "Shoot", "second": "Hold to turn on the spot" if alone else "Aim"}
        )
