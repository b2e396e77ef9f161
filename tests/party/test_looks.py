"""Looks in a party, over a network in memory."""

from game.party.messages import SetLook
from game.party.saving import evening_as_seen, evening_of, resume
from game.sim.frame import Frame, Leave, Look
from game.ui.looks.colours import colour_index
from tests.party.gathering import Party, arrows, paint

CAT, FROG = Look(5, "cat", "boop"), Look(2, "frog", "oops")


def looks_in(series):
    return {seat.name: seat.look for _, seat in series.seated()}


def test_a_colour_is_taken_from_a_bot_but_never_from_a_person():
    party = Party(arrows(), lobby=True)
    party.commands.add_bot("easy")
    ann, bob = party.enter("Ann", look=CAT), party.enter("Bob", look=Look(5, "frog"))
    party.settle(ann, bob)
    assert (ann.me.look, bob.me.look) == (CAT, Look(1, "frog"))
    ann.tell(SetLook(Look(0, "cat")))
    bob.tell(SetLook(Look(None, "wizard")))
    party.settle(ann, bob)
    assert [one.slot for one in ann.state.members] == [5, 0, 1]
    assert bob.me.look == Look(1, "wizard")


def test_two_seats_have_their_members_colours_at_every_machine():
    party = Party(paint(), lobby=True)
    ann, bob = party.enter("Ann", look=CAT), party.enter("Bob", look=FROG)
    party.start()
    party.settle(ann, bob)
    series = bob.client.series.copy()
    assert looks_in(series) == {"Ann": CAT, "Bob": FROG}
    series.step(Frame(orders=(Leave(1),)))
    assert [colour_index(series, seat) for seat in (0, 1)] == [2, 5]


def test_a_late_joiner_has_a_look_and_a_change_waits_for_the_next_round():
    party = Party(arrows())
    ann, bob = party.enter("Ann", look=CAT), party.enter("Bob")
    assert party.run(5, lambda: party.series.match.tick > 5)
    party.enter("Cy", look=FROG)
    bob.tell(SetLook(Look(7, "pirate")))
    party.settle(ann, bob)
    assert looks_in(ann.client.series) == {"Ann": CAT, "Bob": Look(0), "Cy": FROG}
    assert bob.me.slot == 0
    party.commands.new_round()
    party.settle(ann, bob)
    assert looks_in(ann.client.series)["Bob"] == Look(7, "pirate")


def test_standings_follow_a_change_and_outlast_the_host():
    party = Party(paint(), lobby=True)
    party.commands.set_playlist([paint(), paint()], 3)
    ann, bob = party.enter("Ann", "easy", look=CAT), party.enter("Bob", "easy")
    party.start()
    party.reach("standings", ann, bob)
    bob.tell(SetLook(FROG))
    party.settle(ann, bob)
    wanted = {"Ann": (5, CAT), "Bob": (2, FROG)}
    assert {one.name: (one.slot, one.look) for one in ann.state.cup.standings} == wanted
    for evening in (evening_of(party.party), evening_as_seen(ann.state, [paint()], [])):
        again = Party(paint(), lobby=True)
        resume(again.party, evening)
        state = again.enter("Bob").state
        assert state.members[0].look == FROG
        assert {one.name: (one.slot, one.look) for one in state.cup.standings} == wanted
