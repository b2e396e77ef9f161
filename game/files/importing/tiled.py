"""Tiled's TMX and JSON maps. Each tile layer is a map, in which any tile is a wall.

Only the layers' tiles go to pytiled-parser. Its reader of whole maps would open the tilesets and
templates that a map names, which seldom come with it, and it fails on a colour that is not set.
"""

import json
import zlib
from base64 import b64decode
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from xml.etree import ElementTree

from pytiled_parser import Layer, TileLayer
from pytiled_parser.parsers.json.layer import parse as parse_json_layer
from pytiled_parser.parsers.tmx.layer import parse as parse_tmx_layer

from game.files.importing.legends import count_signs
from game.files.importing.source_map import Legend, MapError, SourceMap, check_size
from game.files.rules.signs import FLOOR, WALL
from game.text import joined, message, plural_message

_SIDES = "width", "height"
_TILE_KEYS = (*_SIDES, "type", "data", "chunks", "encoding", "compression")
_MOST_LAYERS = 32
_MOST_TILES = 256 * 256
"""In one layer: the largest map, in whole chunks."""
_TILE_BITS = 2**28 - 1
"""The higher bits of a tile's number say how it is flipped."""
_SAVE_AS_CSV = message(
    "In Tiled's Map Properties, set the Tile Layer Format to CSV, and save it again."
)
_DAMAGE = (
    *(ValueError, LookupError, TypeError, AttributeError, ArithmeticError, AssertionError),
    *(OSError, EOFError, RecursionError, zlib.error, ElementTree.ParseError),
)
"""pytiled-parser checks nothing, so a damaged map raises any of these."""


class _RawLayer(NamedTuple):
    name: str
    """With the names of its groups in front."""
    compression: str
    payloads: list[Any]
    """Its data, or that of each chunk."""
    parse: Callable[[], Layer]


def read_tmx(text: str) -> list[SourceMap]:
    if "<!ENTITY" in text:
        raise MapError(message("That is XML with entities, which Tiled does not write."))
    return _read(partial(_tmx_layers, text))


def read_json(text: str) -> list[SourceMap]:
    return _read(partial(_json_layers, text))


def _read(find_layers: Callable[[], list[_RawLayer]]) -> list[SourceMap]:
    try:
        layers = find_layers()
        if len(layers) > _MOST_LAYERS:
            size = plural_message(
                "That map has {count} layer.", "That map has {count} layers.", len(layers)
            )
            raise MapError(joined([size, message("At most {most} are read.", most=_MOST_LAYERS)]))
        maps = [_source_map(layer) for layer in layers]
    except MapError:
        raise
    except _DAMAGE as error:
        lack = message("it lacks {key}", key=str(error))
        raise _damaged(lack if isinstance(error, KeyError) else str(error)[:80]) from None
    if not (drawn := [one for one in maps if WALL in one.legend.meanings.values()]):
        raise MapError(message("That Tiled map has no tile in any layer. Objects are not read."))
    return drawn


def _damaged(how: str) -> MapError:
    return MapError(message("That Tiled map is damaged or cut short ({how}).", how=how))


def _tmx_layers(text: str) -> list[_RawLayer]:
    def walk(element: ElementTree.Element, groups: str) -> Iterator[_RawLayer]:
        for child in element:
            name = groups + child.get("name", "")
            if child.tag == "group":
                yield from walk(child, f"{name[:100]}/")
            elif child.tag == "layer" and (data := child.find("data")) is not None:
                if not data.get("encoding"):
                    cause = message("That map's layers are in Tiled's oldest form.")
                    raise MapError(joined([cause, _SAVE_AS_CSV]))
                if not (len(data) or (data.text or "").strip()):
                    continue
                check_size(*(int(child.attrib[side]) * (not len(data)) for side in _SIDES))
                bare = ElementTree.Element("layer", {side: child.attrib[side] for side in _SIDES})
                bare.append(data)
                payloads = [one.text for one in list(data) or [data]]
                parse = partial(parse_tmx_layer, bare, "utf-8")
                yield _RawLayer(name, data.get("compression", ""), payloads, parse)

    root = ElementTree.fromstring(text)
    if root.tag not in ("map", "group", "layer"):
        tag = root.tag[:30]
        raise MapError(message("That is XML of the kind <{tag}>, and no Tiled map.", tag=tag))
    _check_grid(root.get("orientation"))
    if root.tag == "layer":
        root, layer = ElementTree.Element("map"), root
        root.append(layer)
    return list(walk(root, ""))


def _json_layers(text: str) -> list[_RawLayer]:
    def walk(group: dict[str, Any], groups: str) -> Iterator[_RawLayer]:
        for layer in group["layers"]:
            name = groups + layer.get("name", "")
            if layer["type"] == "group":
                yield from walk(layer, f"{name[:100]}/")
            elif layer["type"] == "tilelayer":
                if "chunks" not in layer:
                    check_size(*(layer[side] for side in _SIDES))
                # pytiled-parser insists on optional keys, and takes any encoding for base64.
                whole: Any = {"name": "", "opacity": 1, "visible": True, "compression": ""}
                whole |= {key: layer[key] for key in _TILE_KEYS if key in layer}
                if whole.get("encoding") == "csv":
                    del whole["encoding"]
                payloads = [one["data"] for one in layer.get("chunks", [layer])]
                parse = partial(parse_json_layer, whole, "utf-8")
                yield _RawLayer(name, whole["compression"], payloads, parse)

    root = json.loads(text)
    _check_grid(root.get("orientation"))
    return list(walk(root, ""))


def _check_grid(orientation: str | None) -> None:
    if orientation == "hexagonal":
        raise MapError(message("That map is hexagonal. Only a grid of squares can be played."))
    if orientation == "staggered":
        raise MapError(message("That map is staggered. Only a grid of squares can be played."))


def _source_map(raw: _RawLayer) -> SourceMap:
    _check_compression(raw)
    layer = raw.parse()
    assert isinstance(layer, TileLayer) and layer.size
    rows = layer.data or _joined_chunks(layer)
    if layer.data and [len(row) for row in rows] != [layer.size.width] * int(layer.size.height):
        raise _damaged(message("a layer does not have as many tiles as it says"))
    cells = [[str(tile & _TILE_BITS) for tile in row] for row in rows]
    meanings = {sign: FLOOR if sign == "0" else WALL for sign in count_signs(cells)}
    return SourceMap(cells, Legend(meanings), label=raw.name)


def _check_compression(raw: _RawLayer) -> None:
    """Refuse data that unpacks to too much, for which pytiled-parser has no limit."""
    if raw.compression not in ("", "zlib", "gzip"):
        cause = message("That map is packed with {method}.", method=raw.compression[:20])
        raise MapError(joined([cause, _SAVE_AS_CSV]))
    room = 4 * _MOST_TILES
    for payload in raw.payloads if raw.compression else ():
        # This window size takes either header.
        unpacker = zlib.decompressobj(zlib.MAX_WBITS | 32)
        room -= len(unpacker.decompress(b64decode(payload), room + 1))
        if room < 0 or unpacker.unused_data:
            raise MapError(message("That map's layers hold more tiles than a map can have."))


def _joined_chunks(layer: TileLayer) -> list[list[int]]:
    """An infinite map, cut to the rectangle around its tiles."""
    tiles = {
        (int(chunk.coordinates.x) + x, int(chunk.coordinates.y) + y): tile
        for chunk in layer.chunks or ()
        for y, row in enumerate(chunk.data)
        for x, tile in enumerate(row)
        if tile
    }
    if not tiles:
        return []
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*tiles, strict=True))
    check_size(len(xs), len(ys))
    return [[tiles.get((x, y), 0) for x in xs] for y in ys]
