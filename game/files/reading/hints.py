"""What to tell someone whose key is not known where it stands."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import inspect

from game.files.reading.document import NEEDS_A_SPACE
from game.files.reading.spelling import folded, nearest
from game.text import message, one_of

_MOST_GUESSES = 2
_USUAL_WORDS = {"arrows": "quiver", "ammo": "quiver"}
"""What people type for a key whose name they do not know."""


def keys_of(kind: inspect.Type, key: str = "") -> Iterator[str]:
    """Every key that a type has, in full. `NAME` stands for a name that the file chooses."""
    match kind:
        case inspect.Metadata(type=inner) | inspect.UnionType(types=(inner, inspect.NoneType())):
            yield from keys_of(inner, key)
        case inspect.DictType():
            yield from keys_of(kind.value_type, f"{key}NAME.")
        case inspect.StructType():
            if kind.tag_field:
                yield key + kind.tag_field
            for field in kind.fields:
                yield key + field.encode_name
                yield from keys_of(field.type, f"{key}{field.encode_name}.")


def hint(
    name: str, here: Collection[str], own: Collection[str], games: Mapping[str, Collection[str]]
) -> str:
    """`here` has the keys of its section, `own` those of its file, `games` other games' keys."""
    if ":" in name:
        return NEEDS_A_SPACE
    if owners := _sections_with(name, own):
        longer = [key for key in here if folded(name) in key.split("_")]
        if longer and len(longer) <= _MOST_GUESSES:
            fields = {"word": one_of(longer), "advice": _move_to(owners)}
            return message("did you mean {word}? If not, {advice}", **fields)
        return _move_to(owners)
    for game, keys in games.items():
        if _sections_with(name, keys):
            return message(
                "it belongs to {game}; remove it, or use it with `mode: {mode}`",
                game=game.title(),
                mode=game,
            )
    usual = _USUAL_WORDS.get(folded(name))
    if close := usual if usual in here else nearest(name, here):
        return message("did you mean {word}?", word=close)
    if close := nearest(name, (key.rpartition(".")[2] for key in own)):
        advice = _move_to(_sections_with(close, own))
        return message("did you mean {word}? If so, {advice}", word=close, advice=advice)
    return message("here you can set {keys}", keys=one_of(here))


def _sections_with(name: str, keys: Collection[str]) -> list[str]:
    """The sections that have this key, which may be typed as `width` or as `arena.width`."""
    letters = folded(name)
    return [
        key.rpartition(".")[0]
        for key in keys
        if letters in (folded(key), folded(key.rpartition(".")[2]))
    ]


def _move_to(owners: list[str]) -> str:
    if "" in owners:
        return message("it belongs at the top level, with no indent")
    sections = one_of(f"`{home.replace('.', ': ')}:`" for home in owners)
    return message("it belongs under {keys}, on a line of its own and indented", keys=sections)
