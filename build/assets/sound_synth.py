"""The parts that every sound is made of: tones, noise, and ways to mix and measure them."""

import math
import random
from itertools import accumulate
from operator import add

RATE = 22050

Samples = list[float]
Timbre = tuple[tuple[float, float], ...]
"""Overtones, each as a multiple of the pitch and a strength."""

PURE: Timbre = ((1, 1),)
ROUND: Timbre = ((1, 1), (2, 0.35), (3, 0.12))
HOLLOW: Timbre = ((1, 1), (3, 0.28), (5, 0.08))
WOOD: Timbre = ((1, 1), (2, 0.15), (4, 0.22))
METAL: Timbre = ((1, 1), (1.51, 0.5), (2.76, 0.3))

_SEMITONES = "C D EF G A B"


def hertz(note: str) -> float:
    """The pitch of a note such as "A4"."""
    return 440 * math.pow(2, (_SEMITONES.index(note[0]) - 9) / 12 + int(note[1]) - 4)


def tone(
    pitch: float, seconds: float, timbre: Timbre = ROUND, *, bend: float = 1, fade: float = 4
) -> Samples:
    """A struck note, which slides to `bend` times its pitch. Its overtones die first."""
    count = round(seconds * RATE)
    turn = math.tau * pitch / RATE
    phases = list(accumulate(turn * bend ** (i / count) for i in range(count)))
    samples = [0.0] * count
    for multiple, strength in timbre:
        decay = -fade * math.sqrt(multiple) / count
        samples = [
            sample + strength * math.exp(decay * i) * math.sin(multiple * phase)
            for i, (sample, phase) in enumerate(zip(samples, phases, strict=True))
        ]
    return eased(samples)


def noise(pitch: float, seconds: float, *, bend: float = 1, fade: float = 4) -> Samples:
    """A band of noise around a pitch: a breath, a splash or a rumble."""
    count = round(seconds * RATE)
    dice = random.Random(count)
    low = band = soft = 0.0
    samples = []
    for i in range(count):
        opening = 2 * math.sin(math.pi * pitch * bend ** (i / count) / RATE)
        low += opening * band
        band += opening * (2 * dice.random() - 1 - low - 0.7 * band)
        soft += opening * (band - soft)
        samples.append(soft * math.exp(-fade * i / count))
    return eased(louder(samples, 1 / max(map(abs, samples))))


def eased(samples: Samples, attack: float = 0.004, release: float = 0.02) -> Samples:
    """The same, rising from silence and returning to it, so that neither end clicks."""
    samples = samples.copy()
    for seconds, first, way in ((attack, 0, 1), (release, -1, -1)):
        count = min(round(seconds * RATE), len(samples) // 2)
        for i in range(count):
            samples[first + way * i] *= math.sin(math.pi / 2 * i / count) ** 2
    return samples


def louder(samples: Samples, gain: float) -> Samples:
    return [sample * gain for sample in samples]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Parts together, each as its start in seconds, its gain and its samples."""
    whole: Samples = []
    for seconds, gain, samples in parts:
        start = round(seconds * RATE)
        end = start + len(samples)
        whole += [0.0] * (end - len(whole))
        whole[start:end] = map(add, whole[start:end], louder(samples, gain))
    return whole


def tune(notes: str, apart: float, ring: float, timbre: Timbre = ROUND) -> Samples:
    """Notes in a row. "C4+E4" is a chord."""
    return mix(
        *(
            (i * apart, 1 / math.sqrt(chord.count("+") + 1), tone(hertz(note), ring, timbre))
            for i, chord in enumerate(notes.split())
            for note in chord.split("+")
        )
    )


def loudness(samples: Samples) -> float:
    """Decibels below full scale in the loudest tenth of a second, about as long as an ear sums."""
    span = RATE // 10
    energy = [0.0] * span + list(accumulate(sample * sample for sample in samples))
    most = max(late - early for early, late in zip(energy, energy[span:], strict=False))
    return 10 * math.log10(most / span)
