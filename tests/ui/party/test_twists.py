"""The hill, waves and the other twists in the lobby and under *More games*."""

import pytest
from msgspec import convert

from game.files.best_waves import keep_if_best
from game.files.places import shipped
from game.files.rules.loading import load_rules
from game.sim.games import RULES
from game.ui.games import GAMES
from game.ui.presets.draft import Draft
from game.ui.presets.summary import seating_note, summary
from game.ui.starting.local import open_party
from project import ROOT
from tests.ui.fake_window import Sofa

HILL, WAVES = {"hill": {"seconds_to_win": 30}}, {"waves": {"first_bots": 2}}
A_REPLAY = ROOT / "tests" / "challenges" / "first-duel.replay"
ONE_HILL, TWO_HILLS = ({"arena": {"map": [row, *["....."] * 4]}} for row in ("HH...", "H...H"))


@pytest.fixture
def sofa():
    yield (sofa := Sofa("Ada"))
    sofa.close()


@pytest.fixture
def waves(sofa, write_rules):
    write_rules("arrows", "waves: {first_bots: 1}\nround: {result_seconds: 1}")
    open_party(sofa.window)
    sofa.wait()
    return sofa


@pytest.mark.parametrize(
    ("mode", "keys", "unused"),
    [
        ("arrows", {}, {"hill.move_every_seconds", "waves.first_level"}),
        ("arrows", HILL | WAVES, {"teams.count", "round.respawn", "round.ghosts"}),
        ("arrows", HILL | TWO_HILLS, {"round.respawn", "round.ghosts", "waves.first_level"}),
        ("paint", HILL | ONE_HILL, {"round.wipeout", "hill.move_every_seconds"}),
    ],
)
def test_a_dial_without_effect_says_why(mode, keys, unused):
    rules = convert(keys, RULES[mode])
    found = {dial.key for dial in GAMES[mode].dials(1) if dial.why_unused(rules)}
    assert found == set(unused)


def test_the_summary_names_the_twists_first_and_leaves_out_what_they_overrule():
    rules = convert(WAVES | {"players": {"quiver": 3}, "teams": {"count": 2}}, RULES["arrows"])
    assert summary(rules)[:2] == ["Quiver: 3 arrows", "Waves: from 2 bots"]
    assert "2 teams" not in summary(rules)


def test_one_person_starts_against_waves_with_no_teams_to_pick(waves):
    assert "people_against_bots" not in [one.id for one in waves.screens.top.buttons()]
    waves.push("rules", "teams.count", "done", "start")
    assert (waves.screen, waves.session.series.rules.teams.count) == ("arrows", 0)
    assert [one.name for one in waves.members] == ["Ada"]


def test_four_play_against_waves_and_the_rest_watch(waves):
    waves.push(*["free_seat"] * 5)
    assert seating_note(waves.session.series.rules, waves.session.party).startswith("4 play")
    waves.push("start")
    assert [one.seat for one in waves.members] == [0, 1, 2, 3, None, None]


def test_the_lobby_plays_the_best_wave_of_as_many_people_as_it_has(sofa, write_rules, home):
    write_rules("arrows", "waves: {first_bots: 1}")
    keep_if_best(load_rules(home / "config" / "arrows.yaml").rules, 2, 7, A_REPLAY)
    open_party(sofa.window)
    sofa.wait()
    assert "best_wave" not in [one.id for one in sofa.screens.top.buttons()]
    sofa.tap("action", pad=0)
    assert sofa.button("best_wave").label.endswith("wave 7")
    sofa.push("best_wave")
    assert sofa.screen == "replay"
    sofa.tap("back")
    assert (sofa.screen, len(sofa.members)) == ("party", 2)


def test_the_keys_lead_from_a_preset_to_its_best_wave_and_back(sofa):
    keep_if_best(load_rules(shipped("config", "waves.yaml")).rules, 1, 7, A_REPLAY)
    sofa.push("more_games")
    screen = sofa.screens.top
    screen.focus = [one.id for one in screen.buttons()].index("waves")
    sofa.wait()
    sofa.tap("down")
    if screen.focused().id == "back":
        sofa.tap("left")
    sofa.tap("confirm")
    assert sofa.screen == "replay"
    sofa.tap("back")
    assert sofa.screen == "more_games"


@pytest.mark.parametrize(
    ("preset", "screen"), [("waves", "arrows"), ("paint-the-hill", "pick_characters")]
)
def test_more_games_starts_a_preset_for_one_person(sofa, preset, screen):
    sofa.push("more_games", *["game"] * preset.startswith("paint"), preset)
    assert (sofa.screen, sofa.session.seats) == (screen, (0,))
    assert sofa.session.series.rules.name.lower() == preset.replace("-", " ")


@pytest.mark.parametrize("preset", ["waves", "team-cup"])
def test_leaving_a_game_leads_back_to_more_games(sofa, preset):
    sofa.push("more_games", preset)
    if preset == "waves":
        sofa.screens.runner.new_round()
    assert sofa.screens.runner.leave_label == "More games"
    sofa.screens.runner.leave()
    assert sofa.screen == "more_games"


def test_a_new_best_wave_stays_while_the_pointer_crosses_other_presets(sofa):
    sofa.push("more_games")
    screen = sofa.screens.top

    def point_at(button_id):
        screen.point(sofa.button(button_id).box.cx, sofa.button(button_id).box.cy)
        sofa.wait()

    point_at("waves")
    sofa.push("waves")
    keep_if_best(load_rules(shipped("config", "waves.yaml")).rules, 1, 7, A_REPLAY)
    sofa.screens.runner.leave()
    sofa.wait()
    point_at("mayhem")
    assert sofa.button("best_wave").label == "Wave 7"


def test_a_preset_loses_its_description_when_its_twists_change():
    draft = Draft(base := load_rules(shipped("config", "three-arrows.yaml")).rules)
    dials = {dial.key: dial for dial in draft.dials()}
    draft.turn(dials["players.lives"], 1)
    assert draft.rules().description == base.description != ""
    draft.turn(dials["players.quiver"], 1)
    assert draft.rules().description == ""


def test_more_games_pages_through_many_presets_and_skips_a_faulty_one(sofa, write_rules):
    write_rules("faulty", "arena: {width: very}")
    write_rules("zoo", "mode: arrows\nname: Zoo")
    sofa.push("more_games")
    listed = {one.id for one in sofa.screens.top.buttons()}
    sofa.push("page")
    listed |= {one.id for one in sofa.screens.top.buttons()}
    assert {"waves", "zoo", "faulty"} & listed == {"waves", "zoo"}
