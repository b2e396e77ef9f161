"""Lists of pickups, and the signs that only Arrows' maps have."""

import pytest

from game.files.rules.writer import changes_text, rules_text


def drawn(*rows, mode="arrows"):
    return f"mode: {mode}\narena:\n  map: |\n" + "".join(f"    {row}\n" for row in rows)


FLOOR = ["....."] * 3


@pytest.mark.parametrize(
    ("typed", "kinds"),
    [
        ("[shield, speed]", ("shield", "speed")),
        ("shield, speed", ("shield", "speed")),
        ("Shield and SPEED", ("shield", "speed")),
        ("\n    - shield\n    - speed", ("shield", "speed")),
        ("shield", ("shield",)),
        ("speed speed shield", ("speed", "speed", "shield")),
        ("[]", ()),
    ],
)
def test_kinds_are_read_as_typed_and_written_back(load, typed, kinds):
    rules = load(f"pickups:\n  kinds: {typed}").rules
    assert rules.pickups.kinds == kinds
    assert load(rules_text(rules)).rules == load(changes_text(rules)).rules == rules


def test_a_misspelt_kind_gets_a_suggestion(refusal):
    (problem,) = refusal("pickups:\n  kinds: speed, sheild").problems
    assert (problem.line, problem.key) == (2, "pickups.kinds.2")
    assert problem.cause.endswith("did you mean shield?")


def test_a_maps_letters_may_be_in_either_case(load):
    assert load(drawn("sX+xS", *FLOOR, ".....")).rules.arena.map[0] == "Sx+xS"


def test_a_row_with_marks_that_became_a_comment_is_named(refusal):
    error = refusal("arena:\n  map:\n    - .....\n    - #S+x#\n    - .....")
    assert "takes this row for a comment" in str(error)


@pytest.mark.parametrize("sign", "xXsS+")
def test_paint_says_whose_sign_it_is(refusal, sign):
    assert "only Arrows has" in str(refusal(drawn(sign + "....", *FLOOR, ".....", mode="paint")))


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("pickups: {every_seconds: 5, kinds: []}", "pickups.kinds is empty"),
        ("pickups: {kinds: shield}", "no pickup appears"),
        (drawn(*FLOOR, *FLOOR) + "  crate_percent: 9", "only where you draw x"),
        (drawn(*FLOOR, "...##", "...#S"), "line 8: arena.map.5: walls cut the S in column 5"),
        (drawn("+#...", "##...", *FLOOR), "walls cut the + in column 1"),
    ],
)
def test_what_has_no_effect_gets_a_warning(load, text, warning):
    assert warning in "\n".join(load(text).warnings)


def test_a_start_behind_crates_is_not_cut_off(load):
    assert not load(drawn("Sx...", "xx...", *FLOOR)).warnings


def test_crates_must_leave_room_for_everyone(refusal):
    arena = "arena: {width: 5, height: 5, obstacle_percent: 40, crate_percent: 40}"
    assert "room for 5, but 8" in str(refusal(arena + "\nbots: {count: 7}"))
