"""What people are told of likely mistakes in the optional rules' keys."""

import pytest


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("hill: {seconds: 30}", "did you mean seconds_to_win or move_every_seconds?"),
        ("waves: {bots: 3}", "did you mean first_bots or more_bots?"),
        ("players: {arrows: 3}", "did you mean quiver?"),
        ("hill: 30", "such as `seconds_to_win`"),
        ("waves: 3", "such as `first_bots`"),
    ],
)
def test_a_guessed_key_leads_to_the_right_one(refusal, text, advice):
    assert advice in str(refusal(text, "arrows"))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("waves: {more_bots: 2}", "waves"),
        ("waves: {first_bots: 2}\nbots: {count: 5}", "bots.count"),
        ("waves: {first_bots: 2}\nround: {respawn: always}", "round.respawn"),
        ("hill: {seconds_to_win: 9}\nround: {respawn: never}", "round.respawn"),
        ("hill: {seconds_to_win: 90}\nround: {time_limit_seconds: 60}", "hill.seconds_to_win"),
        ("mode: paint\nhill: {seconds_to_win: 9}\nround: {wipeout: same_moment}", "round.wipeout"),
    ],
)
def test_a_key_without_effect_gets_a_warning(load, text, key):
    (warning,) = load(text).warnings
    assert f" {key}: " in warning
