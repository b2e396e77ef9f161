"""Arenas too large to show whole, drawn on the real screen."""

import pytest
from msgspec import convert

from game.sim.games import RULES
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from game.sim.match import Seat
from game.sim.paint.board import Phase
from game.sim.paint.setup import take_the_field
from game.sim.series import Series
from game.ui.theme import DANGER, INK, PLAYERS
from harness.scenes import Scene, draw

NAMES = ("Ada", "Bartholomew Long", "Cy", "Dee", "Echo", "Flint")


def series_of(mode, width, height, count):
    rules = convert({"arena": {"width": width, "height": height}}, RULES[mode])
    return Series.new(rules, 3, [Seat(name) for name in NAMES[:count]])


def arrows(width, height, people, *fighters):
    """Each fighter is a cell and a facing. Their rows and columns are cleared of rocks."""
    xs, ys = zip(*(cell for cell, _ in fighters), strict=True)
    rows = [
        "".join(
            "#" if x not in xs and y not in ys and (x * x + 7 * y * y + x * y) % 13 == 1 else "."
            for x in range(width)
        )
        for y in range(height)
    ]
    rules = convert({"arena": {"map": rows}}, RULES["arrows"])
    series = Series.new(rules, 3, [Seat(name) for name in NAMES[: len(fighters)]])
    for seat, (cell, facing) in enumerate(fighters):
        series.match.place(seat, cell, human=seat < people, from_tick=0).facing = facing
    return Scene(series, tuple(range(people)))


def paint(phase):
    series = series_of("paint", 200, 200, 2)
    match = series.match
    for team, cells in zip(match.teams, ([(20, 20), (60, 9)], [(150, 90), (20, 70)]), strict=True):
        team.picks = ["knight", "archer"]
        team.spawns = [
            min(match.arena.ground, key=lambda c: abs(c[0] - x) + abs(c[1] - y))
            for x, y in (cells if phase is Phase.PLAY else cells[:1])
        ]
    if phase is Phase.PLAY:
        take_the_field(match)
    match.phase = phase
    return Scene(series, (0, 1))


def scenes():
    corners = ((0, 0), RIGHT), ((190, 20), LEFT), ((30, 150), UP), ((199, 199), DOWN)
    bots = ((120, 150), LEFT), ((190, 90), RIGHT)
    return {
        "near": arrows(60, 40, 2, ((20, 14), RIGHT), ((36, 24), LEFT), ((59, 2), UP)),
        "far": arrows(60, 40, 2, ((3, 4), RIGHT), ((55, 35), LEFT), ((30, 20), UP)),
        "in line": arrows(60, 40, 1, ((30, 20), RIGHT), ((30, 11), LEFT)),
        "three": arrows(200, 200, 3, *corners),
        "four": arrows(200, 200, 4, *corners, *bots),
        "watched": arrows(200, 200, 0, *corners, ((36, 153), LEFT)),
        "paint": paint(Phase.PLAY),
        "spawn pick": paint(Phase.SPAWNS),
    }


@pytest.fixture(scope="module")
def pictures(display):
    staged = scenes()
    return dict(zip(staged, draw(list(staged.values()), display), strict=True))


def border_seats(picture, height):
    """Whose colours are at the picture's left and right edges, this far down."""
    colours = [picture.getpixel((x, int(picture.height * height))) for x in (0, picture.width - 1)]
    return [PLAYERS.index(colour) if colour in PLAYERS else None for colour in colours]


@pytest.mark.parametrize(
    ("scene", "upper", "lower"),
    [
        ("near", [None, None], [None, None]),
        ("watched", [None, None], [None, None]),
        ("far", [0, 1], [0, 1]),
        ("paint", [0, 1], [0, 1]),
        ("spawn pick", [0, 1], [0, 1]),
        ("three", [0, 1], [2, None]),
        ("four", [0, 1], [2, 3]),
    ],
)
def test_each_pane_has_its_players_border(pictures, scene, upper, lower):
    for picture in pictures[scene]:
        assert (border_seats(picture, 0.35), border_seats(picture, 0.75)) == (upper, lower)


@pytest.mark.parametrize("scene", ["far", "paint", "spawn pick", "three"])
def test_nothing_spills_between_the_panes(pictures, scene):
    for picture in pictures[scene]:
        rows = range(picture.height // 5, picture.height * 2 // 5)
        assert {picture.getpixel((picture.width // 2, y)) for y in rows} == {INK}


def test_an_archer_behind_the_scores_is_marked_in_red(pictures):
    for picture in pictures["in line"]:
        width, height = picture.size
        under_the_scores = picture.crop((width * 0.47, height * 0.1, width * 0.53, height * 0.16))
        assert DANGER in {colour for _, colour in under_the_scores.getcolors(width * height)}
