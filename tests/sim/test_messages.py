"""What the games say about rules can be translated, down to the words inside each message."""

from gettext import NullTranslations

import msgspec
import pytest

from game.sim.games import GAMES, RULES
from game.sim.rules.minimums import too_short
from game.sim.series import Series
from game.sim.snapshot import SnapshotError, restore, snapshot
from game.text import Message
from game.ui import language

OPEN = ["....."] * 5
SIDE = {"characters": ["knight", "nobody"], "spawns": [[0, 0], [0, 0]]}


class Capitals(NullTranslations):
    def gettext(self, message):
        return message.replace(" for ", " FOR ").replace(" or ", " OR ")


def rules_of(mode, **keys):
    return msgspec.convert({"mode": mode, **keys}, RULES[mode])


@pytest.mark.parametrize(
    ("mode", "keys", "count"),
    [
        ("arrows", {"arena": {"map": ["..^?", ".", "...."]}, "teams": {"count": 1}}, 5),
        ("arrows", {"arena": {"map": ["#####"] * 5}, "players": {"lives": 9}}, 2),
        ("arrows", {"arena": {"map": ["SS#+#", "#####", *OPEN], "crate_percent": 5}}, 3),
        (
            "arrows",
            {"pickups": {"kinds": [], "every_seconds": 1}, "round": {"result_seconds": 0}},
            2,
        ),
        ("arrows", {"challenge": {"goal": "kills", "cells": [[-1, 0]]}}, 4),
        (
            "arrows",
            {
                "arena": {"map": OPEN},
                "challenge": {
                    "goal": "crates",
                    "count": 1,
                    "player": {"at": [0, 0]},
                    "limits": {"stray": 1},
                },
            },
            2,
        ),
        ("paint", {"arena": {"map": ["xS+..", *OPEN]}}, 3),
        ("paint", {"arena": {"map": OPEN}, "challenge": {"player": SIDE}}, 3),
    ],
)
def test_flaws_and_remarks_are_messages(mode, keys, count):
    rules = rules_of(mode, **keys)
    found = [*rules.flaws()] or [*rules.remarks(), *too_short(rules)]
    assert [type(cause) for _, cause in found] == [Message] * count


def test_what_a_map_lacks_for_a_challenge_is_a_message():
    drafts = GAMES["arrows"].referee.drafts(rules_of("arrows", arena={"map": ["S....", *OPEN]}))
    assert {type(draft) for draft in drafts.values()} == {Message}


def test_a_refused_snapshot_says_why_in_a_message():
    series = Series.new(rules_of("arrows"), 1)
    series.seats.pop()
    with pytest.raises(SnapshotError) as refusal:
        restore(snapshot(series))
    assert isinstance(str(refusal.value), Message)


def test_lists_inside_a_message_are_translated_too(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", Capitals())
    (legend,) = rules_of("paint", arena={"map": ["?....", *OPEN]}).flaws()
    (kinds,) = rules_of("arrows", pickups={"kinds": [], "every_seconds": 1}).remarks()
    assert "draw with . FOR floor, # FOR a wall, ^ FOR a trap" in language.translated(legend.cause)
    assert language.translated(kinds.cause).endswith("speed OR rapid")
