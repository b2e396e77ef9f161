"""Who stands where in a cup."""

from game.party.messages import CupState, Standing
from game.text import all_of
from game.ui.party.cup.table import contenders, places


def cup_of(*rows, needed=3):
    """Each row is a name, a team, wins and kills."""
    standings = (Standing(slot + 1, row[0], slot, *row[1:]) for slot, row in enumerate(rows))
    return CupState(needed, 1, tuple(standings))


def test_a_team_has_one_row_with_its_kills_added_up():
    cup = cup_of(("Ann", 1, 1, 5), ("Bo", 2, 1, 4), ("Cy", 2, 1, 3), ("Di", 1, 1, 0))
    assert [(one.name, one.side, one.wins, one.kills) for one in contenders(cup)] == [
        ("Blue team", 1, 1, 7),
        ("Gold team", 0, 1, 5),
    ]


def test_team_mates_with_different_wins_stand_alone_in_their_teams_colour():
    cup = cup_of(("Ann", 2, 2, 0), ("Bo", 2, 1, 0), ("Cy", 1, 0, 0))
    assert [(one.name, one.side) for one in contenders(cup)] == [("Ann", 1), ("Bo", 1), ("Cy", 0)]


def test_all_who_won_the_cup_share_the_first_place_and_equals_share_another():
    cup = cup_of(
        ("Ann", 0, 3, 9), ("Bo", 0, 3, 2), ("Cy", 0, 1, 4), ("Di", 0, 1, 4), ("Ed", 0, 1, 3)
    )
    assert [all_of([one.name for one in place]) for place in places(cup)] == [
        "Ann and Bo",
        "Cy and Di",
        "Ed",
    ]


def test_team_mates_can_be_placed_by_their_own_names():
    cup = cup_of(("Ann", 1, 3, 5), ("Bo", 2, 0, 4), ("Cy", 1, 3, 0))
    assert [one.name for one in places(cup, by_team=False)[0]] == ["Ann", "Cy"]
