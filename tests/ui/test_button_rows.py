"""Buttons that stand side by side."""

from game.ui.draw.box import Box
from game.ui.widgets import Button
from game.ui.widgets.rows import share_sizes
from tests.ui.recording import RecordingCanvas


def test_neighbours_share_the_size_of_the_longest_label_and_others_keep_theirs():
    short, long, apart = (
        Button(Box(x, 0, 100, 44), label, print)
        for x, label in ((0, "Cup"), (108, "Telephones"), (400, "Cup"))
    )
    share_sizes(RecordingCanvas(), [apart, long, short])
    assert short.row_size == long.row_size < apart.row_size
