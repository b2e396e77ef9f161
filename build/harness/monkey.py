"""Leaves the real window under random keys, clicks and resizes, and fails if it breaks.

`python3 build/dev.py monkey [SECONDS] [SEED]`
"""

import random
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

from desk import Desk, virtual_screen

_KEYS = [
    *("Up", "Down", "Left", "Right", "Return", "space") * 4,
    *"wasdfgklxr1",
    *("Escape", "BackSpace", "Tab", "Shift_L", "Caps_Lock", "minus"),
]
_ENTRIES = [
    *(["Down"] * rows for rows in range(5)),
    *(["Right", *["Down"] * rows] for rows in range(5)),
    ["Up", "Up", "Right"],
    ["Up", "Right"],
    ["Escape", "Left", "Left", "Left"],
]
_VISIT_SECONDS = 45
_SIZES = (640, 480), (800, 600), (1280, 720), (1100, 500), (700, 1000), (1600, 900)
_SHORT_ROUNDS = {
    "arrows": "bots: {level: easy, online_count: 2}\n"
    "round: {time_limit_seconds: 12, result_seconds: 2}",
    "paint": "players: {step_seconds: 0.3}\nround: {time_limit_seconds: 8}",
}


def _random_input(game: Desk, chance: random.Random, down: set[str]) -> None:
    roll = chance.random()
    if roll < 0.7:
        game.xdotool("key", "--delay", "25", *chance.choices(_KEYS, k=chance.randint(1, 4)))
    elif roll < 0.8:
        key = chance.choice([key for key in _KEYS if key != "Escape"])
        game.xdotool("keyup" if key in down else "keydown", key)
        down ^= {key}
    elif roll < 0.985:
        place = str(chance.randrange(1280)), str(chance.randrange(720))
        game.xdotool("mousemove", *place, "click", str(chance.choice([1, 1, 1, 1, 3, 4, 5])))
    else:
        game.xdotool("windowsize", game.window, *map(str, chance.choice(_SIZES)))
    time.sleep(0.03)


def main(seconds: float = 600, seed: float = 1) -> int:
    chance, end = random.Random(seed), time.perf_counter() + seconds
    seen: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as home, virtual_screen() as display:
        Path(home, "config").mkdir()
        for mode, text in _SHORT_ROUNDS.items():
            Path(home, "config", f"{mode}.yaml").write_text(text)
        # Each visit starts down another entry of the menu, or some would hardly be reached.
        entries = cycle(chance.sample(_ENTRIES, len(_ENTRIES)))
        while time.perf_counter() < end:
            # With no PATH, it can start no text editor.
            with Desk(display, variables={"GRIDBRAWL_HOME": home, "PATH": ""}) as game:
                game.focus()
                game.wait_for("Main menu")
                game.press(*next(entries), "Return")
                down: set[str] = set()
                visit_ends = min(end, time.perf_counter() + _VISIT_SECONDS)
                while time.perf_counter() < visit_ends and (screen := game.screen()):
                    seen[screen] += 1
                    _random_input(game, chance, down)
                game.xdotool("keyup", "Escape", *down)
                output, status = game.output(), game.process.poll()
            # It may have gone full screen, which would only slow the next visit.
            Path(home, "settings.yaml").unlink(missing_ok=True)
            if output or status:
                log = Path(home, "gridbrawl.log")
                print(
                    f"Status {status}.", output, log.read_text() if log.exists() else "", sep="\n"
                )
                return 1
    print(f"No fault in {seconds:g} s. Inputs by screen: {dict(seen.most_common())}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
