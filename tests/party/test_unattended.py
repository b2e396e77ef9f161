"""A server with nobody in charge."""

from game.net.lockstep.wire import encode
from game.party.messages import WantSeat
from game.sim.frame import Ready
from game.sim.interface import renamed
from game.sim.series import RoundStarted
from tests.net.hosting import hello
from tests.party.gathering import Party, arrows, paint

IDLE_SOON = {"idle_seconds": 10}
CUP = {"wins_needed": 5}


def played(party):
    return [line.split(":")[0].removeprefix("Playing ") for line in party.log if "Playing" in line]


def test_a_playlist_goes_round_and_plays_a_files_cup_to_its_end():
    cup = renamed(arrows(round={"wins_needed": 2}), "Cup")
    party = Party(renamed(paint(), "Paint"), cup)
    people = party.enter("Ann", "hard"), party.enter("Bob", "easy")
    assert party.run(600, lambda: played(party).count("Paint") == 3)
    assert played(party)[:3] == ["Paint", "Cup", "Cup"]
    assert sum("The cup goes to" in line for line in party.log) == 2
    assert [one.client.ending for one in people] == [None, None]


def test_bots_make_up_the_number_on_a_playlist_and_give_way_to_a_second_person():
    party = Party(paint(), arrows())
    party.enter("Ann")
    party.run(5)
    assert party.series.waiting
    party.run(6)
    assert party.names() == ["Ann", "Cog"]
    party.enter("Bob")
    party.run(1)
    assert party.names() == ["Ann", "Bob"]


def test_those_with_no_seat_rotate_in():
    party = Party(paint(), paint())
    for name in ("Ann", "Bob", "Cy"):
        party.enter(name, "easy")
    assert party.run(600, lambda: len(played(party)) == 4)
    lineups = [line for line in party.log if "Playing" in line][1:]
    assert "Cy" in lineups[0]
    for name in ("Ann", "Bob", "Cy"):
        assert name in lineups[0] + lineups[1]
        assert name in lineups[1] + lineups[2]


def test_a_watcher_of_a_full_game_who_asks_for_a_seat_plays_next():
    party = Party(paint())
    party.enter("Ann", "easy"), party.enter("Bob", "easy")
    assert party.enter("Cy").client.ending == "full"
    cy = party.enter("Cy", "easy", watching=True)
    cy.tell(WantSeat())
    assert party.run(60, lambda: cy.seat is not None)


def test_an_idler_who_holds_up_a_vote_becomes_a_watcher_and_can_come_back():
    party = Party(paint(players=IDLE_SOON, round={"time_limit_seconds": 4, "pick_seconds": 2}))
    ann, bob = party.enter("Ann"), party.enter("Bob", "easy")
    assert party.run(60, lambda: party.series.match.result)
    party.run(20)
    assert party.names() == ["Ann", "Bob"], "nobody is held up yet"
    bob.client.outbox.order(Ready(1))
    party.run(1)
    assert (party.names(), ann.me.idle, ann.seat) == (["Bob"], True, None)
    ann.tell(WantSeat())
    party.run(1)
    assert (ann.seat, ann.me.idle, party.series.match.result) == (0, False, None)


def test_an_idler_gives_way_to_someone_who_finds_the_game_full():
    party = Party(paint(players=IDLE_SOON, round={"pick_seconds": 0}))
    ann, _ = party.enter("Ann"), party.enter("Bob", "easy")
    party.run(10.1)
    cy = party.enter("Cy")
    party.run(1)
    assert (cy.seat, ann.me.idle) == (0, True)
    assert party.series.match.is_picking


def test_with_no_limit_an_idler_stays():
    party = Party(paint(players={"idle_seconds": 0}))
    party.enter("Ann"), party.enter("Bob")
    party.run(100)
    assert party.enter("Cy").client.ending == "full"


def test_a_lone_person_among_bots_gets_a_new_round_and_a_second_does_not():
    rules = arrows(
        players={"lives": 99, "max_lives": 99}, round={"respawn": "never"}, bots={"online_count": 2}
    )
    party = Party(rules)
    party.run(10)
    ann = party.enter("Ann")
    party.run(0.5)
    assert party.series.match.is_playing(ann.seat)
    party.events.clear()
    bob = party.enter("Bob")
    party.run(2)
    assert not party.series.match.is_playing(bob.seat)
    assert RoundStarted() not in party.events


def test_leaving_and_rejoining_does_not_skip_the_wait_after_a_death():
    party = Party(arrows(players={"lives": 1, "respawn_seconds": 10}))
    ann = party.enter("Ann")
    party.enter("Bob", "hard"), party.enter("Cy")
    assert party.run(120, lambda: party.series.match.return_wait(0))
    due = party.series.tick + party.series.match.return_wait(0)
    party.leave(ann)
    again = party.enter("Another name", device=b"Ann")
    assert party.run(20, lambda: again.seat is not None)
    assert due <= party.series.tick <= due + 5


def test_a_bot_that_had_no_seat_takes_one_that_falls_free():
    two_cells = ("#####", "#####", "#..##", "#####", "#####")
    party = Party(arrows(arena={"map": two_cells}, bots={"online_count": 1}, round=CUP))
    ann, bob = party.enter("Ann", "easy"), party.enter("Bob", "easy")
    assert party.run(300, lambda: party.host.epoch and party.phase == "play")
    assert (party.names(), len(party.party.roster.bots())) == (["Ann", "Bob"], 1)
    party.leave(bob)
    assert party.run(20, lambda: not party.series.waiting and ann.seat is not None)


def test_a_cup_that_everyone_has_left_starts_afresh_but_outlasts_a_short_absence():
    party = Party(arrows(round=CUP))
    people = party.enter("Ann", "hard"), party.enter("Bob", "easy")
    party.reach("standings")
    for person in people:
        party.leave(person)
    party.run(30)
    assert party.party.state().cup.rounds == 1
    party.run(120)
    assert party.party.state().cup.standings == ()


def test_giving_up_a_seat_and_asking_again_cannot_restart_the_round_in_every_tick():
    party = Party(arrows())
    _, pest = party.enter("Ann"), party.enter("Pest")
    for turn in range(60):
        pest.tell(WantSeat(turn % 2 == 1))
        party.run(0.05)
    assert party.series.rounds <= 3
    assert party.run(5, lambda: party.names() == ["Ann", "Pest"])


def test_a_connection_that_was_taken_over_is_dropped_even_if_it_speaks_again():
    party = Party(paint())
    party.enter("Ann"), party.enter("Bob")
    host = party.host
    old = next(iter(host.connections.values()))
    now = old.heard_at + 3
    cookie = host.cookies.issue(old.address, now)
    for token in (b"newtoken", old.token):
        host.receive(encode(hello("Ann", b"Ann", token=token, cookie=cookie)), old.address, now)
    party.run(0.04)
    party.party_host.update(host.due)
    people = party.party.roster.people()
    assert set(host.connections) == {one.machine.connection.token for one in people}
    assert old.token not in host.connections
