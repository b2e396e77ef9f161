"""`teams.size: 2`: what the scenarios cannot show."""

import pytest
from msgspec.structs import replace

from game.files.problems import FileError
from game.scenario.runner import load_scenario
from game.sim.dice import Dice
from game.sim.frame import ACTION, MISSING, Frame, Leave, PickCharacter, PickSpawn, Ready
from game.sim.grid import LEFT, RIGHT
from game.sim.match import Move
from game.sim.paint.board import Phase
from game.sim.paint.events import Fallen, Refused, SetOff
from game.sim.series import Series
from game.sim.snapshot import SnapshotError, restore, snapshot
from game.sim.stats import RoundStats
from tests.sim.staging import OPEN, TALENTS, order, people, play, rules_of

KINDS = ("knight", "painter", "archer", "runner")
CORNERS = ((0, 0), (6, 0), (0, 4), (6, 4))


def four(seed=1, **sections):
    usual = {"arena": {"map": OPEN}, "players": {"spawn_shield_seconds": 0}}
    rules = rules_of("paint", teams={"size": 2}, characters=TALENTS, **usual | sections)
    return Series.new(rules, seed, people(4), online=True)


def in_play(kinds=KINDS, cells=CORNERS):
    series = four()
    order(series, *map(PickCharacter, range(4), kinds))
    order(series, *map(PickSpawn, range(4), cells))
    play(series, 60)
    return series


def test_a_seat_leads_what_it_picked_whoever_picks_first():
    series = four()
    for picks in ([*map(PickCharacter, range(4), KINDS)], [*map(PickSpawn, range(4), CORNERS)]):
        for pick in reversed(picks):
            order(series, pick)
    led = [(one.kind, one.at) for seat in range(4) for one in series.match.led_by(seat)]
    assert led == list(zip(KINDS, CORNERS, strict=True))
    assert [series.match.team_of(seat) for seat in range(4)] == [1, 2, 1, 2]


def test_team_mates_pick_one_character_each_and_not_the_same():
    series = four()
    clash = order(series, PickCharacter(0, "knight"), PickCharacter(2, "knight"))
    assert clash == [Refused(0, "contested"), Refused(2, "contested")]
    order(series, PickCharacter(2, "knight"), PickCharacter(1, "knight"))
    late = order(series, PickCharacter(0, "knight"), PickCharacter(2, "archer"))
    assert late == [Refused(0, "twice")]
    assert series.match.picked() == [[], ["knight"], ["knight"], []]


def test_team_mates_cannot_share_a_spawn_cell():
    series = four()
    order(series, *map(PickCharacter, range(4), KINDS))
    clash = order(series, PickSpawn(1, (3, 3)), PickSpawn(3, (3, 3)))
    assert clash == [Refused(1, "contested"), Refused(3, "contested")]
    order(series, PickSpawn(3, (3, 3)))
    assert order(series, PickSpawn(1, (3, 3))) == [Refused(1, "taken")]


def test_a_move_names_the_seat_that_made_it():
    series = in_play()
    moves = [one for one in play(series, 1, 0, 0, 0, LEFT) if isinstance(one, Move)]
    assert moves == [SetOff(3, 1)]
    assert series.match.step_target(moves[0]) == (5, 4)


@pytest.mark.parametrize("kind", ["archer", "bomber", "trapper"])
def test_a_kill_counts_for_the_seat_that_made_it(kind):
    waits = kind == "trapper"
    series = in_play((*KINDS[:2], kind, "runner"), (*CORNERS[:3], (2 + waits, 4)))
    events = play(series, 1, 0, 0, RIGHT | ACTION, 0) + play(series, 60, 0, 0, 0, 0)
    events += play(series, 20, 0, 0, 0, LEFT)
    assert [(one.seat, one.killers) for one in events if isinstance(one, Fallen)] == [(3, (2,))]
    (stats := RoundStats()).add(events)
    assert [stats[seat] for seat in range(4)] == [(0,) * 4, (0,) * 4, (1, 1, 1, 0), (0, 0, 0, 1)]


def test_one_who_leaves_loses_for_the_team():
    series = in_play()
    order(series, Leave(2))
    assert (series.match.result.winner, series.match.result.team) == (None, 2)
    assert series.winners() == [1, 3]


def test_a_rematch_keeps_each_seats_character():
    series = in_play()
    play(series, 2400)
    order(series, *map(Ready, range(4)))
    assert series.match.phase is Phase.SPAWNS
    assert restore(snapshot(series)).match.picked() == [[kind] for kind in KINDS]


def test_a_snapshot_with_a_player_missing_is_refused():
    series = in_play()
    del series.match.partners[3], series.seats[3]
    with pytest.raises(SnapshotError):
        restore(snapshot(series))


def brawl(seed):
    quick = {"step_seconds": 0.3, "respawn_seconds": 0.5, "spawn_shield_seconds": 0.2}
    return four(seed, arena={"width": 7, "height": 6}, players=quick, round={"wipeout": "never"})


def mashed(series, seed):
    dice, held = Dice.seeded(seed), [0] * 4
    for _ in range(400):
        held = [keys if dice.below(3) else dice.choice([*range(32), MISSING]) for keys in held]
        pickers = range(4) if series.match.is_picking else ()
        picks = (pick for seat in pickers for pick in series.match.random_picks(seat, dice))
        yield Frame(bytes(held), tuple(picks))


@pytest.mark.parametrize("seed", range(6))
def test_copies_and_snapshots_play_alike_and_no_cell_is_held_twice(seed):
    series = brawl(seed)
    for frame in mashed(series, seed):
        before, twin = snapshot(series), series.copy()
        restored, events = restore(before), twin.step(frame)
        assert snapshot(series) == before
        assert series.step(frame) == restored.step(frame) == events
        assert snapshot(series) == snapshot(twin) == snapshot(restored)
        held = series.match.held_cells()
        assert len(set(held)) == len(held)
        assert all(one.selected == one.alive for one in series.match.everyone())
    assert series.match.tick > 300


@pytest.mark.parametrize("swap", [1, 2], ids=["sides", "team-mates"])
@pytest.mark.parametrize("seed", range(8))
def test_swapping_seats_swaps_the_outcome(seed, swap):
    def places(series):
        return [(one["at"], one["cells"]) for one in series.match.describe()["players"]]

    series, mirror = brawl(seed), brawl(seed)
    for frame in mashed(series, seed):
        series.step(frame)
        orders = tuple(replace(pick, seat=pick.seat ^ swap) for pick in reversed(frame.orders))
        mirror.step(Frame(bytes(frame.inputs[seat ^ swap] for seat in range(4)), orders))
        assert places(mirror) == [places(series)[seat ^ swap] for seat in range(4)]


@pytest.mark.parametrize(
    ("size", "players", "cause"),
    [
        (2, "{}, {}", "must list 4, not 2"),
        (1, "{}, {}, {}, {}", "must list 2, not 4"),
        (2, "{characters: [knight, archer]}, {}, {}, {}", "a player has 1, not 2"),
        (1, "{characters: [knight]}, {}", "a player has 2, not 1"),
        (2, "{characters: [knight]}, {}, {characters: [knight]}, {}", "must differ"),
        (2, "{}, {team: 1}, {}, {}", "players 2 and 4 are team 2"),
    ],
)
def test_a_scenario_that_does_not_fit_the_size_is_told_why(tmp_path, size, players, cause):
    path = tmp_path / "wrong.yaml"
    path.write_text(f"rules: {{mode: paint, teams: {{size: {size}}}}}\nplayers: [{players}]")
    with pytest.raises(FileError, match=cause):
        load_scenario(path)
