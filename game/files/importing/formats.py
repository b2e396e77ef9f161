"""Which form a text is in. A file's name is not used, since a pasted text has none."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import msgspec

from game.files.importing.drawings import read_drawings
from game.files.importing.legends import count_signs
from game.files.importing.source_map import Legend, MapError, SourceMap, check_size
from game.files.places import SCHEMA_NAME, config_folder, namesakes
from game.files.problems import FileError
from game.files.reading.plain_text import MAX_BYTES, decode, read_bytes
from game.files.rules.loading import load_rules
from game.files.rules.signs import FLOOR, WALL
from game.sim.games import RULES, Rules
from game.sim.grid import MIN_SIDE
from game.text import message

SUFFIXES = (".txt", ".csv", ".tsv", ".map", ".tmx", ".tmj", ".json", ".xsb", ".sok")

_FENCED = re.compile(r"^ *+```[^\n`]*+\n(.*?)(?:```|\Z)", re.MULTILINE | re.DOTALL)
_TMX = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|!--|map\b|layer\b|group\b|tileset\b)")
_TILED_JSON = re.compile(r'"layers"\s*+:')
_MOVING_AI = re.compile(
    r"\s*+type\s++\w++\s++(height|width)\s++(\d{1,9}+)\s++(height|width)\s++(\d{1,9}+)\s++map\b",
    re.IGNORECASE,
)
# Ground and swamp can be walked on. Out of bounds, trees and water cannot.
_MOVING_AI_SIGNS = dict.fromkeys(".GS", FLOOR) | dict.fromkeys("@OTW", WALL)
_CONTROLS = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")
"""Not Ctrl+Z, which ends files from DOS."""
# A Sokoban level may have a `Name:` line too.
_SECTIONS = {key for game in RULES.values() for key in msgspec.to_builtins(game())}
_SECTIONS -= {"name", "description", "version"}
_RULES_KEY = re.compile(rf"""(?im)(?:^|[{{,]) *+["']?(?:{"|".join(_SECTIONS)})["']? *+:""")
_MAP_KEY = re.compile(r"""\bmap["']? *+:""")
_MOST_KEYS_IN_A_TITLE = 2
"""A line above a drawing may be `Players: 2`."""


def map_files() -> list[Path]:
    """The files in the player's `config` that may be other tools' maps."""
    try:
        paths = sorted(path for path in config_folder().iterdir() if path.is_file())
    except OSError:
        return []
    own = {SCHEMA_NAME, *(path.name for mode in RULES for path in namesakes(mode))}
    return [path for path in paths if path.suffix.lower() in SUFFIXES and path.name not in own]


def read_source(path: Path, data: bytes | None = None) -> str:
    """Given `data`, no file is read. Raises FileError."""
    return decode(read_bytes(path) if data is None else data)


def is_rules_text(text: str) -> bool:
    """Whether it is meant as a rules file, even a faulty one, and not as another tool's map."""
    if _is_tiled_json(text) or _TMX.match(text):
        return False
    keys = len(_RULES_KEY.findall(text))
    if keys and (keys > _MOST_KEYS_IN_A_TITLE or _MAP_KEY.search(text) or _rules_in(text)):
        return True
    if any(not keys or len(one.cells) >= MIN_SIDE for one in _searched(text)[0]):
        return False
    return bool(keys or (text.strip() and _rules_in(text)))


def find_maps(text: str) -> list[SourceMap]:
    """At least one. Raises MapError."""
    maps, refusal = _searched(text)
    if refusal:
        raise MapError(refusal)
    return list(maps)


@lru_cache(maxsize=1)
def _searched(text: str) -> tuple[list[SourceMap], str]:
    """The maps, or why there are none. Cached, since opening one file asks several times."""
    try:
        return _search(text), ""
    except MapError as error:
        return [], str(error)


def _search(text: str) -> list[SourceMap]:
    if len(text) > MAX_BYTES:
        raise MapError(message("That is too much text for a map."))
    if _CONTROLS.search(text):
        raise MapError(message("That is not text. From a spreadsheet, save the map as CSV."))
    text = "\n".join(text.removeprefix("\ufeff").replace("\x1a", "").splitlines())
    text = "\n\n".join(_FENCED.findall(text)) or text
    if _TMX.match(text) or _is_tiled_json(text):
        # Here, so that only Tiled's maps load its libraries.
        from game.files.importing import tiled

        return (tiled.read_tmx if _TMX.match(text) else tiled.read_json)(text.strip())
    if header := _MOVING_AI.match(text):
        return [read_moving_ai(header)]
    if _RULES_KEY.search(text) and (rules := _rules_in(text)):
        if not (rows := rules.arena.map):
            raise MapError(message("That is a rules file with no map in it."))
        return [SourceMap(rows, Legend({sign: sign for sign in "".join(rows)}))]
    return read_drawings(text)


def read_moving_ai(header: re.Match[str]) -> SourceMap:
    """A `.map` file of the Moving AI Lab's pathfinding benchmarks."""
    sides = {header[at].lower(): int(header[at + 1]) for at in (1, 3)}
    width, height = sides.get("width", 0), sides.get("height", 0)
    check_size(width, height)
    rows = header.string[header.end() :].split()
    if not rows or [len(row) for row in rows] != [width] * height:
        raise MapError(
            message(
                "That map's header says {width} by {height}, but its rows do not match.",
                width=width,
                height=height,
            )
        )
    signs = count_signs(rows)
    unsure = tuple(sign for sign in signs if sign not in _MOVING_AI_SIGNS)
    return SourceMap(
        rows, Legend({sign: _MOVING_AI_SIGNS.get(sign, WALL) for sign in signs}, unsure)
    )


def _rules_in(text: str) -> Rules | None:
    with suppress(FileError):
        return load_rules(Path(), data=text.encode(errors="replace")).rules
    return None


def _is_tiled_json(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(_TILED_JSON.search(text))
