"""Nothing that a guest does by coming and going takes a win away, or gives one."""

from collections import Counter
from random import Random

import pytest

from game.party.messages import Introduction, SetName, SetTeam, WantSeat
from game.sim.arrows.shooting import kill
from game.sim.series import RoundEnded
from tests.party.gathering import Party, arrows, paint

CUP = {"wins_needed": 3, "result_seconds": 0.5}
TIMED = CUP | {"time_limit_seconds": 60}


def in_play(party):
    assert party.run(30, lambda: party.series.match.tick > 5 and not party.series.match.result)


def cup_of(rules, *names, lobby=True):
    party = Party(rules, lobby=lobby)
    people = [party.enter(name) for name in names]
    party.commands.start()
    in_play(party)
    return party, *people


def change_match(party, change):
    """Behind the lockstep's back, so the guests' own checks are switched off."""
    for peer in party.peers:
        peer.client._on_tick = None
    change(party.series.match)


def let_die(party, person):
    change_match(party, lambda match: kill(match, person.seat, match.fighters[person.seat]))


def win_a_round(party, loser):
    in_play(party)
    party.settle(loser)
    let_die(party, loser)
    party.reach("standings")


@pytest.mark.parametrize("how", ["quits", "watches", "vanishes"])
@pytest.mark.parametrize("lobby", [True, False])
@pytest.mark.parametrize(
    "rules",
    [
        arrows(round=CUP),
        arrows(round=TIMED),
        paint(round={"wins_needed": 3, "time_limit_seconds": 60, "pick_seconds": 0.5}),
    ],
    ids=["last standing", "timed", "paint"],
)
def test_leaving_a_duel_loses_it(rules, lobby, how):
    party, _, bob = cup_of(rules, "Ann", "Bob", lobby=lobby)
    if how == "quits":
        party.leave(bob)
    elif how == "watches":
        bob.tell(WantSeat(False))
    bob.peer.cut_off = how == "vanishes"
    assert party.run(16, party.wins)
    assert party.wins() == {"Ann": 1, "Bob": 0}


def test_it_is_lost_even_if_someone_is_waiting_for_the_seat():
    rules = paint(round={"wins_needed": 2, "time_limit_seconds": 60, "pick_seconds": 0.5})
    party = Party(rules, arrows())
    _, bob, _ = (party.enter(name) for name in ("Ann", "Bob", "Cy"))
    in_play(party)
    party.leave(bob)
    assert party.wins() == {"Ann": 1, "Bob": 0}


def test_a_round_that_nobody_can_win_is_not_lost_by_leaving():
    party, _, bob = cup_of(arrows(), "Ann", "Bob", lobby=False)
    party.leave(bob)
    assert (party.series.waiting, party.series.match.result) == (True, None)


def test_the_cup_waits_in_the_lobby_for_an_opponent_who_has_left():
    party, _, bob = cup_of(arrows(round=CUP), "Ann", "Bob")
    party.leave(bob)
    party.reach("lobby")
    assert (party.wins(), party.party.roster.bots()) == ({"Ann": 1, "Bob": 0}, [])


@pytest.mark.parametrize("name", ["", "Player 2", "Someone else"])
def test_wins_and_the_members_number_follow_the_identity_and_not_the_name(name):
    party = Party(arrows(round=CUP), lobby=True)
    ann, nameless = party.enter("Ann"), party.enter("", device=b"laptop")
    party.start()
    win_a_round(party, ann)
    number = nameless.me.number
    party.leave(nameless)
    back = party.enter(name, device=b"laptop")
    party.commands.skip()
    win_a_round(party, ann)
    assert (back.me.number, party.wins()) == (number, {name or "Player 2": 2, "Ann": 0})


def test_rejoining_just_after_the_host_has_woken_takes_the_same_seat():
    party = Party(arrows(round=CUP), lobby=True)
    party.enter("Ann"), party.enter("Bob", visit=b"tonight")
    party.start()
    party.host_asleep = True
    party.run(20)
    party.host_asleep = False
    assert party.enter("Bob", visit=b"tonight").seat == 1
    assert len(party.party.roster.members) == 2


@pytest.mark.parametrize("teams", [0, 2])
def test_coming_back_to_a_timed_round_keeps_the_kills_the_lives_and_the_team(teams):
    rules = arrows(round=TIMED, players={"lives": 3}, teams={"count": teams})
    party, *_, cy = cup_of(rules, "Ann", "Bob", "Cy")
    fighter = party.series.match.fighters[cy.seat]
    change_match(party, lambda _: (setattr(fighter, "kills", 4), setattr(fighter, "lives", 1)))
    cy.tell(SetTeam(2))
    party.run(0.3)
    party.leave(cy)
    party.enter("Cy").client._on_tick = None
    party.run(1)
    back = party.series.match.fighters[2]
    assert (back.kills, back.lives, back.team) == (4, 1, teams and 1)
    assert party.series.match.team_kills() == ({1: 4, 2: 0} if teams else {})


def test_a_ban_and_the_wait_after_a_death_do_not_reach_a_housemate():
    rules = arrows(players={"lives": 1, "respawn_seconds": 60})
    party, *_ = cup_of(rules, "Ann", "Bob", lobby=False)
    troll, victim = (party.enter(name, address="203.0.113.5") for name in ("Troll", "Vic"))
    party.settle(troll, victim)
    party.commands.remove(troll.me.number)
    let_die(party, victim)
    party.leave(victim)
    sister = party.enter("Sis", address="203.0.113.5")
    sister.client._on_tick = None
    assert party.run(1, lambda: sister.seat is not None)
    assert party.enter("Angel", device=b"Troll", address="198.51.100.1").client.ending == "removed"


def test_an_address_is_banned_only_on_request_and_a_ban_can_be_lifted():
    party = Party(arrows(), lobby=True)
    troll, brother = (party.enter(name, address="203.0.113.5") for name in ("Troll", "Bro"))
    party.commands.remove(troll.me.number, whole_address=True)
    party.run(1)
    assert (troll.client.ending, brother.client.ending) == ("removed", "removed")
    assert party.enter("New", address="203.0.113.5").client.ending == "removed"
    party.commands.lift_ban(*party.party.bans.all)
    assert party.enter("Troll", address="203.0.113.5").me


def test_removing_one_of_a_sofa_keeps_that_one_out_and_the_other_in():
    party = Party(arrows(), lobby=True)
    ann = party.enter("Ann", device=b"sofa")
    ann.tell(Introduction("Bob", device=b"sofa", person=1), 1)
    party.run(1)
    party.commands.remove(ann.state.yours[1])
    ann.tell(Introduction("Not Bob", device=b"sofa", person=1), 1)
    party.run(1)
    assert [one.name for one in ann.state.members] == ["Ann"]
    party.leave(ann)
    assert party.enter("Ann", device=b"sofa").me


def test_two_people_of_one_name_are_told_apart():
    party = Party(arrows(), lobby=True)
    *_, cy = (party.enter(name, device=b"one machine") for name in ("Ann", "ann", "Cy"))
    cy.tell(SetName("Ann"))
    party.run(1)
    assert [one.name for one in cy.state.members] == ["Ann", "ann 2", "Ann 3"]


def test_idle_survivors_do_not_hold_a_round_while_a_dead_player_waits():
    rules = arrows(round=CUP, players={"lives": 1, "idle_seconds": 10})
    party, *_, cy = cup_of(rules, "Ann", "Bob", "Cy")
    party.settle(cy)
    let_die(party, cy)
    assert party.run(12, party.wins)
    assert not cy.me.idle


def test_bots_win_nothing_in_a_cup_that_nobody_attends():
    party = Party(arrows(round=CUP, bots={"online_count": 2, "level": "hard"}))
    assert party.run(100, lambda: party.series.rounds > 3)
    assert party.wins() == {}


def test_a_cup_goes_on_from_the_lobby_under_other_rules_until_it_is_dropped():
    party, ann, _ = cup_of(arrows(round=CUP), "Ann", "Bob")
    win_a_round(party, ann)
    party.commands.to_lobby()
    party.reach("lobby")
    party.commands.set_playlist([arrows(bots={"level": "hard"}, round={"result_seconds": 0.5})])
    party.start()
    win_a_round(party, ann)
    party.commands.to_lobby()
    party.reach("lobby")
    assert party.wins() == {"Bob": 2, "Ann": 0}
    party.commands.drop_cup()
    assert party.wins() is None


def test_someone_who_has_waited_for_a_player_is_warned_for_two_seconds():
    party = Party(arrows())
    ann = party.enter("Ann")
    party.run(5)
    arrival = party.now
    party.enter("Bob")
    assert (party.series.waiting, bool(ann.state.starts_at)) == (True, True)
    party.run(5, lambda: not party.series.waiting)
    assert 2 < party.now - arrival < 2.4


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lobby", [True, False])
def test_whoever_comes_and_goes_the_cup_agrees_with_a_count_of_its_rounds(lobby, seed):
    rules = arrows(round={"wins_needed": 3, "result_seconds": 0.5, "time_limit_seconds": 4})
    party, random = Party(rules, lobby=lobby, seed=seed), Random(seed)
    rounds, present, counted, seen = party.party.rounds, {}, Counter(), Counter()
    party.build_ticks, begun = 1 + 4 * seed, set()

    def count(series, frame, events, note=party.party._on_tick):
        """By the names in the series, which here stand for identities."""
        note(series, frame, events)
        seen[rounds.phase] += 1
        if series.match.tick and not series.match.result:
            begun.add(rounds.epoch)
        if any(isinstance(event, RoundEnded) for event in events):
            begun.discard(rounds.epoch)
            counted.update(series.seats[seat].name for seat in series.winners())
            seen[series.match.result.ending] += 1
        if not (rounds.cup and rounds.cup.state.rounds):
            assert not counted or max(counted.values()) == 3
            counted.clear()
        assert +Counter(party.wins()) == counted
        # No round that has begun gives way to another without a result.
        assert begun <= {rounds.epoch}

    party.party._on_tick = count
    watcher = party.enter("Watcher", watching=True, visit=b"watcher")
    for _ in range(220):
        name = random.choice(["Ann", "Bob", "Cy"])
        someone, action = present.get(name), random.randrange(9)
        if not someone or someone.client.ending or action == 0:
            if someone:
                someone.peer.asleep = True
            present[name] = party.enter(name, "easy", visit=name.encode())
        elif action == 1:
            party.leave(present.pop(name))
        elif action == 2 and someone.me:
            party.commands.remove(someone.me.number, ban=False)
        elif action == 3:
            party.host_asleep = True
            party.run(random.choice([1, 20]))
            party.host_asleep, watcher.peer.asleep = False, True
            watcher = party.enter("Watcher", watching=True, visit=b"watcher")
        elif action == 4:
            someone.tell(WantSeat(random.random() < 0.7))
        elif action == 5:
            party.commands.start()
        elif action == 6:
            party.commands.skip()
        party.run(random.choice([0.05, 0.4, 1.5]))
    assert {"play", "standings", "podium", "forfeit"} <= set(seen)


def test_nobody_wins_by_an_outage_in_which_the_host_loses_every_guest():
    party, ann, bob = cup_of(arrows(round=CUP), "Ann", "Bob")
    ann.peer.cut_off = True
    party.run(0.5)
    bob.peer.cut_off = True
    assert party.run(20, lambda: not party.party.roster.people())
    party.run(1)
    assert not any((party.wins() or {}).values())


def test_a_bot_that_made_up_the_number_keeps_its_wins_in_the_lobby():
    party, ann = cup_of(arrows(round=CUP), "Ann")
    win_a_round(party, ann)
    party.commands.to_lobby()
    party.reach("lobby")
    (bot,) = party.party.roster.bots()
    party.start()
    win_a_round(party, ann)
    assert party.wins() == {bot.name: 2, "Ann": 0}
    party.commands.to_lobby()
    party.reach("lobby")
    party.commands.drop_cup()
    assert party.party.roster.bots() == []


def test_unplugging_beside_a_watcher_is_no_outage():
    party, ann, bob = cup_of(arrows(round=CUP), "Ann", "Bob")
    party.enter("Ann's other window", watching=True).peer.cut_off = ann.peer.cut_off = True
    bob.peer.cut_off = True
    party.run(9)
    bob.peer.cut_off = False
    assert party.run(9, party.wins)
    assert party.wins() == {"Bob": 1, "Ann": 0}


def test_the_next_round_of_the_same_rules_keeps_the_cup():
    party, ann, _ = cup_of(arrows(round=CUP), "Ann", "Bob", lobby=False)
    win_a_round(party, ann)
    party.commands.next_rules()
    party.reach("play")
    assert party.wins() == {"Bob": 1, "Ann": 0}


def test_names_that_differ_only_in_their_spaces_are_told_apart():
    party = Party(arrows(), lobby=True)
    *_, second = (party.enter(name) for name in ("Ann B", "Ann  B"))
    assert second.me.name == "Ann B 2"


def test_a_ban_of_an_ipv6_address_covers_the_home():
    party = Party(arrows(), lobby=True)
    troll = party.enter("Troll", address="2001:db8:0:1::5")
    party.commands.remove(troll.me.number, whole_address=True)
    assert party.enter("Angel", address="2001:db8:0:1:a::6").client.ending == "removed"
    assert party.enter("Neighbour", address="2001:db8:0:2::5").me
