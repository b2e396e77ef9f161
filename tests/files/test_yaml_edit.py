import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.editing.yaml_edit import EditError, with_value, without


@pytest.mark.parametrize(
    ("text", "value", "edited"),
    [
        ("", 1, "a: {b: 1}\n"),
        ("# top", 1, "# top\na: {b: 1}\n"),
        ("a:  # note\nz: 0", 1, "a: {b: 1}  # note\nz: 0"),
        ("A:\n   B:   0  # note\n", True, "A:\n   B:   true  # note\n"),
        ("a:\n   c: 🏹 # note\n\n# z\nz: 0\n", 1, "a:\n   c: 🏹 # note\n   b: 1\n\n# z\nz: 0\n"),
        ('{"a": {"c": "🏹"}}', "no", '{"a": {"c": "🏹", "b": "no"}}'),
        ("a:\n  b: # note\n  - x\n  c: 0\n", ["y"], 'a:\n  b: ["y"] # note\n  c: 0\n'),
        ("a:\n  b: # note\n", "#.\n..\n", "a:\n  b: | # note\n    #.\n    ..\n"),
        ("a:\n  b: | # n\n    ##\n\n  # c\n", ".#\n", "a:\n  b: | # n\n    .#\n\n  # c\n"),
        ("a: {b: 0}", ".#\n", 'a: {b: ".#\\n"}'),
    ],
)
def test_setting_a_key_leaves_the_rest_as_written(text, value, edited):
    assert with_value(text, ("a", "b"), value) == edited


@pytest.mark.parametrize(
    ("text", "edited"),
    [
        ("a: {b: 1, c: 2} # note", "a: {c: 2} # note"),
        ("a: {c: 2, b: 1}", "a: {c: 2}"),
        ("a:\n  b: 1\nz: 0\n", "a:\nz: 0\n"),
        ("a:\n  b: 1 # note\n  c: 2\n", "a:\n  # note\n  c: 2\n"),
        ("a: 1", "a: 1"),
    ],
)
def test_deleting_a_key_leaves_the_rest_as_written(text, edited):
    assert without(text, ("a", "b")) == edited


@pytest.mark.parametrize("text", ["a: [", "- a", "a: &x {b: 0}\nc: *x", "<<: {a: {c: 0}}"])
def test_an_edit_that_would_change_more_is_refused(text):
    with pytest.raises(EditError):
        with_value(text, ("a", "b"), 1)


names = st.sampled_from("abc")
values = st.integers() | st.text("a#: '\n雪", max_size=6) | st.lists(st.integers(), max_size=2)
groups = st.dictionaries(names, st.dictionaries(names, values))


@settings(max_examples=150, derandomize=True)
@given(groups, names, names, values, st.sampled_from([True, False, None]))
def test_any_key_of_any_style_can_be_set_and_deleted(data, outer, inner, value, flow):
    text = yaml.safe_dump(data, default_flow_style=flow, width=20, allow_unicode=True)
    text = with_value(text, (outer, inner), value)
    data.setdefault(outer, {})[inner] = value
    assert yaml.safe_load(text) == data
    del data[outer][inner]
    left = yaml.safe_load(without(text, (outer, inner)))
    assert {name: group or {} for name, group in left.items()} == data
