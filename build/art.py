"""Export the drawings in resources/art/svg as the pictures and icons that the game loads.

Run `python3 build/dev.py art` after changing a drawing. A shape with class="tint" takes a player's
colour in the game: give it a white or grey fill, and the export adds NAME.mask.png, which is
white wherever that fill shows.

A group with data-step-1 or data-step-2 is a foot. The export adds the poses NAME.step-1.png and
NAME.step-2.png, in which that attribute is the group's transform.

The figures of people are made in another way, which build/assets/people.py describes.
"""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageChops

from assets import people
from project import ROOT

RESOURCES = ROOT / "resources"
TINTED = ".//*[@class='tint']"
STEP_WIDTH = 192
"""Less than a standing figure's, which menus show large."""
STEP_COLOURS = 96
ICON_SIZES = {"icon.png": 256, "icon.ico": 256, "icon.icns": 1024}


def render(svg: str, width: int | None = None) -> Image.Image:
    """Draw an SVG at its own size, or scaled to a width."""
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png))).convert("RGBA")


def tint_mask(svg: str, width: int | None = None) -> Image.Image | None:
    """How much of each pixel comes from a tinted fill; None if the drawing has no such fill."""
    drawing = ElementTree.fromstring(svg)
    parts = drawing.findall(TINTED)
    if not parts:
        return None

    def filled(colour: str) -> Image.Image:
        for part in parts:
            part.set("fill", colour)
        return render(ElementTree.tostring(drawing, encoding="unicode"), width).convert("L")

    # Whatever covers a tinted part looks the same both times, so it drops out.
    mask = ImageChops.subtract(filled("white"), filled("black"))
    # Six greys make as smooth an edge, and a much smaller file.
    return mask.point(lambda grey: round(grey / 51) * 51)


def poses(drawing: Path) -> Iterator[tuple[str, str, int | None]]:
    """The name, SVG and width of the drawing as it stands, then of each step if it has feet."""
    svg = drawing.read_text(encoding="utf-8")
    yield drawing.stem, svg, None
    for step in people.STEPS:
        if f"data-{step}=" in svg:
            width = min(STEP_WIDTH, int(ElementTree.fromstring(svg).attrib["width"]))
            yield f"{drawing.stem}.{step}", svg.replace(f"data-{step}=", "transform="), width


def compact(picture: Image.Image, colours: int = 256) -> Image.Image:
    """The picture in a form that makes a small file."""
    alpha = picture.getchannel("A")
    white = Image.new("L", picture.size, "white")
    shown = Image.composite(picture.convert("L"), white, alpha)
    if shown == white:
        # White in the clear pixels too, or smooth scaling would give it a dark fringe.
        return Image.merge("LA", (white, alpha))
    if alpha.getextrema() == (255, 255):
        # A palette would shift each tile's colours its own way, and show the seams.
        return picture.convert("RGB")
    return picture.quantize(colours, method=Image.Quantize.FASTOCTREE)


def pictures(drawing: Path) -> Iterator[tuple[str, Image.Image]]:
    """The files that one drawing becomes, by name."""
    for name, svg, width in poses(drawing):
        yield f"{name}.png", compact(render(svg, width), STEP_COLOURS if width else 256)
        if (mask := tint_mask(svg, width)) is not None:
            yield f"{name}.mask.png", mask


def _export_folder(
    drawings: Path, folder: Path, make: Callable[[Path], Iterator[tuple[str, Image.Image]]]
) -> None:
    made = {name: image for svg in sorted(drawings.glob("*.svg")) for name, image in make(svg)}
    folder.mkdir(exist_ok=True)
    for name, image in made.items():
        image.save(folder / name, optimize=True)
    for file in folder.glob("*.png"):
        if file.name not in made:
            file.unlink()


def export(resources: Path) -> None:
    """Write every picture and icon, and remove the pictures whose drawing is gone."""
    drawings, folder = resources / "art" / "svg", resources / "art" / "png"
    _export_folder(drawings, folder, pictures)
    if (drawings / "people").is_dir():
        _export_folder(drawings / "people", folder / "people", people.pictures)
    icon = (drawings / "icon.svg").read_text(encoding="utf-8")
    for name, width in ICON_SIZES.items():
        render(icon, width).save(resources / name)


if __name__ == "__main__":
    export(RESOURCES)
