"""Export the figures that people play as, from the drawings in resources/art/svg/people.

`body.svg` has a group for each view, which uses the groups of a figure's drawing: `head-down`,
`head-right`, `head-up` and `hand`, and optionally `tail-` and `chest-` for those three views. A
head uses the body's `eye` and `mouth`, which change when it cheers or dies. Every pure grey takes
the player's colour, so a white that stays white is #fffffa.

The pictures are large, with a few flat colours and no smooth edges, which makes small files. The
game smooths them as it shrinks them. A figure's picture has only what differs from the bare body,
and any other pose's only what differs from standing. game/ui/draw/people.py joins them.
"""

import io
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops

from game.ui.draw.people import BODY, CLEAR, UNCHANGED, VARIANTS, WIDTHS

STEPS = ("step-1", "step-2")
_SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128" shape-rendering="crispEdges"
  stroke-width="3.6" stroke-linecap="round" stroke-linejoin="round">
  <filter id="outline" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
    <feGaussianBlur in="SourceAlpha" stdDeviation="1"/>
    <feComponentTransfer result="wider">
      <feFuncA type="discrete" tableValues="0 1 1 1 1 1 1 1"/>
    </feComponentTransfer>
    <feFlood flood-color="#1b1830"/>
    <feComposite in2="wider" operator="in"/>
    <feComposite in="SourceGraphic"/>
  </filter>
  <defs>{parts}</defs>
  <use href="#{view}" filter="url(#outline)"/>
</svg>"""


def render(parts: str, view: str, width: int | None = None) -> Image.Image:
    if view in ("cheer", "hurt", "corpse"):
        face = "cheer" if view == "cheer" else "corpse"
        parts = re.sub(r'href="#(eye|mouth)"', rf'href="#\1-{face}"', parts)
    png = resvg_py.svg_to_bytes(
        svg_string=_SVG.format(parts=parts, view=view),
        width=width or WIDTHS[view],
        skip_system_fonts=True,
    )
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


_bare = cache(render)


def indexed(picture: Image.Image, parts: str, base: Image.Image | None = None) -> Image.Image:
    """In the colours that the drawing names, and UNCHANGED wherever it equals `base`."""
    colours = bytes.fromhex("".join(sorted(set(re.findall(r'"#([0-9a-f]{6})"', parts)))))
    # `quantize` takes a near colour for an exact one, so each band is matched instead.
    result = Image.new("P", picture.size, CLEAR)
    result.putpalette(bytes(6) + colours)
    for index in range(len(colours) // 3):
        flat = Image.new("RGBA", picture.size, (*colours[3 * index : 3 * index + 3], 255))
        result.paste(index + 2, mask=_equal(picture, flat))
    if base:
        result.paste(UNCHANGED, mask=_equal(picture, base))
    return result


def _equal(first: Image.Image, second: Image.Image) -> Image.Image:
    red, green, blue, alpha = ImageChops.difference(first, second).split()
    gap = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
    return gap.point([255] + [0] * 255)


def pictures(drawing: Path) -> Iterator[tuple[str, Image.Image]]:
    """The files that the body or one figure becomes, by name."""
    body = drawing.with_stem(BODY).read_text(encoding="utf-8")
    if drawing.stem != BODY:
        parts = body + drawing.read_text(encoding="utf-8")
        for view in WIDTHS:
            base = render(parts, "down") if view in VARIANTS else _bare(body, view)
            yield f"{drawing.stem}-{view}.png", indexed(render(parts, view), parts, base)
        return
    yield f"{BODY}-corpse.png", indexed(_bare(body, "corpse"), body)
    for view in ("down", "right", "up"):
        yield f"{BODY}-{view}.png", indexed(_bare(body, view), body)
        for step in STEPS:
            moved = render(body.replace(f"data-{step}=", "transform="), view)
            yield f"{BODY}-{view}.{step}.png", indexed(moved, body, _bare(body, view))
