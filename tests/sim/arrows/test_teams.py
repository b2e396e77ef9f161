"""Teams and the countdown: what scenarios cannot stage, and what holds whatever is pressed."""

import pytest
from msgspec.structs import replace

from game.sim.arrows.events import CountedDown, Died, Hit
from game.sim.arrows.placement import deal_teams
from game.sim.frame import ACTION, Join, Leave
from game.sim.games import new_match
from game.sim.grid import RIGHT
from game.sim.match import Result
from game.sim.series import Series
from game.sim.snapshot import checksum, restore, snapshot
from game.sim.stats import RoundStats
from tests.sim.staging import mashed_frames, order, people, play, rules_of


def in_teams(*teams, count=2, **limits):
    seats = [replace(seat, team=team) for seat, team in zip(people(8), teams, strict=False)]
    return Series.new(
        rules_of("arrows", teams={"count": count}, round=limits), 1, seats, online=True
    )


@pytest.mark.parametrize(
    ("wishes", "count", "teams"),
    [
        ([0, 0, 0, 0, 0], 2, [1, 2, 1, 2, 1]),
        ([0, 0, 1, 1], 2, [2, 2, 1, 1]),
        ([4, 1, 3], 2, [2, 1, 1]),
        ([2, 2, 2], 3, [1, 2, 3]),
        ([1, 2], 0, [0, 0]),
    ],
)
def test_wishes_are_kept_where_they_can_be_played(wishes, count, teams):
    assert deal_teams(wishes, count) == teams


def test_one_team_is_refused():
    (flaw,) = rules_of("arrows", teams={"count": 1}).flaws()
    assert "use 2 to 4, or 0" in flaw[1]


def test_a_newcomer_joins_the_team_asked_for_or_the_smallest():
    series = in_teams(1, 1, 2)
    order(series, Join(3, "Ann"), Join(4, "Bob", team=2))
    assert [series.match.team_of(seat) for seat in range(6)] == [1, 1, 2, 2, 2, 0]


def test_a_team_keeps_the_kills_of_someone_who_leaves():
    series = in_teams(1, 1, 2)
    series.match.fighters[0].kills = 4
    order(series, Leave(0))
    assert restore(snapshot(series)).match.team_kills() == {1: 4, 2: 0}


@pytest.mark.parametrize("respawn", ["always", "never"])
def test_the_only_team_left_wins_and_is_split_for_the_next_round(respawn):
    series = in_teams(2, 2, 1, respawn=respawn, result_seconds=1)
    order(series, Leave(2))
    assert series.winners() == [0, 1]
    play(series, 40)
    assert (series.rounds, series.match.result) == (2, None)
    assert list(series.match.team_kills()) == [1, 2]


def test_a_round_ends_once_no_team_with_a_person_stands():
    match = in_teams(1, 1, 2, 3, count=3, respawn="never").match
    for fighter in match.fighters[1:4]:
        fighter.human = False
    match.fighters[0].lives = 0
    play(match, 1)
    assert match.result is None
    match.fighters[1].lives = 0
    play(match, 1)
    assert match.result == Result(None, 2, "humans_dead")


@pytest.mark.parametrize("seconds", [3, 2.5])
def test_a_countdown_calls_its_numbers_and_changes_nothing_else(seconds):
    plain = new_match(rules_of("arrows"), 1, people(4), online=False)
    rules = rules_of("arrows", round={"countdown_seconds": seconds})
    match = new_match(rules, 1, people(4), online=False)
    events = play(match, int(seconds * 20) - 1, *[RIGHT | ACTION] * 4)
    assert not match.in_play
    events += play(match, 1, *[RIGHT | ACTION] * 4)
    assert events == [CountedDown(number) for number in (3, 2, 1, 0)]
    assert match.in_play
    assert checksum(match) == checksum(plain)


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("friendly_fire", [False, True])
@pytest.mark.parametrize("respawn", ["always", "never"])
def test_what_holds_in_teams_whatever_is_pressed(count, friendly_fire, respawn):
    rules = rules_of(
        "arrows",
        arena={"width": 6, "height": 5},
        players={"lives": 1, "respawn_seconds": 0.5, "shot_cooldown_seconds": 0.2},
        round={"respawn": respawn, "kill_limit": 6, "result_seconds": 0.5, "countdown_seconds": 1},
        teams={"count": count, "friendly_fire": friendly_fire},
    )
    series, stats = Series.new(rules, count, people(8), online=True), RoundStats()
    twin, teams, own_hits = series.copy(), [seat % count + 1 for seat in range(8)], 0
    for frame in mashed_frames(series, count, 600):
        events, match = series.step(frame), series.match
        stats.follow(series, events)
        twin.step(frame)
        if series.tick % 7 == 0:
            twin = restore(snapshot(twin))
            assert checksum(twin) == checksum(series)
        assert [match.team_of(seat) for seat in range(8)] == teams
        assert [stats[seat].kills for seat in range(8)] == [one.kills for one in match.fighters]
        assert match.in_play or not match.tick
        for event in events:
            if isinstance(event, Hit | Died):
                archers = event.shooters if isinstance(event, Hit) else event.killers
                own = tuple(seat for seat in archers if teams[seat] == teams[event.seat])
                assert event.team_mates == own
                own_hits += len(own)
        if result := match.result:
            assert result.winner is None
            if result.ending == "last_standing":
                assert {one.team for _, one in match.living()} == {result.team} - {0}
            elif result.team:
                assert match.team_kills()[result.team] == max(match.team_kills().values()) >= 6
    assert series.rounds > 1
    assert bool(own_hits) == friendly_fire
