"""Text for pictures in the display font, from the glyph sheet that `dev.py font` writes.

The executable leaves out Pillow's font renderer, which would add about 1 MB to it.
"""

import json
from functools import cache

from PIL import Image

from game.files.places import resource


def lettered(text: str, height: int) -> Image.Image:
    """The text in capitals as a mask, in a line of this height. A sign outside ASCII shows as ?."""
    glyphs = _glyphs()
    row = [glyphs.get(sign, glyphs["?"]) for sign in text.upper()]
    mask = Image.new("L", (sum(glyph.width for glyph in row), glyphs["?"].height))
    left = 0
    for glyph in row:
        mask.paste(glyph, (left, 0))
        left += glyph.width
    width = max(1, mask.width * height // mask.height)
    return mask.resize((width, height), Image.Resampling.LANCZOS)


@cache
def _glyphs() -> dict[str, Image.Image]:
    with Image.open(resource("font", "glyphs.png")) as sheet:
        return {
            sign: sheet.crop((left, 0, right, sheet.height))
            for sign, (left, right) in json.loads(sheet.info["columns"]).items()
        }
