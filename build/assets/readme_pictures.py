"""Makes the README's pictures by playing the real game in a window."""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from desk import FROM_SOURCE, Desk, virtual_screen
from project import ROOT

FOLDER = ROOT / "docs" / "pictures"
_GIF_SIZE = 768, 432
_GIF_FRAME_SECONDS = 0.08
_PORT = "47899"
_ARROWS_RULES = "bots: {count: 3, level: easy}\nround: {respawn: always}"
_ARROWS_MOVES = ("Right", "space", "Up", "Right", "space", "Down", "Left", "space", "Left", "Up")


def save(picture: Image.Image, name: str) -> None:
    picture.quantize(256, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png", optimize=True)


def arrows(display: str) -> None:
    with Desk(display, "play", "arrows", "--seed", "7") as game:
        game.focus()
        game.wait_for("Arrows")
        frames = []
        for number in range(80):
            due = time.perf_counter() + _GIF_FRAME_SECONDS
            if not number % 3:
                game.xdotool("key", _ARROWS_MOVES[number // 3 % len(_ARROWS_MOVES)])
            frames.append(game.picture())
            time.sleep(max(0, due - time.perf_counter()))
    small = [frame.resize(_GIF_SIZE, Image.Resampling.LANCZOS) for frame in frames]
    palette = small[len(small) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    first.save(
        FOLDER / "arrows.gif",
        save_all=True,
        append_images=rest,
        duration=_GIF_FRAME_SECONDS * 1000,
        loop=0,
    )


def characters(display: str) -> None:
    with Desk(display, "play", "paint") as game:
        game.focus()
        game.wait_for("Pick characters")
        game.press("f", "d", "Left", "k")
        time.sleep(0.5)
        save(game.picture(), "characters")


def paint(display: str) -> None:
    """The window watches two bots, half a minute into their match."""
    with ExitStack() as running:

        def start(*arguments: str) -> None:
            process = subprocess.Popen(
                [*FROM_SOURCE, *arguments], cwd=ROOT, stderr=subprocess.DEVNULL
            )
            running.enter_context(process)
            running.callback(process.terminate)

        start("server", "paint", "--port", _PORT, "--seed", "4")
        time.sleep(1)
        for name in ("Amber", "Indigo"):
            start("join", f"localhost:{_PORT}", "--bot", "hard", "--name", name)
        game = running.enter_context(Desk(display, "join", f"localhost:{_PORT}", "--spectate"))
        game.wait_for("Paint")
        time.sleep(33)
        save(game.picture(), "paint")


def main() -> None:
    with tempfile.TemporaryDirectory() as home, virtual_screen() as display:
        os.environ.update(GRIDBRAWL_HOME=home, GRIDBRAWL_LOOPBACK="1")
        Path(home, "settings.yaml").write_text("coached: [arrows, paint]\nmusic_volume: 0")
        Path(home, "config").mkdir()
        Path(home, "config", "arrows.yaml").write_text(_ARROWS_RULES)
        for scene in (arrows, characters, paint):
            scene(display)
    print(f"Wrote the pictures in {FOLDER}")


if __name__ == "__main__":
    main()
