"""The figures that people play as."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

import art
from assets import people
from game.sim.frame import MAX_SEATS, Look
from game.ui.draw.pictures import scaled
from game.ui.looks.catalogue import FIGURES, figure_name, taunt_text
from game.ui.looks.earning import Earned

IDS = [figure.id for figure in FIGURES]
OTHERS = ["robot", "raider", "knight", "archer", "bomber", "painter", "runner", "trapper"]
FACINGS = ["down", "right", "up"]
DRAWINGS = art.RESOURCES / "art" / "svg" / "people"


def area(mask):
    """In pixels."""
    return ImageStat.Stat(mask).sum[0] / 255


def changed(first, second):
    gap = ImageChops.difference(first.convert("RGBa"), second.convert("RGBa"))
    return Image.merge("RGB", gap.split()[:3]).convert("L").point(lambda grey: 255 * (grey > 24))


@pytest.mark.parametrize("facing", FACINGS)
def test_outlines_differ_at_32_pixels(facing):
    shapes = {name: scaled(f"{name}-{facing}", 32).getchannel("A") for name in IDS + OTHERS}
    shapes["ghost"] = scaled("ghost", 32).getchannel("A")
    for one, other in combinations(shapes, 2):
        if one in IDS:
            gap = area(ImageChops.difference(shapes[one], shapes[other]))
            assert gap > area(shapes[one]) / 10, (one, other)


@pytest.mark.parametrize("figure", IDS)
def test_each_view_is_its_own_and_shows_the_players_colour(figure):
    views = {view: scaled(f"{figure}-{view}", 64, (255, 255, 255)) for view in people.WIDTHS}
    for view, light in views.items():
        tinted = changed(light, scaled(f"{figure}-{view}", 64, (0, 0, 0)))
        assert area(tinted) > area(light.getchannel("A")) / 4, view
    for one, other in combinations(views, 2):
        only_the_face = {one, other} == {"down", "hurt"}
        assert area(changed(views[one], views[other])) > (25 if only_the_face else 150), (
            one,
            other,
        )


@pytest.mark.parametrize("facing", FACINGS)
def test_steps_move_the_feet_and_not_the_head(facing):
    first, second = (scaled(f"cat-{facing}.{step}", 64) for step in people.STEPS)
    assert changed(first, second).getbbox()[1] > 36


@pytest.mark.parametrize("figure", IDS)
def test_the_joined_pictures_match_the_drawings(figure):
    """Small, since edges differ with the size and with the version of the renderer."""
    parts = "".join((DRAWINGS / f"{name}.svg").read_text("utf-8") for name in ("body", figure))
    for view in people.WIDTHS:
        drawn = people.render(parts, view, 160).resize((32, 32), Image.Resampling.BICUBIC)
        joined = scaled(f"{figure}-{view}", 32)
        gap = ImageChops.difference(drawn.convert("RGBa"), joined.convert("RGBa"))
        assert max(most for _, most in gap.getextrema()) < 96, view


def test_a_full_party_that_has_chosen_and_earned_nothing_all_differ():
    free = {figure.id for figure in FIGURES if Earned().has(figure)}
    assert {figure_name(Look(colour)) for colour in range(MAX_SEATS)} == free


def test_names_from_a_newer_release_fall_back():
    look = Look(figure="../dragon", taunt="roar")
    assert (figure_name(look), taunt_text(look)) == ("hero", "")
    assert taunt_text(Look(taunt="boop")) == "Boop!"
