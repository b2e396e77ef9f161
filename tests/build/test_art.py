"""The exported pictures match their drawings, and have what the screens rely on."""

import shutil

import pytest
from PIL import Image, ImageChops, ImageStat

import art

SVG = art.RESOURCES / "art" / "svg"
PNG = art.RESOURCES / "art" / "png"
DRAWINGS = sorted(SVG.glob("*.svg"))
FIGURES = ["robot", "knight", "archer", "bomber", "painter", "runner", "trapper"]
EFFECTS = ["shadow", "glow", "disc", "ring", "spark", "puff", "splat", "slash", "blast", "trail"]
HALF_COVERED = """<svg xmlns="http://www.w3.org/2000/svg" width="4" height="1">
  <rect class="tint" fill="#888" width="2" height="1"/>
  <rect fill="#fff" x="1" width="2" height="1"/>
</svg>"""


def load(path):
    with Image.open(path) as image:
        return image.copy()


def lightness(name):
    return ImageStat.Stat(load(PNG / f"{name}.png").convert("RGBA").convert("L")).mean[0]


def assert_alike(first, second):
    """Edges and palettes vary a little between versions of the renderer; shapes do not."""
    assert first.size == second.size
    gap = ImageChops.difference(*(each.convert("RGBA").convert("RGBa") for each in (first, second)))
    for band in gap.split():
        assert ImageStat.Stat(band).mean[0] < 2
        assert sum(band.histogram()[64:]) < 8


@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda path: path.stem)
def test_pictures_are_current(drawing):
    for name, image in art.pictures(drawing):
        assert_alike(image, load(PNG / name))


@pytest.mark.parametrize(("name", "width"), art.ICON_SIZES.items())
def test_icons_are_current(name, width):
    icon = art.render((SVG / "icon.svg").read_text(encoding="utf-8"), width)
    assert_alike(icon, load(art.RESOURCES / name))


def test_every_picture_has_a_drawing():
    assert {p.name.split(".")[0] for p in PNG.glob("*.png")} == {d.stem for d in DRAWINGS}


def test_drawings_need_no_font_or_other_file():
    for drawing in DRAWINGS:
        svg = drawing.read_text(encoding="utf-8")
        assert "<text" not in svg and "<image" not in svg, drawing.name


def test_pictures_stay_small():
    assert sum(picture.stat().st_size for picture in PNG.rglob("*.png")) < 1_050_000


def test_mask_is_white_only_where_the_tint_shows():
    assert list(art.tint_mask(HALF_COVERED).tobytes()) == [255, 0, 0, 0]


def test_export_removes_a_mask_whose_tint_is_gone(tmp_path):
    drawings = tmp_path / "art" / "svg"
    drawings.mkdir(parents=True)
    shutil.copy(SVG / "disc.svg", drawings / "icon.svg")
    pictures = tmp_path / "art" / "png"
    pictures.mkdir()
    (pictures / "icon.mask.png").touch()
    art.export(tmp_path)
    assert [picture.name for picture in pictures.iterdir()] == ["icon.png"]


@pytest.mark.parametrize("facing", ["down", "up", "right"])
@pytest.mark.parametrize("figure", FIGURES)
def test_a_fifth_of_each_figure_within_its_rim_shows_its_team(figure, facing):
    svg = (SVG / f"{figure}-{facing}.svg").read_text(encoding="utf-8")
    body = art.render(svg.replace(' filter="url(#rim)"', "")).getchannel("A")
    tint = load(PNG / f"{figure}-{facing}.mask.png")
    assert ImageStat.Stat(tint).sum[0] > ImageStat.Stat(body).sum[0] / 5


@pytest.mark.parametrize("facing", ["down", "up", "right"])
@pytest.mark.parametrize("figure", FIGURES)
def test_steps_move_the_feet_and_not_the_head(figure, facing):
    _, *steps = art.poses(SVG / f"{figure}-{facing}.svg")
    first, second = (art.render(svg, 64).convert("RGB") for _, svg, _ in steps)
    _, top, _, _ = ImageChops.difference(first, second).getbbox()
    assert top > 36


@pytest.mark.parametrize(
    "ground", ["grass", "sand", "snow", "border", "dunes", "taiga", "slab", "sandstone", "ice"]
)
def test_ground_is_opaque(ground):
    assert {load(tile).mode for tile in PNG.glob(f"{ground}-?.png")} == {"RGB"}


@pytest.mark.parametrize("effect", EFFECTS)
def test_effects_are_white_even_where_clear(effect):
    assert lightness(effect) == 255
