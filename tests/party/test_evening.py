"""A whole evening, over a link that loses a quarter of all datagrams."""

import pytest

from game.files.places import home
from game.files.replays.replay import read_replay
from game.party.messages import Say, SetName, SetReady, SetTeam
from game.session.playback import play_through
from game.session.recorder import Recorder
from harness.bad_link import AWFUL
from tests.party.gathering import Party, arrows, paint


@pytest.mark.parametrize("seed", [1, 2])
def test_a_team_cup_then_paint_for_four_and_back(seed):
    cup = arrows(teams={"count": 2}, round={"wins_needed": 2, "countdown_seconds": 3})
    party, recorder = Party(cup, lobby=True, link=AWFUL, seed=seed), Recorder()
    ann = party.enter("Ann", "hard", on_tick=recorder.note)
    bob, cy, di, pest = (party.enter(name, "normal") for name in ("Bob", "Cy", "Di", "Pest"))
    for person, team in zip((ann, bob, cy, di), (1, 1, 2, 2), strict=True):
        person.tell(SetTeam(team))
        person.tell(SetReady(True))
    cy.tell(SetName("Cyd"))
    bob.tell(Say("Hello, all"))
    party.commands.remove(pest.me.number)
    party.run(4)
    assert [(one.name, one.team, one.ready) for one in di.state.members] == [
        ("Ann", 1, True),
        ("Bob", 1, True),
        ("Cyd", 2, True),
        ("Di", 2, True),
    ]
    assert di.heard().count("Hello, all") == 1
    assert pest.client.ending == party.enter("Pest").client.ending == "removed"

    party.start()
    party.reach("standings", ann, bob, cy, di)
    number = di.me.number
    party.leave(di)
    di = party.enter("Di", "normal")
    party.reach("podium", ann, bob, cy, di)
    assert (di.me.number, di.me.team) == (number, 2)
    first, second, third, _ = ann.state.cup.standings
    assert first.wins == second.wins == 2 > third.wins
    assert first.team == second.team
    assert ann.state.cup == party.party.rounds.cup.state
    cup_rounds = ann.state.cup.rounds

    party.reach("lobby", ann, bob, cy, di)
    party.commands.set_playlist([paint(teams={"size": 2})])
    party.settle(ann, bob, cy, di)
    assert {one.client.series.rules.mode for one in (ann, bob, cy, di)} == {"paint"}
    party.start()
    party.settle(ann, bob, cy, di)
    assert [one.seat % 2 for one in (ann, bob, cy, di)] == [0, 0, 1, 1]
    assert party.run(120, lambda: party.series.match.result)
    assert party.series.match.result.ending != "forfeit"
    party.reach("lobby", ann, bob, cy, di)

    assert [(one.client.ending, one.client.desyncs) for one in (ann, bob, cy, di)] == [
        (None, 0)
    ] * 4
    recorder.close()
    replays = list(home().rglob("*.replay"))
    assert len(replays) == cup_rounds + 1
    for path in replays:
        assert play_through(read_replay(path))[-1].match.result
