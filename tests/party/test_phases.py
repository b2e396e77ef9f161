"""The table of phases, building away from the tick, and the one record of the seats."""

from random import Random

import pytest

from game.party.messages import (
    Introduction,
    LeaveParty,
    Notice,
    Say,
    SetName,
    WantSeat,
    decode_news,
)
from game.party.phases import TRANSITIONS
from game.sim.arrows.rules import ArrowsRules
from game.sim.frame import Ready
from game.sim.paint.rules import PaintRules
from game.sim.series import Joined, RoundStarted
from tests.party.gathering import Party, arrows, paint

QUICK = {"time_limit_seconds": 2, "result_seconds": 0.5, "countdown_seconds": 0}
KINDS = {
    "drop-in": lambda: Party(arrows(round=QUICK, bots={"online_count": 1})),
    "vote": lambda: Party(paint(round={"time_limit_seconds": 1, "pick_seconds": 1})),
    "list": lambda: Party(arrows(round=QUICK), paint(round={"time_limit_seconds": 1})),
    "lobby": lambda: Party(arrows(round=QUICK | {"wins_needed": 2}), lobby=True),
}


def test_every_phase_can_be_reached_and_left():
    phases = {"lobby", "play", "standings", "podium"}
    assert {row.with_lobby for row in TRANSITIONS.values()} == phases
    assert {phase for (phase, _), row in TRANSITIONS.items() if row.with_lobby != phase} >= phases


@pytest.mark.parametrize("build_ticks", [1, 15])
@pytest.mark.parametrize("kind", KINDS)
def test_whatever_people_do_no_tick_builds_an_arena_and_the_seats_agree(
    kind, build_ticks, monkeypatch
):
    party, random, people, built = KINDS[kind](), Random(build_ticks), [], []
    party.build_ticks, is_building = build_ticks, False

    def build(make, start=party.party.rounds.build):
        def allowed():
            nonlocal is_building
            is_building = True
            series, is_building = make(), False
            return series

        return start(allowed)

    for rules in ArrowsRules, PaintRules:

        def make_arena(self, seed, real=rules.make_arena):
            built.append(is_building)
            return real(self, seed)

        monkeypatch.setattr(rules, "make_arena", make_arena)
    party.party.rounds.build = build
    for step in range(150):
        someone, index = random.choice(people or [None]), random.randrange(3)
        match random.randrange(9) if len(people) > 1 else 0:
            case 0 if len(people) < 4:
                people.append(party.enter(f"P{step}", "easy", watching=step % 7 == 6))
                people = [one for one in people if not one.client.ending]
            case 1:
                party.leave(someone)
                people.remove(someone)
            case 2:
                someone.tell(Introduction(f"Q{step}"), index)
            case 3:
                someone.tell(LeaveParty(), 1 + index)
            case 4:
                someone.tell(WantSeat(random.random() < 0.7), index)
            case 5:
                someone.tell(SetName("🏹" * 13 + str(step)), index)
            case 6:
                random.choice(
                    [party.commands.start, party.commands.new_round, party.commands.skip]
                )()
        for person in people:
            person.client.outbox.order(Ready(0))
        party.run(random.choice([0.05, 0.3, 1]))
    assert party.run(5, lambda: not party.party.rounds.is_loading and agree(party))
    assert len(built) > 5
    assert all(built)
    assert [one.client.desyncs for one in people] == [0] * len(people)


def agree(party):
    record = {seat: one.name for one, seat in party.party.seating.seats.items()}
    return record == {number: seat.name for number, seat in party.series.seated()}


def test_ticks_go_on_while_a_round_is_built_and_whoever_left_meanwhile_is_not_in_it():
    party = Party(arrows(), lobby=True)
    ann, bob, cy = (party.enter(name) for name in ("Ann", "Bob", "Cy"))
    party.build_ticks, tick = 20, ann.client.series.tick
    party.commands.start()
    party.leave(cy)
    bob.tell(SetName("Rob"))
    party.run(0.5)
    assert (ann.state.phase, ann.client.series.tick - tick > 14) == ("lobby", True)
    party.reach("play", ann, bob)
    assert party.names() == ["Ann", "Rob"]


def test_whoever_ends_the_wait_for_players_is_announced_by_the_series():
    party = Party(arrows())
    ann, _ = party.enter("Ann"), party.enter("Bob")
    party.run(0.5)
    assert party.events[:3] == [Joined(0, "Ann"), Joined(1, "Bob"), RoundStarted()]
    assert ann.heard() == []


def test_notices_cross_the_network_as_codes():
    party = Party(arrows(), lobby=True)
    ann = party.enter("Ann")
    sent, channel = [], party.party.roster.members[0].machine.connection.channel
    channel.send = lambda data, send=channel.send: (sent.append(data), send(data))
    party.leave(party.enter("Bob"))
    assert ann.heard()[-2:] == ["Bob joined.", "Bob left."]
    assert Notice("left", ("Bob",)) in map(decode_news, sent)
    assert not any(b"left." in data for data in sent)


def test_a_host_that_has_forgotten_a_machine_gets_all_its_people_again():
    party = Party(arrows(), lobby=True)
    ann = party.enter("Ann")
    for index, name in (1, "Bob"), (2, "Cy"):
        ann.tell(Introduction(name), index)
    ann.tell(SetName("Rob"), 1)
    ann.tell(LeaveParty(), 0)
    party.run(1)
    ann.peer.asleep = True
    party.run(20)
    assert not party.party.roster.members
    ann.peer.asleep = False
    party.run(2)
    assert {index: ann.state.member(n).name for index, n in ann.state.yours.items()} == {
        1: "Rob",
        2: "Cy",
    }


def test_a_machine_whose_people_come_and_go_cannot_flood_the_others():
    party = Party(arrows(), lobby=True)
    ann, bob = party.enter("Ann"), party.enter("Bob")
    for _ in range(200):
        for request in (Introduction("Cy"), Say("Hello"), LeaveParty()):
            bob.tell(request, 1)
    party.run(2)
    assert ann.heard().count("Hello") <= 5
    party.start()
    party.settle(ann)
