"""Paint for four, in the real window."""


def test_start_game_seats_two_people_and_two_bots_and_offers_a_rematch(open_game, write_rules):
    write_rules("paint", "teams: {size: 2}\nround: {time_limit_seconds: 2}")
    desk = open_game("play", "paint", at="Pick characters")
    # The cursor moves on, in case the bot beside it has taken that character or cell.
    both_pick = ["f", "k", "d", "Left"]
    desk.wait_for("Pick spawn cells", pressing=both_pick)
    desk.wait_for("Paint", pressing=both_pick)
    desk.wait_for("End Game")
    desk.wait_for("Pick spawn cells", pressing=["Return"])
