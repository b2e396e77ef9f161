"""Paint for four on the screen."""

from unittest.mock import Mock

from game.ui.paint.drawing.stage import PaintStage
from tests.sim.staging import paint_match, set_up


def test_start_game_seats_two_people_and_two_bots_and_offers_a_rematch(open_game, write_rules):
    write_rules("paint", "teams: {size: 2}\nround: {time_limit_seconds: 2}")
    desk = open_game("play", "paint", at="pick_characters")
    # The cursor moves on, in case the bot beside it has taken that character or cell.
    both_pick = ["f", "k", "d", "Left"]
    desk.wait_for("pick_spawn_cells", pressing=both_pick)
    desk.wait_for("paint", pressing=both_pick)
    desk.wait_for("end_game")
    desk.wait_for("pick_spawn_cells", pressing=["Return"])


def test_a_second_player_whose_prediction_is_still_picking_is_drawn_where_confirmed():
    match = set_up(paint_match())
    session = Mock(
        series=Mock(match=match, rules=match.rules), fraction=0, foreseen=lambda seat: paint_match()
    )
    assert PaintStage(session).place_of(1) == match.teams[1].characters[0].at
