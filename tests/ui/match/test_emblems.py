"""The feed, the panes and the minimap show the emblems that a game's own figures wear."""

from unittest.mock import MagicMock

import pytest

from game.session.local import LocalSession
from game.sim.arrows.events import Died
from game.sim.frame import Join, Look
from game.sim.match import Seat
from game.sim.paint.events import Fallen
from game.sim.series import Series
from game.ui.draw.box import Box
from game.ui.draw.camera import Camera
from game.ui.running.stage_holder import StageHolder
from game.ui.viewing.framing import Pane
from game.ui.viewing.sighting import Sighting
from tests.sim.staging import rules_of

VIEW = Box(0, 0, 960, 720)


def emblems_drawn(draw):
    canvas = MagicMock(box=VIEW, calm=True, sign_scale=1)
    canvas.width_of.return_value = canvas.text.return_value = 40
    draw(canvas)
    return {call.args[0] for call in canvas.image.call_args_list if "emblem" in call.args[0]}


@pytest.mark.parametrize(
    ("mode", "death", "worn"),
    [
        ("arrows", Died(3, (0, 0), (2,)), {"emblem-3", "emblem-4"}),
        ("paint", Fallen(3, 0, (0, 0), "attack", (2,), "bomb"), {"emblem-1", "emblem-2"}),
    ],
)
def test_in_teams_arrows_shows_the_seats_emblem_and_paint_the_sides(mode, death, worn):
    series = Series.new(rules_of(mode, arena={"width": 99, "height": 99}).in_two_teams(), 1)
    series.seats[2:4] = Seat("Cy"), Seat("Di")
    holder = StageHolder(LocalSession(series))
    holder.feed.notice([death])
    assert emblems_drawn(lambda canvas: holder.feed.draw(canvas, 0)) == worn

    places = {2: (5, 5), 3: (90, 90)}
    panes = [
        Pane(box, Camera.on(series.match.arena, box, 1, 0, at), (seat,))
        for box, (seat, at) in zip(VIEW.columns(2, 0), places.items(), strict=True)
    ]
    seen = [Sighting(seat, at) for seat, at in places.items()]
    over_panes = holder.stage.draw_over_panes
    assert emblems_drawn(lambda canvas: over_panes(canvas, VIEW, panes, places, seen)) == worn


def test_the_feed_shows_the_emblem_of_someone_who_joined_during_the_round():
    series = Series.new(rules_of("arrows"), 1, [Seat("Ann"), Seat("Bob")])
    holder = StageHolder(LocalSession(series))
    holder.session.order(Join(2, "Cy", look=Look(6)))
    holder.advance(0.05)
    holder.feed.notice([Died(0, (0, 0), (2,))])
    assert emblems_drawn(lambda canvas: holder.feed.draw(canvas, 0)) == {"emblem-1", "emblem-7"}
