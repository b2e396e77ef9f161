"""Parties that play for a hill, or against waves."""

from game.sim.arrows.events import WaveStarted
from game.sim.match import BOT_NAMES
from game.sim.series import Joined
from tests.party.gathering import Party, arrows

WAVES = {"first_bots": 2, "first_level": "hard", "more_bots": 9, "breather_seconds": 0.5}


def test_one_person_on_a_server_plays_waves_at_once_and_again_after_losing():
    party = Party(arrows(waves=WAVES))
    party.enter("Ann")
    assert party.run(30, lambda: party.events.count(WaveStarted(1)) == 2)
    assert party.names() == ["Ann", *BOT_NAMES[4:]]


def test_a_fifth_person_waits_for_a_turn_and_no_raider_is_in_the_cup():
    party = Party(arrows(waves=WAVES, round={"wins_needed": 9}), lobby=True)
    people = [party.enter(name, "easy") for name in "ABCDE"]
    party.start()
    party.settle(*people)
    assert [one.seat for one in people] == [0, 1, 2, 3, None]
    party.reach("standings", *people)
    party.reach("play", *people)
    assert people[-1].seat is not None
    assert set(party.wins()) <= set("ABCDE")


def test_someone_alone_can_finish_a_cup_of_waves_in_their_own_colour():
    party = Party(arrows(waves=WAVES, round={"wins_needed": 1}), lobby=True)
    ann = party.enter("Ann")
    party.start()
    party.reach("podium", ann, seconds=60)
    assert party.wins() == {"Ann": 1}
    assert [one.team for one in party.party.rounds.cup.state.standings] == [0]
    assert not [event for event in party.events if isinstance(event, Joined)]


def test_a_cup_is_won_on_the_hill_with_slow_arrows_and_quivers():
    players = {"lives": 1, "arrow_speed": 8, "quiver": 2, "respawn_seconds": 1}
    rules = arrows(players=players, hill={"seconds_to_win": 1}, round={"wins_needed": 1})
    party = Party(rules, lobby=True)
    people = [party.enter(name, "random") for name in "AB"]
    party.start()
    assert party.run(120, lambda: party.series.match.result)
    assert party.series.match.result.ending == "hill"
    party.reach("podium", *people)
    assert sorted(party.wins().values()) == [0, 1]
