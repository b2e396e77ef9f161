import struct
import wave
import zlib
from itertools import pairwise

import pytest

import sound
from assets.sound_synth import RATE, hertz, loudness, tone

FULL = 2**15
TUNES = ("music", "music_arrows")


def read(folder):
    sounds = {}
    for path in folder.glob("*.wav"):
        with wave.open(str(path)) as file:
            assert file.getparams()[:3] == (1, 2, RATE)
            count = file.getnframes()
            sounds[path.stem] = struct.unpack(f"{count}h", file.readframes(count))
    return sounds


@pytest.fixture(scope="module")
def files():
    return read(sound.FOLDER)


def test_the_files_are_what_the_script_makes(files, tmp_path):
    (tmp_path / "gone.wav").touch()
    sound.export(tmp_path)
    made = read(tmp_path)
    assert made.keys() == files.keys()
    for name, samples in made.items():
        # Sines differ in their last digit between systems, which can tip a rounding.
        worst = max(abs(new - old) for new, old in zip(samples, files[name], strict=True))
        assert worst <= sound.GRAIN, f"{name} is stale: run python3 build/dev.py sound"


def test_the_loudest_effect_does_not_clip_over_the_music(files):
    peaks = {name: max(map(abs, samples)) for name, samples in files.items()}
    assert max(peaks.pop(name) for name in TUNES) + max(peaks.values()) < FULL


def test_effects_begin_and_end_in_silence(files):
    ends = {name: (samples[0], samples[-1]) for name, samples in files.items() if name not in TUNES}
    assert set(ends.values()) == {(0, 0)}


@pytest.mark.parametrize("name", TUNES)
def test_the_music_is_long_and_has_no_seam(files, name):
    music = files[name]
    assert len(music) > 30 * RATE
    joint = music[-5:] + music[:5]
    assert max(abs(late - early) for early, late in pairwise(joint)) < FULL / 400


def test_frequent_sounds_are_far_quieter_than_a_hit(files):
    for name in ("step", "paint", "move", "bump"):
        assert loudness(files[name]) < loudness(files["hit"]) - 9


def test_all_of_it_packs_small():
    assert sum(len(zlib.compress(path.read_bytes())) for path in sound.FOLDER.iterdir()) < 1.9e6


@pytest.mark.parametrize(("note", "pitch"), [("A4", 440), ("C5", 523), ("E2", 82)])
def test_notes_are_in_tune(note, pitch):
    rises = sum(early < 0 <= late for early, late in pairwise(tone(hertz(note), 1)))
    assert rises == pytest.approx(pitch, abs=1)
