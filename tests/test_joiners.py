"""Joiners survive wherever a name or a line goes. Direction overrides do not."""

import json

import pytest

import game.ui  # noqa: F401  It sets pyglet up so that importing it needs no display.
from game.cli import main
from game.editor.document import MapDocument
from game.files.problems import printable
from game.files.rules.loading import load_rules
from game.files.settings import Settings, load_settings, save_settings
from game.party.messages import Say, SetName
from game.sim.frame import plain_name
from game.ui.widgets.text_edit import boundaries, one_line
from tests.party.gathering import Party, arrows

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
EMOJI = "\U0001f469\U0001f3fd\u200d\U0001f680"
OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200e\u200f\u061c"


@pytest.mark.parametrize("name", [PERSIAN, EMOJI, "PDF\u200c\u0647\u0627"])
def test_a_name_is_typed_stored_and_logged_whole(name):
    assert "".join(map(one_line, name + OVERRIDES)) == one_line(name + OVERRIDES) == name
    assert printable(name + "\u202e") == name + "\\u202e"
    save_settings(Settings(name=name))
    assert load_settings()[0].name == name
    path = MapDocument.empty("arrows").save_as(name + OVERRIDES)
    assert load_rules(path).rules.name == name


def test_names_and_chat_reach_the_others_whole():
    party = Party(arrows(), lobby=True)
    ann, bob = party.enter(PERSIAN + "\u202e", device=b"one"), party.enter("Bob")
    bob.tell(SetName(EMOJI))
    ann.tell(Say(f"{PERSIAN} {OVERRIDES}{EMOJI}"))
    party.run(1)
    assert [one.name for one in bob.state.members] == [PERSIAN, EMOJI]
    assert f"{PERSIAN} {EMOJI}" in bob.heard()
    assert f"Chat from {PERSIAN}: {PERSIAN} {EMOJI}" in party.log


@pytest.mark.parametrize(
    ("typed", "name"),
    [("\u200d\u200c", ""), ("An\u200dn\u200c", "Ann"), ("a" * 15 + "\u200c\u0647", "a" * 15)],
)
def test_a_joiner_that_joins_nothing_is_dropped(typed, name):
    assert plain_name(typed) == name


def test_the_caret_passes_a_joined_emoji_in_one_step():
    assert boundaries(EMOJI) == [0, len(EMOJI)]


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    "keys",
    [
        {"name": PERSIAN + OVERRIDES, "description": OVERRIDES},
        {"mode": "paint", "characters": {"a\u202eb": {}}},
        {OVERRIDES: 1, "arena": {"theme": OVERRIDES, "map": ["....\u202e"] * 5}},
    ],
)
def test_check_prints_no_direction_override(tmp_path, capsys, keys, flags):
    path = tmp_path / "a\u202eb.yaml"
    path.write_text(json.dumps(keys, ensure_ascii=False), "utf-8")
    status = main(["check", str(path), *flags])
    printed = capsys.readouterr()
    assert "\\u202e" in printed.out + printed.err
    assert not set(OVERRIDES) & set(printed.out + printed.err)
    if status == 0:
        assert load_rules(path, data=printed.out.encode()).rules == load_rules(path).rules
