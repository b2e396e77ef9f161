from game.ui.draw.box import Box
from game.ui.stage.labels import RETURN_SECONDS, SETTLE_SECONDS, Label, LabelPlacer

BOUNDS = Box(0, 0, 20, 20)
LABEL = Label(Box(10, 10, 1, 1), (2, 0.5))
ABOVE, BELOW = LABEL.places()[:2]


def test_a_label_gives_way_at_once_and_returns_only_when_its_place_has_stayed_free():
    placer = LabelPlacer()

    def place(now, *obstacles):
        return placer.place({"a": LABEL}, obstacles, BOUNDS, now).get("a")

    assert place(0) == ABOVE
    for frame in range(1, 21):
        assert place(frame / 10, *[ABOVE] * (frame % 2)) == BELOW
    assert place(2 + SETTLE_SECONDS) == BELOW
    assert place(2 + RETURN_SECONDS) == ABOVE
    assert place(10, *LABEL.places()) is None
    assert place(10.1) is None
    assert place(10 + SETTLE_SECONDS) == ABOVE


def test_labels_take_turns_for_places_and_each_pane_gets_the_same_answer():
    placer, labels = LabelPlacer(), dict.fromkeys("abcde", LABEL)
    first = placer.place(labels, [], BOUNDS, 1)
    assert list(first.items()) == list(zip("abcd", LABEL.places(), strict=True))
    assert placer.place(labels, [], BOUNDS, 1) == first


def test_a_label_stays_within_bounds():
    assert LabelPlacer().place({"a": LABEL}, [], Box(0, 10, 20, 10), 0) == {"a": BELOW}
