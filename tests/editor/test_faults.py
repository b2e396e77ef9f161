from game.editor.faults import find_faults
from game.files.rules.signs import signs_of
from game.sim.games import RULES

ARROWS, PAINT = RULES["arrows"](), RULES["paint"]()
OPEN = ["......."] * 5


def test_each_game_has_its_own_signs():
    assert ("".join(signs_of(ARROWS)), "".join(signs_of(PAINT))) == (".#xS+H", ".#^H")


def test_an_open_map_has_no_fault():
    assert find_faults(PAINT, OPEN) == []


def test_a_part_that_is_cut_off_shows_with_its_marks():
    part, spot = find_faults(ARROWS, ["+.#....", "###....", *OPEN])
    assert (part.cells, spot.cells) == (((0, 0), (1, 0)), ((0, 0),))


def test_too_little_room_blocks_play():
    assert [fault.blocks_play for fault in find_faults(ARROWS, ["#####"] * 5)] == [True]


def test_starts_are_in_line_unless_a_wall_or_a_crate_is_between():
    (fault,) = find_faults(ARROWS, ["S.S....", "#.x....", "S#S....", *OPEN])
    assert fault.cells == ((0, 0), (1, 0), (2, 0))


def test_too_many_marks_block_play_on_a_large_map():
    assert find_faults(ARROWS, ["+" * 100] * 3 + ["." * 100] * 50)[0].blocks_play
