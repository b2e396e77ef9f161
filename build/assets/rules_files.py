"""Writes what follows from the rules' types: the default files, the schema, the key reference."""

from collections.abc import Iterator

from game.files.places import SCHEMA_NAME
from game.files.rules.folder import default_file
from game.files.rules.schema import Schema, rules_schema, schema_text
from game.sim.games import RULES
from game.text import one_of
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

_CHALLENGE = """\
### A challenge of {game}

These go under `challenge`. [Challenges](challenges.md#write-your-own) explains them. `N` stands for
each item of a list."""

_SAME_KEYS = {"three_stars": "two_stars", "partner": "player"}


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
        challenge = game["properties"].pop("challenge", None)
        yield f"## {mode.title()}"
        yield _key_table(game)
        if roster:
            yield from _characters(roster)
        if challenge:
            yield from _challenge(mode, challenge)


def _key_table(section: Schema) -> str:
    return _table(
        ["Key", "Default", "Takes", "Meaning"],
        [[name, _default(key), *_explained(key)] for name, key in _keys(section)],
    )


def _challenge(mode: str, section: Schema) -> Iterator[str]:
    keys = section["properties"]
    for name, twin in _SAME_KEYS.items():
        if name in keys:
            keys[name] = {"same_as": twin, "description": keys[name]["description"]}
    yield _CHALLENGE.format(game=mode.title())
    yield _key_table(section)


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
            if "properties" in key.get("items", ()):
                yield from _keys(key["items"], f"{under}{name}.N.")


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
            takes = one_of(f"`{choice}`" for choice in choices)
        case {"items": {"enum": choices}}:
            takes = "a list of any of " + one_of(f"`{choice}`" for choice in choices)
        case {"minimum": low, "maximum": high}:
            takes = f"{low} to {high}" if low < high else str(low)
        case {"type": "boolean"}:
            takes = "`true` or `false`"
        case {"maxLength": most}:
            takes = f"up to {most} characters"
        case {"same_as": twin}:
            takes = f"the keys of `{twin}`"
        case {"items": {"type": "integer"}}:
            takes = "`[x, y]`"
        case {"minItems": least, "maxItems": most}:
            takes = f"a list of {most}" if least == most else f"a list of up to {most}"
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
