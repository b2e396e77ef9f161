"""The lobby in real windows, by real key presses."""

from game.files.settings import load_settings

PARTY = 640, 575


def test_two_friends_at_one_keyboard_gather_and_play(open_game):
    game = open_game()
    game.click(*PARTY)
    for name in ("Ada", "Grace"):
        game.wait_for("Your name", pressing=["k"] * (name == "Grace"))
        game.press("ctrl+a")
        game.xdotool("type", name)
        game.press("Return")
        game.wait_for("Party")
    game.press("Return")
    game.wait_for("Arrows")
    assert load_settings()[0].name == "Ada"
