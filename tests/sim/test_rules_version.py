"""State, orders and keys change only together with RULES_VERSION.

`python -m tests.sim.test_rules_version` stores the listing of a version that has none.
"""

from difflib import unified_diff
from pathlib import Path
from typing import Annotated

import pytest
from msgspec import NODEFAULT, UNSET, Meta, defstruct, inspect, to_builtins
from msgspec.structs import asdict

from game.sim.frame import Frame
from game.sim.games import RULES
from game.sim.rules.history import added_in, history_of
from game.sim.series import Series
from game.sim.snapshot import RULES_VERSION

ADVICE = f"""State, orders or keys differ from rules version {RULES_VERSION}.
Machines that differ in these cannot play together, so:
1. Raise RULES_VERSION in game/sim/snapshot.py. (If version {RULES_VERSION} was never released,
   you may delete its listing instead. Never edit a released one.)
2. Put a new field of state last, with a default that old matches never leave.
3. Mark a new key whose default changes play with added_in(VERSION, before=OLD_VALUE).
4. Run `python -m tests.sim.test_rules_version`, and commit the listing that it writes.
"""


def stored(version):
    return Path(__file__).with_name("listings") / f"rules-{version}.txt"


def listing():
    lines = [*describe(inspect.type_info(Frame), "frame")]
    lines += describe(inspect.type_info(Series), "series")
    for mode, rules in sorted(RULES.items()):
        lines += describe(inspect.type_info(type(Series.new(rules(), 1).match)), mode)
        lines += describe(inspect.type_info(rules), f"{mode}.rules")
    return lines


def describe(kind, path, note=""):
    """A line for this type and for each one inside it, without class names or descriptions."""
    while isinstance(kind, inspect.Metadata):
        if history := history_of(kind):
            note += f" added_in={history}"
        kind = kind.type
    facts, inner = asdict(kind), []
    if isinstance(kind, inspect.StructType):
        facts = {name: facts[name] for name in ("tag_field", "tag", "array_like")}
        by_name = sorted(kind.fields, key=lambda field: field.encode_name)
        for field in kind.fields if kind.array_like else by_name:
            # Each game's match and rules are listed apart.
            apart = field.name in ("match", "rules")
            field_type = inspect.AnyType() if apart else field.type
            inner.append((field_type, f"{path}.{field.encode_name}", default_of(field)))
    elif isinstance(kind, inspect.EnumType):
        facts = {member.name: member.value for member in kind.cls}
    elif isinstance(kind, inspect.UnionType):
        del facts["types"]
        members = sorted(kind.types, key=lambda one: list(describe(one, "")))
        inner = [(one, f"{path}|{number}", "") for number, one in enumerate(members)]
    else:
        for name in ("key_type", "value_type", "item_type"):
            if name in facts:
                inner.append((facts.pop(name), f"{path}[{name.removesuffix('_type')}]", ""))
        inner += [(one, f"{path}[{n}]", "") for n, one in enumerate(facts.pop("item_types", ()))]
    bounds = "".join(f" {name}={value}" for name, value in facts.items() if value is not None)
    yield f"{path}: {type(kind).__name__.removesuffix('Type')}{bounds}{note}"
    for arguments in inner:
        yield from describe(*arguments)


def default_of(field):
    if field.required:
        return ""
    default = field.default if field.default_factory is NODEFAULT else field.default_factory()
    return " = unset" if default in (UNSET, NODEFAULT) else f" = {to_builtins(default)!r}"


def test_state_orders_and_keys_are_those_of_this_rules_version():
    path = stored(RULES_VERSION)
    assert path.exists(), f"{path.name} is missing: run `python -m tests.sim.test_rules_version`."
    expected = path.read_text(encoding="utf-8").splitlines()
    difference = "\n".join(unified_diff(expected, listing(), path.name, "now", n=0, lineterm=""))
    if difference:
        pytest.fail(f"{ADVICE}\n{difference}", pytrace=False)


def test_every_earlier_version_keeps_its_listing():
    kept = set(stored(1).parent.iterdir())
    assert kept == {stored(version) for version in range(1, RULES_VERSION + 1)}


def lines_of(*fields, name="Old"):
    return list(describe(inspect.type_info(defstruct(name, fields, array_like=True)), "it"))


@pytest.mark.parametrize(
    "fields",
    [
        [("a", int, 0), ("b", list[int], []), ("c", int, 0)],
        [("b", list[int], []), ("a", int, 0)],
        [("z", int, 0), ("b", list[int], [])],
        [("a", int, 1), ("b", list[int], [])],
        [("a", int | None, 0), ("b", list[int], [])],
        [("a", int, 0), ("b", list[Annotated[int, Meta(le=9)]], [])],
        [("a", Annotated[int, added_in(2, before=1)], 0), ("b", list[int], [])],
    ],
    ids=["added", "order", "name", "default", "type", "bound", "history"],
)
def test_the_listing_shows_each_kind_of_change(fields):
    assert lines_of(*fields) != lines_of(("a", int, 0), ("b", list[int], []))


def test_the_listing_ignores_class_names_and_descriptions():
    described = Annotated[int, Meta(description="some words")]
    assert lines_of(("a", described), name="New") == lines_of(("a", int))


if __name__ == "__main__":
    with stored(RULES_VERSION).open("x", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in listing())
