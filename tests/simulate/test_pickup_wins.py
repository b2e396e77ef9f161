"""How often a pickup's taker wins."""

from game.simulate.report import facts, text
from game.simulate.tally import Share, Tally
from game.simulate.trial import Outcome, Trial
from tests.sim.staging import rules_of


def tally_of(rounds, **sections):
    tally = Tally(Trial(rules_of("arrows", **sections), ("hard", "hard"), seed=1))
    for number in range(rounds):
        tally.add(tally.trial.play(number))
    return tally


def test_a_taker_wins_by_itself_or_with_its_team_and_a_draw_is_no_win():
    tally, takings = tally_of(0), frozenset({(0, "speed"), (1, "speed"), (1, "shield")})
    for winner, team in (0, 0), (None, 0), (None, 2):
        tally.add(Outcome(winner, "last_standing", 1, 0, [], None, team, (1, 2), takings))
    assert tally.pickups() == {"shield": Share(1, 3), "speed": Share(2, 6)}


def test_both_reports_give_the_kinds_that_were_taken():
    tally = tally_of(5, pickups={"every_seconds": 0.2, "kinds": ["speed"]})
    ((kind, record),) = facts(tally)["pickup_records"].items()
    assert kind == "speed"
    assert 0 < record["wins"] <= 5 <= record["takers"] <= 10
    assert facts(tally)["pickups"] == {"speed": record["wins"] / record["takers"]}
    (line,) = (line for line in text(tally).splitlines() if line.startswith("speed"))
    assert f"{record['wins']} of {record['takers']}" in line


def test_without_pickups_the_reports_say_nothing_of_them():
    tally = tally_of(1)
    assert "pickups" not in facts(tally)
    assert "Pickup" not in text(tally)
