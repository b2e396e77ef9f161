from pathlib import Path

import pytest

from game.files.importing.conversion import convert, with_map_named
from game.files.importing.formats import find_maps
from game.sim.games import RULES


def source_of(middle):
    (source,) = find_maps("\n".join([".......", *middle.split(), ".......", "......."]))
    return source


@pytest.mark.parametrize("mode", ["arrows", "paint"])
@pytest.mark.parametrize(
    "middle", ["..HH... ..HH...", "#.hhh.# #.hhh.#", "S.HH..S ..HH...", "^..hh.^ ...hh.."]
)
def test_among_the_games_own_signs_it_is_a_hill_that_works(middle, mode):
    source = source_of(middle)
    rows = convert(source, RULES[mode]()).rows
    assert ("".join(rows).count("H"), source.legend.unsure) == (middle.upper().count("H"), ())
    assert with_map_named(RULES[mode](), rows, source, Path("a")).hill.seconds_to_win


@pytest.mark.parametrize(
    ("middle", "meaning", "is_asked"),
    [
        (".HHHHH. .H...H.", "#", False),
        ("HH..... HH.....", "#", False),
        ("#..H..# #.....#", "S", True),
        ("#S...H# #.....#", "S", True),
        ("#.HHH.# #.....#", "#", True),
        ("#.HHH.# #S...G#", "#", True),
    ],
)
def test_another_tools_hero_or_wall_is_no_hill(middle, meaning, is_asked):
    legend = source_of(middle).legend
    assert (legend.meanings["H"], "H" in legend.unsure) == (meaning, is_asked)
