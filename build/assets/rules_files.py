"""Writes what follows from the rules' types: the default files, the schema, the key reference."""

from collections.abc import Iterator

from game.files.folder import default_file
from game.files.problems import either
from game.files.schema import Schema, rules_schema, schema_text
from game.files.writer import SCHEMA_NAME
from game.sim.games import RULES
from project import ROOT

_INTRODUCTION = """\
# Rules keys

Every key of a [rules file](rules-files.md). `arena.width` stands for `width`, indented under
`arena:`. A time is in seconds, or written as `5 s`, `2 min` or `1:30`. A percentage may end in `%`.

`python3 build/dev.py rules` writes this page from the rules' types."""

_CHARACTERS = """\
### Characters

Under `characters`, a name from the second table changes that character. Any other name adds one, up
to {most} in all, and needs an `ability`. Numbers left out are those of the character below that has
the same ability."""


def files() -> dict[str, str]:
    """The text of each, by its path in the clone."""
    return {
        **{f"config/{mode}.yaml": default_file(mode) for mode in RULES},
        f"config/{SCHEMA_NAME}": schema_text(),
        "docs/rules-keys.md": "\n\n".join(_reference()) + "\n",
    }


def _reference() -> Iterator[str]:
    yield _INTRODUCTION
    for mode, game in rules_schema()["definitions"].items():
        roster = game["properties"].pop("characters", None)
        yield f"## {mode.title()}"
        yield _table(
            ["Key", "Default", "Takes", "Meaning"],
            [[name, _default(key), *_explained(key)] for name, key in _keys(game)],
        )
        if roster:
            yield from _characters(roster)


def _characters(roster: Schema) -> Iterator[str]:
    keys = dict(_keys(roster["additionalProperties"]))
    yield _CHARACTERS.format(most=roster["maxProperties"])
    yield _table(["Key", "Takes", "Meaning"], [[name, *_explained(keys[name])] for name in keys])
    yield _table(
        ["Character", *keys],
        [
            [f"`{name}`", *map(_default, character["properties"].values())]
            for name, character in roster["properties"].items()
        ],
    )


def _keys(section: Schema, under: str = "") -> Iterator[tuple[str, Schema]]:
    for name, key in section["properties"].items():
        if "properties" in key:
            yield from _keys(key, f"{under}{name}.")
        else:
            yield f"`{under}{name}`", key


def _default(key: Schema) -> str:
    default = key.get("default", "")
    if isinstance(default, bool):
        return str(default).lower()
    if isinstance(default, list):
        return ", ".join(default)
    return f"{default:g}" if isinstance(default, float) else str(default)


def _explained(key: Schema) -> tuple[str, str]:
    match key:
        case {"enum": choices}:
            takes = either(f"`{choice}`" for choice in choices)
        case {"items": {"enum": choices}}:
            takes = "a list of any of " + either(f"`{choice}`" for choice in choices)
        case {"minimum": low, "maximum": high}:
            takes = f"{low} to {high}" if low < high else str(low)
        case {"type": "boolean"}:
            takes = "`true` or `false`"
        case {"maxLength": most}:
            takes = f"up to {most} characters"
        case _:
            takes = "rows, as a block or a list"
    return takes, key["description"]


def _table(heads: list[str], rows: list[list[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (heads, *rows))
    return "\n".join([head, "|---" * len(heads) + "|", *body])


if __name__ == "__main__":
    for name, text in files().items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
        print(name)
