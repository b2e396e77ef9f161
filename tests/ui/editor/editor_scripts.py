"""Scripts that work the editor in a window of their own: `python -m` this, with one's name."""

import sys
import time
from pathlib import Path

import game.ui  # noqa: F401  It sets pyglet up.
from game.net.udp import ServerSocket
from game.party.guest import JoinRequest
from game.session.guest import GuestSession
from game.sim.interface import with_keys
from game.ui.app import navigation
from game.ui.controls.keymap import Signal
from game.ui.destinations import DrawMap, Dropped, Menu
from game.ui.doctor.driver import drive


def pad(driver, *commands):
    """A command with a + goes down and stays so, and one with a - comes up."""
    for command in commands:
        name = command.strip("+-")
        for down in {"+": [True], "-": [False]}.get(command[0], [True, False]):
            driver.window.hear(Signal(name, name, pad=0), down=down)


def with_a_pad(driver):
    driver.window.go(DrawMap("paint"))
    pad(driver, "action")
    drawing = driver.window.screens.top.bench.drawing
    pad(driver, "+action", "left", "left", "-action", "up")
    assert "".join(drawing.rows()).count("#") == 3
    pad(driver, "second", "down", "action", "second", "down", "action")
    assert "".join(drawing.rows()).count("#") == 2
    yield from driver.visit("editor")
    assert navigation.asks_before_closing(driver.window)
    yield from driver.visit("save_this_map")
    assert not navigation.asks_before_closing(driver.window)


def to_the_end_of_a_trial(driver):
    driver.window.go(DrawMap("arrows"))
    driver.push("empty")
    editor = driver.window.screens.top
    document = editor.bench.document
    document.rules = with_keys(document.rules, "round", time_limit_seconds=1)
    driver.push("try_it")
    yield from driver.until("result")
    yield from driver.until("editor")
    assert driver.window.screens.top is editor
    assert driver.window.screens.runner is None


def with_maps_from_elsewhere(driver):
    window, maps = driver.window, Path(__file__).parents[2] / "files" / "importing" / "maps"

    def rows():
        return window.screens.top.bench.drawing.rows()

    # Dropped on the main menu, a drawing is neither played nor taken for a random arena.
    window.go(Dropped([str(maps / "walled.txt")]))
    yield from driver.visit("open_this_map")
    driver.push("accept")
    assert rows() == tuple((maps / "walled.txt").read_text().split())
    assert (
        window.screens.top.bench.document.is_changed and not window.screens.top.bench.document.path
    )

    window.set_clipboard_text((maps / "letter-starts.txt").read_text())
    driver.push("menu")
    driver.push("paste")
    yield from driver.visit("paste_this_map")
    window.screens.top.focus = [button.id for button in window.screens.top.buttons()].index(
        "sign_x"
    )
    pad(driver, "left")
    driver.push("accept")
    assert rows()[2] == "#S#...#x#"

    driver.push("menu")
    driver.push("share")
    shared = rows()
    pad(driver, "action")
    assert rows() != shared
    driver.push("menu")
    driver.push("paste")
    driver.push("edit")
    yield from driver.visit("save_this_map")
    driver.push("discard_changes")
    assert rows() == shared

    window.go(Dropped([str(maps / "gone.tmx")]))
    yield from driver.visit("cannot_open_this")

    window.remember(name="Host")
    window.go(Menu.PARTY)
    yield from driver.until("party")
    window.go(Dropped([str(maps / "titled.xsb")]))
    driver.push("accept")
    assert window.screens.top.lobby.session is window.screens.runner.session and "xS" in rows()[2]


def with_a_guest(driver):
    window = driver.window
    window.remember(name="Host")
    driver.push("party")
    yield from driver.until("party")
    host = window.screens.runner.session
    host.open(ServerSocket(0))
    guest = GuestSession(host.hosting.places[0], JoinRequest("Guest"), int)

    def wait_until(done):
        deadline = time.perf_counter() + 20
        while not done():
            assert time.perf_counter() < deadline
            guest.advance(1 / 60)
            yield

    try:
        yield from wait_until(lambda: len(host.party.members) == 2)
        yield from driver.visit("party", 0.7)
        driver.push("draw")
        yield from driver.visit("start_a_map")
        driver.push("empty")
        pad(driver, "action")
        rows = window.screens.top.bench.drawing.rows()
        driver.push("try_it")
        yield from wait_until(lambda: window.screens.runner.session.series.match.tick > 20)
        pad(driver, "back")
        tick = window.screens.runner.session.series.match.tick
        yield from driver.visit("paused", 0.3)
        assert window.screens.runner.session.series.match.tick == tick
        driver.push("leave")
        pad(driver, "back")
        yield from driver.visit("play_this_map")
        driver.push("only_use")
        yield from wait_until(lambda: guest.series.rules.arena.map == rows)
        assert not guest.ending
        assert window.screens.runner.session is host
        yield from driver.visit("party")
        driver.push("draw")
        yield from driver.visit("unsaved_work")
    finally:
        guest.close()


def _until(driver, condition):
    for _ in range(600):
        if condition():
            return
        yield from driver.pause(0.05)
    raise TimeoutError(driver.window.screens.top.id)


def with_music(driver):
    """The party plays Paint, which has no tune of its own, and the map is for Arrows."""
    window, tunes = driver.window, []
    window.remember(name="Host")
    driver.push("party")
    driver.push("preset")
    driver.push("game")
    yield from _until(driver, lambda: "paint" in [one.id for one in window.screens.top.buttons()])
    driver.push("paint")
    party = window.screens.runner.session
    yield from _until(driver, lambda: party.series.rules.mode == "paint")
    driver.push("draw")
    driver.push("game")
    driver.push("empty")
    for button_id, screen_id in (("try_it", "arrows"), ("", "paused"), ("leave", "editor")):
        driver.push(button_id) if button_id else driver.tap("back")
        yield from driver.visit(screen_id)
        tunes.append(window.mixer._tune)
    assert tunes == ["music_arrows", "music_arrows", "music"]
    assert window.screens.sessions() == [party]


if __name__ == "__main__":
    drive(globals()[sys.argv[1]], print)
