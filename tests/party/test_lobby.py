import pytest

from game.net.lockstep import wire
from game.party.messages import MAX_LINE, ChatLine, Say, SetName, SetTeam, WantSeat, encode
from game.sim.frame import Hold, Rename
from harness.bad_link import Link
from tests.party.gathering import Party, arrows, paint


def test_everyone_previews_the_arena_that_is_then_played():
    party = Party(arrows(arena={"obstacle_percent": 20}), lobby=True)
    ann = party.enter("Ann")
    preview = ann.client.series.match.arena
    party.start()
    party.settle(ann)
    assert ann.client.series.match.arena == preview
    assert party.names() == ["Ann", "Cog"]
    assert party.host.repairs == 0


def test_a_person_takes_the_newest_bots_slot_and_the_ninth_is_refused():
    party = Party(arrows(), lobby=True)
    for level in ("easy", "hard"):
        party.commands.add_bot(level)
    people = [party.enter(f"P{number}") for number in range(7)]
    party.settle(*people)
    assert [one.bot for one in people[0].state.members if one.bot] == ["easy"]
    assert party.enter("Eighth").me.slot == 0
    assert party.enter("Ninth").client.ending == "full"
    assert party.enter("Ninth", watching=True).me.slot is None


def test_a_bot_plays_a_game_that_lacks_its_level_at_the_rules_level():
    party = Party(paint(bots={"level": "hard"}), lobby=True)
    party.commands.add_bot("classic")
    party.commands.add_bot("easy")
    party.start()
    assert [seat.bot for _, seat in party.series.seated()] == ["hard", "easy"]
    assert party.run(60, lambda: party.series.match.result)
    party.run(5)
    assert party.series.match.result, "the result shows, though nobody is there to vote"
    party.reach("lobby", seconds=3)


def test_people_against_bots_adds_as_many_bots_as_people():
    party = Party(arrows(teams={"count": 2}), lobby=True)
    party.enter("Ann"), party.enter("Bob")
    party.commands.people_against_bots()
    party.start()
    assert [party.series.match.team_of(seat) for seat in range(4)] == [1, 1, 2, 2]


def test_one_team_alone_is_split():
    party = Party(arrows(teams={"count": 2}), lobby=True)
    for name in ("Ann", "Bob"):
        party.enter(name).tell(SetTeam(2))
    party.run(1)
    party.start()
    assert {party.series.match.team_of(seat) for seat in range(2)} == {1, 2}


def test_a_new_name_shows_in_the_round_under_way():
    party = Party(arrows())
    ann, bob = party.enter("Ann"), party.enter("Bob")
    ann.tell(SetName("An\x1bna"))
    party.settle(bob)
    assert bob.client.series.seats[0].name == bob.state.members[0].name == "Anna"


def test_only_a_guests_first_new_name_is_announced():
    party = Party(arrows(), lobby=True)
    ann, bob = party.enter("Ann"), party.enter("Player 2")
    for name in ("Player 2", "Bob", "Rob"):
        bob.tell(SetName(name))
    party.run(1)
    assert [line for line in ann.heard() if "is now" in line] == ["Player 2 is now Bob."]
    assert ann.state.members[1].name == "Rob"


def test_a_guest_cannot_give_the_hosts_orders():
    party = Party(paint())
    ann, bob = party.enter("Ann", "easy"), party.enter("Bob", "easy")
    assert party.run(60, lambda: party.series.match.result)
    party.orders.clear()
    ann.client.outbox.order(Rename(0, "\n"))
    bob.client.outbox.order(Hold(0))
    party.run(1)
    assert party.names() == ["Ann", "Bob"]
    assert not (ann.client.outbox.orders or bob.client.outbox.orders or party.orders)


def test_chat_is_plain_rate_limited_and_logged():
    party = Party(arrows(), lobby=True)
    ann, bob = party.enter("Ann"), party.enter("Bob")
    ann.tell(Say("one\ntwo \x1b[31m\u202ered"))
    for number in range(9):
        ann.tell(Say(f"line {number}"))
    party.run(2)
    assert bob.heard()[-4:] == ["one two [31mred", "line 0", "line 1", "line 2"]
    assert "Too fast" in ann.heard()[-1]
    assert "Chat from Ann: one two [31mred" in party.log
    ann.client.channel.send(encode((0, Say("x" * (MAX_LINE + 1)))))
    ann.tell(Say("later"))
    party.run(1)
    assert bob.heard()[-2:] == ["line 2", "later"]


def test_a_client_takes_no_control_characters_from_a_host():
    party = Party(arrows(), lobby=True)
    ann = party.enter("Ann")
    party.party.roster.members[0].machine.connection.channel.send(
        encode(ChatLine(1, "Ann", 0, "\x1b[2J"))
    )
    party.run(1)
    assert "\x1b[2J" not in ann.heard()


def test_pings_are_the_round_trip():
    party = Party(arrows(), lobby=True, link=Link(delay=0.04))
    ann = party.enter("Ann")
    party.run(3)
    assert abs(ann.view.pings[ann.me.number] - 80) <= 1


def test_someone_whose_game_crashed_gets_the_same_seat_at_once():
    party = Party(arrows())
    ann, _ = party.enter("Ann"), party.enter("Bob")
    ann.peer.asleep = True
    party.run(3)
    assert party.enter("Ann").seat == 0
    party.run(1)
    assert (party.names(), len(party.host.connections)) == (["Ann", "Bob"], 2)


def test_a_round_that_too_few_are_left_for_before_it_begins_ends_in_the_lobby():
    party = Party(arrows(round={"countdown_seconds": 9}), lobby=True)
    ann, bob = party.enter("Ann"), party.enter("Bob")
    party.start()
    party.settle(ann, bob)
    bob.tell(WantSeat(False))
    party.reach("lobby", ann, bob, seconds=2)
    assert bob.me.slot is None


@pytest.mark.parametrize("prefix", [b"GB\x02", b"GB\x03"])
def test_a_client_of_an_earlier_release_is_told_that_the_protocol_differs(prefix):
    party = Party(arrows(), lobby=True)
    [(answer, _)] = party.host.receive(prefix + bytes(200), ("old", 1), 0)
    assert answer == wire.PREFIX == b"GB\x04"
