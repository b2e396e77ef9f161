"""The music: loops of sixteen bars, each a verse and a chorus that leads back to it.

The menus and Paint have a swung tune in C major, and Arrows a gallop in D minor.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from assets.sound_synth import (
    HOLLOW,
    PURE,
    RATE,
    ROUND,
    WOOD,
    Samples,
    Timbre,
    eased,
    hertz,
    mix,
    noise,
    tone,
)

LOUDNESS = -21
BEAT = 60 / 112
SWING = 0.58
"""The share of a beat that its first half takes."""

# A bass note, its fifth, and the notes of the chord above them.
CHORDS = {
    "C": "C3 G2 G3 C4 E4",
    "Am": "A2 E3 G3 C4 E4",
    "F": "F2 C3 A3 C4 E4",
    "G": "G2 D3 G3 B3 D4",
    "Em": "E2 B2 G3 B3 D4",
    "Dm": "D3 A2 A3 C4 F4",
}

# A bar is a chord and eight half beats of melody. "-" holds a note and "." is a rest.
VERSE = (
    ("C", "E5 - G5 E5 - D5 C5 -"),
    ("Am", "A4 - C5 E5 - - . ."),
    ("F", "F5 - E5 C5 - A4 C5 -"),
    ("G", "D5 - - - . . G4 A4"),
    ("C", "E5 - G5 E5 - D5 C5 -"),
    ("Am", "A4 - C5 E5 - - G5 -"),
    ("Dm", "F5 - E5 D5 - A4 B4 D5"),
    ("C", "C5 - - - . . . ."),
)
CHORUS = (
    ("F", "A5 - - G5 A5 - C5 -"),
    ("G", "G5 - - D5 - - . ."),
    ("Em", "G5 - - E5 G5 - B4 -"),
    ("Am", "E5 - - C5 - - . ."),
    ("Dm", "D5 - E5 F5 - - A5 -"),
    ("Em", "G5 - - E5 - - D5 -"),
    ("F", "C5 - A4 C5 - E5 - -"),
    ("G", "D5 - - - . . . ."),
)

GALLOP_BEAT = 60 / 126
GALLOP_VERSE = (
    ("Dm", "D5 . D5 F5 A5 - F5 D5"),
    ("C", "E5 . E5 G5 E5 - C5 ."),
    ("Dm", "D5 . D5 F5 A5 - G5 F5"),
    ("Am", "E5 - A4 - - . . ."),
    ("Dm", "D5 . D5 F5 A5 - F5 D5"),
    ("G", "B4 . D5 G5 B5 - A5 G5"),
    ("Am", "A5 - E5 . G5 F5 E5 C5"),
    ("Dm", "D5 - - - . . D5 E5"),
)
GALLOP_CHORUS = (
    ("F", "F5 - - A5 C6 - A5 F5"),
    ("C", "G5 - - E5 C5 - E5 G5"),
    ("G", "B5 - - G5 D5 - G5 B5"),
    ("Dm", "A5 - - - . F5 G5 A5"),
    ("F", "C6 - - A5 F5 - A5 C6"),
    ("G", "D6 - - B5 G5 - A5 B5"),
    ("Am", "C6 - A5 - G5 - E5 -"),
    ("Am", "A5 - - - . A4 C5 E5"),
)

Bars = Sequence[tuple[str, str]]
Stroke = tuple[float, float, Samples]
"""The half beat of its bar on which something is played, its gain and its samples."""


@cache
def _note(name: str, halves: int, timbre: Timbre, fade: float, beat: float = BEAT) -> Samples:
    return eased(tone(hertz(name), halves * beat / 2, timbre, fade=fade), 0.008, 0.06)


def _notes(line: str) -> Iterator[tuple[int, str, int]]:
    """Each note's half beat, its name, and for how many more it is held."""
    for found in re.finditer(r"(\w\d)((?: -)*)", line):
        yield line.count(" ", 0, found.start()), found[1], found[2].count("-")


def _melody(line: str) -> Iterator[Stroke]:
    for half, name, held in _notes(line):
        samples = _note(name, held + 2, WOOD, 3.5)
        yield half, 0.5, samples
        yield half + 2, 0.08, samples  # an echo


def _backing(chord: str, *, full: bool) -> Iterator[Stroke]:
    root, fifth, *notes = CHORDS[chord].split()
    for half, name, halves in ((0, root, 3), (3, root, 1), (4, fifth, 2), (6, root, 2)):
        yield half, 0.42, _note(name, halves, ROUND, 1.6)
    for name in notes:
        for half in (2, 5):
            yield half, 0.14, _note(name, 2, ROUND, 3)
        if full:
            yield 0, 0.06, eased(_note(name, 9, PURE, 0.6), 0.25, 0.4)


@cache
def _drums(*, full: bool) -> list[Stroke]:
    kick = tone(130, 0.14, PURE, bend=0.4)
    brush, shaker = noise(1700, 0.11, fade=5), noise(3400, 0.04)
    return [
        *((half, 0.45, kick) for half in (0, 4)),
        *((half, 0.2 if full else 0.13, brush) for half in (2, 6)),
        *((half, 0.07, shaker) for half in range(1, 8, 1 if full else 2)),
    ]


def _swung_bar(chord: str, line: str, full: bool) -> list[Stroke]:
    return [*_melody(line), *_backing(chord, full=full), *_drums(full=full)]


@cache
def _gallop_drums(*, full: bool) -> list[Stroke]:
    kick, tom = tone(140, 0.12, PURE, bend=0.4), tone(210, 0.1, PURE, bend=0.7)
    snare, tick = noise(1900, 0.08, fade=5), noise(3400, 0.025)
    return [
        *((half, 0.5, kick) for half in ((0, 3, 4) if full else (0, 4))),
        *((half, 0.24 if full else 0.15, snare) for half in (2, 6)),
        *((half, 0.07, tick) for half in (1, 1.5, 5, 5.5)),
        *((half, 0.22, tom) for half in (7, 7.5)),
    ]


def _gallop_bar(chord: str, line: str, full: bool) -> list[Stroke]:
    root, fifth, *notes = CHORDS[chord].split()
    strokes = [*_gallop_drums(full=full)]
    for half, name, held in _notes(line):
        strokes.append((half, 0.36, _note(name, held + 1, HOLLOW, 2.2, GALLOP_BEAT)))
    for half, name in enumerate((root, root, fifth, root) * 2):
        strokes.append((half, 0.3 if half % 2 else 0.42, _note(name, 1, ROUND, 3.5, GALLOP_BEAT)))
    for half in (0, 3, 6) if full else (0,):
        strokes += [(half, 0.12, _note(name, 2, ROUND, 4, GALLOP_BEAT)) for name in notes]
    return strokes


def _loop(
    verse: Bars,
    chorus: Bars,
    bar: Callable[[str, str, bool], list[Stroke]],
    beat: float,
    swing: float,
) -> Samples:
    """One turn of a loop. What rings on past its end is heard at its start."""

    def seconds(half: float) -> float:
        return (half // 2 + half % 2 * swing) * beat

    bars = [*verse, *chorus]
    whole = mix(
        *(
            (seconds(8 * number + half), gain, samples)
            for number, (chord, line) in enumerate(bars)
            for half, gain, samples in bar(chord, line, number >= len(verse))
        )
    )
    end = round(seconds(8 * len(bars)) * RATE)
    return mix((0, 1, whole[:end]), (0, 1, whole[end:]))


def music() -> Samples:
    return _loop(VERSE, CHORUS, _swung_bar, BEAT, SWING)


def tunes() -> dict[str, Samples]:
    gallop = _loop(GALLOP_VERSE, GALLOP_CHORUS, _gallop_bar, GALLOP_BEAT, 0.5)
    return {"music": music(), "music_arrows": gallop}
