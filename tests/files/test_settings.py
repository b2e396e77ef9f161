import os
import shutil
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis.strategies import text

from game.files.settings import Settings, load_settings, save_settings
from game.sim.frame import plain_name


def test_a_first_launch_has_the_defaults_and_writes_nothing(home):
    assert load_settings() == (Settings(), "")
    assert not list(home.iterdir())


def test_version_1_is_read(home):
    shutil.copy(Path(__file__).parent / "formats/settings-1.yaml", home / "settings.yaml")
    assert load_settings() == (Settings(name="No", last_address="[::1]:47821"), "")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=50)
@given(text().map(plain_name))
@example("No")
@example("007")
@example("null")
@example("~")
@example("'a\": #b\\")
@example("*!雪 محمد 🏹")
def test_any_name_comes_back_as_it_was(name):
    save_settings(Settings(name=name))
    assert load_settings() == (Settings(name=name), "")


def test_each_damaged_file_is_set_aside(home):
    for number, damage in enumerate(["name: [", "just words", "\0"], 1):
        (home / "settings.yaml").write_text(damage)
        loaded, message = load_settings()
        assert loaded == Settings()
        assert f"kept as settings.yaml.damaged-{number}" in message
    assert (home / "settings.yaml.damaged-1").read_text() == "name: ["
    assert load_settings() == (Settings(), "")


def test_a_file_damaged_while_the_game_runs_is_not_saved_over(home):
    (home / "settings.yaml").write_text("name: [")
    save_settings(Settings(name="Ada"))
    assert (home / "settings.yaml.damaged-1").read_text() == "name: ["
    assert load_settings()[0].name == "Ada"


def test_a_newer_file_is_left_untouched(home):
    newer = "colour: teal\nversion: 2\n"
    (home / "settings.yaml").write_text(newer)
    assert "newer Gridbrawl" in load_settings()[1]
    with pytest.raises(OSError, match="newer Gridbrawl"):
        save_settings(Settings(name="Ada"))
    assert [path.read_text() for path in home.iterdir()] == [newer]


def test_a_failed_save_keeps_the_old_file(home, monkeypatch):
    def full_disk(_):
        raise OSError("No space left on device")

    save_settings(Settings(name="Ada"))
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_settings(Settings(name="Bo"))
    assert load_settings() == (Settings(name="Ada"), "")
    assert len(list(home.iterdir())) == 1


def test_every_setting_of_version_1_is_read_and_saved_again(home):
    shutil.copy(Path(__file__).parent / "formats/settings-1-full.yaml", home / "settings.yaml")
    keys = {"alone": {"action": "1"}, "second": {"up": "NUM_8", "second": "N"}}
    expected = Settings(1, "Ada", "example.org", 30, 0, True, True, ("paint",), keys)
    assert load_settings() == (expected, "")
    save_settings(expected)
    assert load_settings() == (expected, "")


def test_a_stored_file_with_stun_servers_and_key_positions_opens(home):
    shutil.copy(Path(__file__).parent / "formats/settings-1-stun.yaml", home / "settings.yaml")
    servers = ("stun.example.org:3478", "[2001:db8::7]:3478")
    expected = Settings(name="Ada", keys={"alone": {"action": "POS_E"}}, stun_servers=servers)
    assert load_settings() == (expected, "")


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ("colour: teal", "colour: unknown key"),
        ("effects_volume: loud", "effects_volume: must be"),
        ("keys: {fifth: {up: I}}", "keys.fifth"),
        ("keys: {alone: {jump: I}}", "keys.alone.jump"),
    ],
)
def test_a_wrong_key_is_told_and_kept_and_the_rest_applies(home, wrong, told):
    (file := home / "settings.yaml").write_text(f"name: Ada  # me\n{wrong}\n")
    loaded, message = load_settings()
    assert loaded == Settings(name="Ada")
    assert f"line 2: {told}" in message
    save_settings(Settings(name="Bo"))
    assert file.read_text() == f'name: "Bo"  # me\n{wrong}\n'
    assert list(home.iterdir()) == [file]


def test_an_edit_made_meanwhile_outlives_a_save(home):
    before = Settings(keys={"alone": {"up": "I"}})
    file = home / "settings.yaml"
    file.write_text("Music volume: 5\ncoached: [paint]\nkeys:\n  alone:\n    up: I\n    left: J\n")
    save_settings(Settings(coached=("arrows",), keys={"alone": {"down": "M"}}), since=before)
    assert file.read_text() == (
        'Music volume: 5\ncoached: ["arrows", "paint"]\n'
        'keys:\n  alone:\n    left: J\n    down: "M"\n'
    )


def test_a_file_that_needs_repairs_is_read_and_saved_into(home):
    (home / "settings.yaml").write_text("name\uff1aAda\nkeys:\n\talone: {up: I}\n", "utf-8")
    save_settings(Settings(music_volume=5), since=Settings())
    expected = Settings(name="Ada", music_volume=5, keys={"alone": {"up": "I"}})
    assert load_settings() == (expected, "")


def test_a_file_that_cannot_be_edited_in_place_is_backed_up(home):
    linked = "effects_volume: &both 10\nmusic_volume: *both\n"
    (home / "settings.yaml").write_text(linked)
    save_settings(Settings(effects_volume=20), since=Settings())
    assert load_settings() == (Settings(effects_volume=20, music_volume=10), "")
    assert (home / "settings.yaml.backup-1").read_text() == linked


def test_the_line_of_every_mistake_is_told(home):
    (home / "settings.yaml").write_text("colour: teal\nname: Ada\nsize: 1\nfull_screen: 7\n")
    assert "Also check line 3, 4." in load_settings()[1]


def test_a_number_with_a_decimal_comma_in_braces_is_replaced_whole(home):
    (home / "settings.yaml").write_text("{effects_volume: 0,5}")
    save_settings(Settings(effects_volume=3))
    assert load_settings() == (Settings(effects_volume=3), "")
