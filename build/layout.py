"""Takes the doctor's tour in a language and at a size, and reports misplaced or English text.

python build/layout.py --window 800x600 --text 150 --language de --pictures FOLDER [PART ...]
"""

import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from desk import virtual_screen

if TYPE_CHECKING:
    from game.ui.doctor.driver import Driver, Script
    from game.ui.screens.screen import Screen


def checked_tour(driver: "Driver", options: Namespace, faults: list[str]) -> "Script":
    """Prints a line for each screen, and adds to `faults`."""
    from game.ui.doctor.tour import tour
    from game.ui.draw.contrast import AAA
    from game.ui.language import current_language, use
    from harness.languages import MADE_UP, Lacking, catalogue, unaccented
    from harness.layout import read_screen

    lacking = Lacking()

    def inspect(screen: "Screen") -> None:
        reading, scale = read_screen(screen), screen.canvas.scale
        found = list(reading.faults)
        found += [f"{text!r} is not in the catalogue" for text in sorted(lacking.texts)]
        lacking.texts.clear()
        if options.language == MADE_UP:
            english = unaccented([one.text for one in reading.lines], driver.written)
            found += [f"{text!r} is not translated" for text in english]
        if options.high_contrast and reading.least_contrast < AAA:
            found.append(f"has text with a contrast of {reading.least_contrast:.1f}")
        faults.extend(f"{screen.id}: {fault}" for fault in found)
        small = [one for one in reading.lines if one.usual <= round(16 * scale)] or reading.lines
        print(
            f"{len(driver.drawn) + 1:02} {screen.id}: small text at "
            f"{mean(one.size / one.usual for one in small):.0%}, "
            f"least {min(one.size for one in small)} px, contrast {reading.least_contrast:.1f}",
            *found,
            sep="\n     ",
            flush=True,
        )

    window, driver.inspect, driver.hurries = driver.window, inspect, True
    size = tuple(map(int, options.window.split("x")))
    window.set_size(*size)
    window.remember(
        text_size=options.text, high_contrast=options.high_contrast, palette=options.palette
    )
    use(catalogue(options.language, lacking), current_language())
    while window.ui_canvas.pixels != window.get_framebuffer_size() or window.get_size() != size:
        yield
    yield from tour(driver, options.parts)


def parser() -> ArgumentParser:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="of the tour, such as menus, lobby or cup")
    parser.add_argument("--window", default="800x600")
    parser.add_argument("--text", type=int, default=150)
    parser.add_argument("--language", default="en", help="a catalogue's code, or made-up")
    parser.add_argument("--high-contrast", action="store_true")
    parser.add_argument("--palette", default="standard", choices=("standard", "colour_blind"))
    parser.add_argument("--pictures", type=Path)
    return parser


def main() -> int:
    options = parser().parse_args()
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as display, TemporaryDirectory() as home:
        os.environ.update(DISPLAY=display, GRIDBRAWL_HOME=home, GRIDBRAWL_LOOPBACK="1")
        os.environ["GRIDBRAWL_LANGUAGE"] = options.language.replace("made-up", "en")
        from game.cli.window import prepare_pyglet

        prepare_pyglet()
        from game.ui.doctor.driver import drive

        faults: list[str] = []
        drive(lambda driver: checked_tour(driver, options, faults), len, options.pictures)
    print(f"{len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
