"""What decided a round, shown again close up and slowed."""

import math
from collections.abc import Sequence
from typing import Any, Self

from game.sim.match import Death
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera, Point
from game.ui.draw.canvas import Canvas
from game.ui.stage.footage import Footage, Rerun, Take
from game.ui.stage.hill_view import middle_of
from game.ui.stage.stage import Stage

CLOSE_UP_SECONDS = 1.6
_SPEED = 0.35
_LEAD_IN = 0.2
"""How much of the match shows before the blow, in its own seconds."""
_STILL_AT = _LEAD_IN + 0.05
_PAN_SECONDS = 0.1
_STEP_SECONDS = 0.02
_LARGEST_CELL, _SMALLEST_CELL = 112, 72
_ROOM_AROUND = 3
"""In cells, around the attacker and the victim together."""


class CloseUp:
    def __init__(
        self, live: Stage[Any], takes: Sequence[Take], target: Point, death: Death | None
    ) -> None:
        self.death, self.last_events = death, takes[-1].events
        self._rerun = Rerun(takes, _LEAD_IN)
        self.stage = type(live)(self._rerun)
        self.stage.time = live.time
        self.stage.cut()
        self._played = 0.0
        killers = death.killers if death else ()
        fallen = [event.seat for event in self.last_events if isinstance(event, Death)]
        self.stage.focus_on({*killers, *fallen})
        self._target = target
        places = [one.at for one in self.stage.sightings() if one.seat in killers]
        places = places or [at for seat in killers if (at := self.stage.place_of(seat))]
        self._source = min(places, key=lambda at: math.dist(at, target), default=target)

    @classmethod
    def of(cls, live: Stage[Any], footage: Footage) -> Self | None:
        """None unless a death or the hill decided the round, and this machine saw it."""
        takes, result = list(footage.takes), live.match.result
        if len(takes) < 2 or not result or result.ending in ("time_limit", "forfeit"):
            return None
        if result.ending == "hill" and (hill := live.hill_view()):
            return cls(live, takes, middle_of(hill.hill.cells), None)
        deaths = [event for event in takes[-1].events if isinstance(event, Death)]
        return cls(live, takes, deaths[-1].at, deaths[-1]) if deaths else None

    def seek(self, seconds: float, *, still: bool) -> None:
        """Go on to so long after its start. With `still` it shows only the blow itself."""
        goal = _STILL_AT if still else seconds * _SPEED
        while (step := min(_STEP_SECONDS, goal - self._played)) > 1e-9:
            self._played += step
            for event in self._rerun.advance(step):
                self.stage.notice(event)
            self.stage.update(step)

    def draw(self, canvas: Canvas, box: Box) -> None:
        with canvas.clipped(box):
            self.stage.draw_arena(canvas, self.camera(box, canvas.scale))

    def camera(self, box: Box, scale: float) -> Camera:
        """On both the attacker and the victim. If they are too far apart, it follows the blow."""
        (x, y), (to_x, to_y) = self._source, self._target
        fit = min(box.w / (abs(to_x - x) + _ROOM_AROUND), box.h / (abs(to_y - y) + _ROOM_AROUND))
        share = 0.5
        if fit < _SMALLEST_CELL:
            share = min(1, max(0, (self._played - _STILL_AT) / _PAN_SECONDS + 1))
        cell = int(min(_LARGEST_CELL, max(_SMALLEST_CELL, fit)) * scale) / scale
        focus = x + (to_x - x) * share, y + (to_y - y) * share
        camera = Camera.around(self.stage.match.arena, box, cell, self.stage.margin + 1, focus)
        return camera._replace(follows=False).on_pixels(scale)
