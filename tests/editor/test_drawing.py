from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.editor.drawing import MOST_STEPS, Drawing, Mirror

cells = st.tuples(st.integers(-2, 9), st.integers(-2, 9))
signs = st.sampled_from(".#x")
strokes = st.one_of(
    st.tuples(st.just("line"), cells, cells, signs), st.tuples(st.just("fill"), cells, signs)
)
operations = strokes | st.tuples(st.just("resize"), st.integers(0, 9), st.integers(0, 9))


def blank(width=7, height=6):
    return Drawing(["." * width] * height)


@given(st.lists(st.lists(operations, max_size=3), max_size=8), st.sampled_from(get_args(Mirror)))
def test_undo_and_redo_pass_through_every_stroke_that_changed_something(groups, mirror):
    drawing = blank()
    drawing.mirror, seen = mirror, [drawing.rows()]
    for group in groups:
        drawing.begin()
        for name, *arguments in group:
            getattr(drawing, name)(*arguments)
        drawing.commit()
        if drawing.rows() != seen[-1]:
            seen.append(drawing.rows())
    for rows in reversed(seen[:-1]):
        drawing.undo()
        assert drawing.rows() == rows
    assert not drawing.can_undo
    for rows in seen[1:]:
        drawing.redo()
        assert drawing.rows() == rows
    assert not drawing.can_redo


@given(
    st.lists(operations, max_size=5),
    st.sampled_from(get_args(Mirror)),
    st.lists(strokes, max_size=4),
)
def test_a_mirrored_map_is_symmetrical_and_stays_so(before, mirror, after):
    drawing = blank()
    for name, *arguments in before:
        getattr(drawing, name)(*arguments)
    drawing.mirror = mirror
    drawing.apply_mirror()
    for name, *arguments in after:
        getattr(drawing, name)(*arguments)
    for y in range(drawing.height):
        for x in range(drawing.width):
            assert len(set(map(drawing.at, drawing.mirrored_cells((x, y))))) == 1


def test_a_fill_stops_at_a_diagonal_wall():
    drawing = blank(5, 5)
    drawing.line((0, 2), (2, 0), "#")
    drawing.fill((0, 0), "x")
    assert drawing.rows()[:3] == ("xx#..", "x#...", "#....")


def test_the_oldest_steps_are_forgotten():
    drawing = blank()
    for step in range(MOST_STEPS + 1):
        drawing.put((0, 0), "#x"[step % 2])
    while drawing.can_undo:
        drawing.undo()
    assert drawing.at((0, 0)) == "#"


def test_ragged_rows_are_refused():
    with pytest.raises(ValueError, match="rectangle"):
        blank().replace(["....."] * 5 + ["......"])
