"""Eight pages in Chromium, against the real window. Only their touches can end a round."""

import re
import time
from itertools import cycle

from game.files.replays.replay import read_replay
from game.files.replays.store import replays
from game.sim.frame import SECOND
from game.sim.grid import DOWN, LEFT, RIGHT, UP
from harness.phone_browser import LARGE, SMALL, TIMEOUT_SECONDS, new_phone, sideways

ARROWS = """
arena: {width: 7, height: 5, obstacle_percent: 0}
players: {lives: 1, step_seconds: 0.05, shot_cooldown_seconds: 0.1}
round: {kill_limit: 1, result_seconds: 1, countdown_seconds: 0.1}
"""
PAINT = """
arena: {width: 15, height: 15, obstacle_percent: 0, trap_percent: 0}
players: {step_seconds: 0.2, respawn_seconds: 600, edge_wait_seconds: 0}
round: {time_limit_seconds: 600}
teams: {size: 2}
"""
NAMES = ("Ann", "Bo", "Cy", "Di", "<b>Ed</b>", "Flo", "Gus", "Zoë")
SLIDES = {UP: (0, -30), LEFT: (-30, 0), DOWN: (0, 30), RIGHT: (30, 0)}
WAYS = dict(zip(NAMES, cycle(SLIDES)))
"""The direction in which each phone slides first."""


def until(condition):
    deadline = time.perf_counter() + TIMEOUT_SECONDS
    while not (found := condition()):
        assert time.perf_counter() < deadline
        time.sleep(0.05)
    return found


def steer(phone, way):
    """The finger stays down."""
    phone.touch((80, 200))
    phone.slide(*SLIDES[way])


def identity(phone):
    script = "(it) => [it.textContent, getComputedStyle(it.parentNode).backgroundColor]"
    return phone.wait_for("#who").evaluate(script)


def wait_for_round(number):
    """A replay is begun when the countdown ends."""
    until(lambda: len(replays()) == number)


def wait_for_a_tick(game):
    """So that a slow game does not put the touches before and after it into one input."""
    for _ in range(2):
        time.sleep(0.1)
        with game.until_handled():
            game.press("F9")


def finished_round():
    """Each player's inputs by name, without the idle ticks. None until the round has a result."""
    replay = read_replay(replays()[0])
    frames = [frame for segment in replay.segments for frame in segment.frames]
    series = replay.start
    for frame in frames:
        series.step(frame)
    return series.match.result and {
        one.name: [frame.inputs[seat] for frame in frames if frame.inputs[seat]]
        for seat, one in series.seated()
    }


def play_arrows(game, phones):
    phones["Ann"].choose("start")
    wait_for_round(1)
    for name, phone in phones.items():
        phone.wait_for("#pad")
        steer(phone, WAYS[name])
        phone.lift()

    before = [identity(phone) for phone in phones.values()]
    assert tuple(name for name, _ in before) == NAMES
    assert len({colour for _, colour in before}) == len(NAMES)
    wait_for_a_tick(game)
    phones["Cy"].page.reload()
    phones["Cy"].tap("#second")
    assert identity(phones["Cy"]) == before[2]

    # Ann wanders and shoots until she hits someone.
    ann, ways = phones["Ann"], cycle((UP, LEFT, DOWN, DOWN, RIGHT, RIGHT, UP, UP, UP, LEFT, DOWN))
    ann.touch("#action", finger=1)

    def has_hit():
        steer(ann, next(ways))
        ann.lift()
        return game.screen() != "arrows"

    until(has_hit)
    ann.lift(1)
    played = until(finished_round)
    assert {name: inputs[0] for name, inputs in played.items()} == WAYS
    assert [name for name in NAMES if SECOND in played[name]] == ["Cy"]


def play_paint(game, phones):
    """It has four seats, so the other four wait."""
    game.wait_for("party")
    for phone in phones.values():
        phone.wait_for("#choices:not(.locked) [data-choice=ready]")
    game.push("preset", "game")
    game.press("Right")
    game.push("paint", "start")
    players = {}
    for name, phone in phones.items():
        phone.page.locator("[data-choice=ready]").wait_for(state="detached")
        if phone.page.is_visible("[data-choice=undo]"):
            players[name] = phone
    for phone, kind in zip(players.values(), ("knight", "archer", "bomber", "runner"), strict=True):
        phone.choose(f"pick:{kind}")
    for phone in players.values():
        phone.tap("#action")

    wait_for_round(2)
    for name, phone in players.items():
        phone.wait_for("#pad")
        steer(phone, WAYS[name])
        phone.lift()
    # They walk off the edge.
    for name, phone in players.items():
        steer(phone, WAYS[name])
    played = {name: set(inputs) for name, inputs in until(finished_round).items()}
    assert played == {name: {WAYS[name]} for name in players}


def test_eight_phones_play_each_game_and_one_comes_back(open_game, write_rules, browser):
    write_rules("arrows", ARROWS)
    write_rules("paint", PAINT)
    game = open_game("party", "--phones", at="party")
    url = until(lambda: re.search(r"Phones: (\S+)", game.output()))[1]
    phones = {}
    for name, size in zip(NAMES, cycle((SMALL, sideways(SMALL), LARGE, sideways(LARGE)))):
        phones[name] = phone = new_phone(browser, size)
        phone.page.goto(url)
        phone.join(name)
        phone.wait_for("#choices")
    for phone in phones.values():
        phone.choose("ready")

    play_arrows(game, phones)
    play_paint(game, phones)
    assert [error for phone in phones.values() for error in phone.errors] == []
