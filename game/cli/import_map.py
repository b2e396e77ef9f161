"""`gridbrawl import`: another tool's map, or a share code, as a rules file."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.cli.console.terminal import FINE, print_error
from game.files.importing.conversion import convert, fitting_rules, listed, with_map_named
from game.files.importing.formats import find_maps, is_rules_text, read_source
from game.files.importing.source_map import MapError, SourceMap
from game.files.problems import FileError, Problem, printable
from game.files.reading.plain_text import MAX_BYTES
from game.files.rules.loading import Loaded, load_rules
from game.files.rules.share_code import looks_like_share_code, read_share_code
from game.files.rules.signs import WALL, WORDS, signs_of
from game.files.rules.writer import file_text
from game.sim.games import RULES
from game.text import one_of

_MOST_LISTED = 20


def run(arguments: Namespace) -> int:
    rules, notes = _read(arguments)
    for note in notes:
        print_error(printable(note))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    print(file_text(rules), end="")
    return FINE


def _read(arguments: Namespace) -> Loaded:
    path, given = Path(arguments.source), arguments.source
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if given == "-" and sys.stdin else None
    is_code = not os.path.lexists(path) and looks_like_share_code(given)
    text = given if is_code else read_source(path, data)
    if is_rules_text(text):
        return load_rules(path, arguments.mode, data=data)
    try:
        if looks_like_share_code(text):
            loaded = read_share_code(text)
            if arguments.mode in (None, loaded.rules.mode):
                return loaded
            path = Path("The code")
            raise MapError(f"Its rules are for {loaded.rules.mode}. Leave --mode out.")
        source = _chosen(find_maps(text), arguments.layer)
        return _converted(source, arguments.mode, dict(arguments.sign), path)
    except MapError as error:
        raise FileError([Problem(path, None, "", "", str(error))]) from None


def _chosen(maps: Sequence[SourceMap], label: str | None) -> SourceMap:
    """By its label, or else by its number."""
    if label is None and len(maps) == 1:
        return maps[0]
    named = [one for one in maps if one.label == label] or [
        one
        for one in maps
        if label and label.casefold() in (one.label.casefold(), one.label.casefold().split("/")[-1])
    ]
    numbered = [one for number, one in enumerate(maps, 1) if str(number) == label]
    if len(found := named or numbered) == 1:
        return found[0]
    choices = [
        f"{number} {one.label[:40]!r}" if one.label else str(number)
        for number, one in enumerate(maps, 1)
    ]
    more = f", and so on to {len(maps)}" * (len(maps) > _MOST_LISTED)
    cause = f"It has {len(found or maps)} maps" if found or label is None else "It has no map"
    called = f" called {label!r}" if label is not None else ""
    advice = f"Give --layer a number or a name: {', '.join(choices[:_MOST_LISTED])}{more}."
    raise MapError(f"{cause}{called}. {advice}")


def _converted(
    source: SourceMap, mode: str | None, answers: Mapping[str, str], path: Path
) -> Loaded:
    meanings = source.legend.meanings
    if absent := [sign for sign in answers if sign not in meanings]:
        raise MapError(f"It has no {listed(absent)}. Its signs are {listed(list(meanings))}.")
    if unsure := [sign for sign in source.legend.unsure if sign not in answers]:
        kinds = one_of(WORDS.values())
        flags = (f'"--sign={sign}={WORDS[meanings[sign]]}"' for sign in unsure[:_MOST_LISTED])
        raise MapError(
            f"It does not say what {listed(unsure)} should be. Give each as {kinds}, "
            f"for example: {' '.join(flags)}"
        )
    meanings = {**meanings, **answers}
    if set(meanings.values()) == {WALL}:
        raise MapError("It is all wall, since any tile is one. Choose another with --layer.")
    game = RULES[mode]() if mode else fitting_rules(meanings.values())
    rows, _, notes = convert(source, game, answers)
    for sign, name in signs_of(game).items():
        if others := [one for one in meanings if meanings[one] == sign and one != sign]:
            notes.append(f"Read {listed(others)} as {name.lower()}.")
    rules = with_map_named(game, rows, source, path)
    try:
        warnings = load_rules(path, data=file_text(rules).encode()).warnings
    except FileError as error:
        raise MapError(f"It cannot be played: {error.problems[0].cause}.") from None
    return Loaded(rules, [*notes, *(warning.rpartition("arena.map: ")[2] for warning in warnings)])
