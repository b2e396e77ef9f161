"""Making a challenge of a map, and editing a challenge's map."""

import pytest

from game.editor.challenge import as_challenge, goals, save_as_challenge
from game.editor.document import MapDocument, recover
from game.editor.drawing import Drawing
from game.files.problems import FileError
from game.files.rules.challenges import list_challenges, own_folder
from game.files.rules.loading import load_rules
from game.sim.challenge.starting import start_challenge
from game.sim.games import RULES

MARKED = ["S....x.", ".......", "..+.+..", ".......", "S.....S"]


def drawn(rows, mode="arrows"):
    return MapDocument(RULES[mode](), rows)


@pytest.mark.parametrize("document", [drawn(MARKED), drawn(["#.^..", *["....."] * 4], "paint")])
def test_every_goal_gives_a_file_that_plays_without_a_warning(document):
    assert set(goals(document).values()) == {""}
    for goal in goals(document):
        rules, warnings = load_rules(save_as_challenge(document, goal, "Mine", "Do:\nit", 30))
        assert (rules.challenge.goal, rules.challenge.text, warnings) == (goal, "Do: it", [])
        assert start_challenge(rules, ["Ada"]).is_valid()


def test_the_marks_say_who_starts_where():
    challenge = as_challenge(drawn(MARKED), "reach").challenge
    assert (challenge.player.at, challenge.cells) == ((0, 0), ((2, 2), (4, 2)))
    assert [bot.at for bot in challenge.bots] == [(0, 4), (6, 4)]


@pytest.mark.parametrize(
    ("first_row", "goal", "advice"),
    [(".....", "reach", "Draw a start"), ("S....", "win", "second"), ("S....", "reach", "spot")],
)
def test_a_map_that_lacks_something_says_what_to_draw(first_row, goal, advice):
    with pytest.raises(FileError, match=advice):
        save_as_challenge(drawn([first_row, *["....."] * 4]), goal)


def test_editing_a_challenges_map_keeps_its_section():
    path = save_as_challenge(drawn(MARKED), "reach")
    challenge, document = load_rules(path).rules.challenge, MapDocument.open(path)
    document.drawing = Drawing([MARKED[0], "...#...", *MARKED[2:]])
    document.autosave()
    document.release()
    document = recover()
    for saved in (document.save(), document.save_as("Another")):
        rules = load_rules(saved).rules
        assert (rules.challenge, rules.arena.map[1]) == (challenge, "...#...")
        assert saved.parent == own_folder()


def test_a_wall_on_a_start_is_not_saved():
    document = MapDocument.open(save_as_challenge(drawn(MARKED), "win"))
    document.drawing = Drawing(["#......", *MARKED[1:]])
    with pytest.raises(FileError, match=r"challenge.player.at: \[0, 0\] is not floor"):
        document.save()


def test_the_games_own_challenge_is_saved_as_a_copy():
    file = list_challenges()[0]
    assert MapDocument.open(file.path).save().parent == own_folder()
