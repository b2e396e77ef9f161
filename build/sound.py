"""Synthesise the effects and the music in resources/sound.

Run `python3 build/dev.py sound` after changing assets/sound_effects.py or assets/sound_music.py.
"""

import math
import struct
import wave
from pathlib import Path

from assets import sound_music
from assets.sound_effects import effects
from assets.sound_synth import RATE, Samples, loudness
from project import ROOT

FOLDER = ROOT / "resources" / "sound"
GRAIN = 16
"""Samples are multiples of this. That leaves 12 bits, whose noise is 74 dB below full scale,
and lets the executable compress the files by a third."""


def levelled(samples: Samples, decibels: int) -> list[int]:
    """As 16-bit samples of this loudness."""
    gain = 2**15 / GRAIN * math.pow(10, (decibels - loudness(samples)) / 20)
    return [GRAIN * round(sample * gain) for sample in samples]


def sounds() -> dict[str, list[int]]:
    recipes = effects() | {
        name: (sound_music.LOUDNESS, samples) for name, samples in sound_music.tunes().items()
    }
    return {name: levelled(samples, decibels) for name, (decibels, samples) in recipes.items()}


def export(folder: Path) -> None:
    """Write every sound, and remove the files that are no longer one."""
    made = sounds()
    folder.mkdir(exist_ok=True)
    for name, samples in made.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(struct.pack(f"{len(samples)}h", *samples))
    for path in folder.glob("*.wav"):
        if path.stem not in made:
            path.unlink()


if __name__ == "__main__":
    export(FOLDER)
