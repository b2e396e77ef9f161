"""The music: sixteen swung bars in C major, a verse and a chorus that leads back to it."""

import re
from collections.abc import Iterator
from functools import cache

from assets.sound_synth import (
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

Stroke = tuple[int, float, Samples]
"""The half beat of its bar on which something is played, its gain and its samples."""


@cache
def _note(name: str, halves: int, timbre: Timbre, fade: float) -> Samples:
    return eased(tone(hertz(name), halves * BEAT / 2, timbre, fade=fade), 0.008, 0.06)


def _melody(line: str) -> Iterator[Stroke]:
    for found in re.finditer(r"(\w\d)((?: -)*)", line):
        half, held = line.count(" ", 0, found.start()), found[2].count("-")
        samples = _note(found[1], held + 2, WOOD, 3.5)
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


def _drums(*, full: bool) -> list[Stroke]:
    kick = tone(130, 0.14, PURE, bend=0.4)
    brush, shaker = noise(1700, 0.11, fade=5), noise(3400, 0.04)
    return [
        *((half, 0.45, kick) for half in (0, 4)),
        *((half, 0.2 if full else 0.13, brush) for half in (2, 6)),
        *((half, 0.07, shaker) for half in range(1, 8, 1 if full else 2)),
    ]


def _seconds(half: int) -> float:
    return (half // 2 + half % 2 * SWING) * BEAT


def music() -> Samples:
    """One turn of the loop. What rings on past its end is heard at its start."""
    parts, bars = [], 0
    for section, full in ((VERSE, False), (CHORUS, True)):
        drums = _drums(full=full)
        for chord, line in section:
            for half, gain, samples in (*_melody(line), *_backing(chord, full=full), *drums):
                parts.append((_seconds(8 * bars + half), gain, samples))
            bars += 1
    whole, end = mix(*parts), round(_seconds(8 * bars) * RATE)
    return mix((0, 1, whole[:end]), (0, 1, whole[end:]))
