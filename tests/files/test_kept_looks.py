import shutil
from pathlib import Path

import pytest

from game.files.kept_looks import MOST_NAMES, keep_look, kept_look, looks_path, own_look
from game.files.problems import FileError
from game.sim.frame import NO_LOOK, Look

CAT = Look(4, "cat", "boop")


def test_version_1_opens():
    looks_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent / "formats" / "looks-1.json", looks_path())
    assert [*map(kept_look, ("KID", "Ada", "Bo"))] == [Look(None, "frog"), CAT, NO_LOOK]
    assert own_look("Bo") == CAT


def test_the_name_that_chose_longest_ago_is_dropped():
    keep_look(CAT, *map(str, range(MOST_NAMES)))
    keep_look(CAT, "0", "new")
    assert [*map(kept_look, ("0", "1", "2", "new"))] == [CAT, NO_LOOK, CAT, CAT]


def test_a_damaged_file_is_replaced_and_a_newer_one_is_left():
    keep_look(CAT, "Ada")
    looks_path().write_text('{"version": 1, "looks": {"ada": [9]}}')
    assert kept_look("Ada") == NO_LOOK
    keep_look(CAT, "Ada")
    assert kept_look("Ada") == CAT
    looks_path().write_text('{"version": 2}')
    with pytest.raises(FileError, match="newer"):
        keep_look(CAT, "Ada")
    assert looks_path().read_text() == '{"version": 2}'
