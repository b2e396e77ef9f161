import random
from io import BytesIO

from PIL import Image, ImageSequence

from game.files.replays.clips import GifEncoder, save_clip


def encoded(pictures, max_bytes=10**6):
    encoder = GifEncoder(len(pictures), 50, max_bytes)
    for picture in pictures:
        encoder.add(picture)
    return encoder.finish()


def frames_of(gif):
    frames = ImageSequence.Iterator(Image.open(BytesIO(gif)))
    return [(frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in frames]


def square_at(x):
    picture = Image.new("RGB", (40, 30), (20, 160, 60))
    picture.paste((255, 0, 0), (x, 5, x + 4, 9))
    return picture


def test_the_frames_come_back_as_given_and_a_repeated_one_lasts_longer():
    gif = encoded([square_at(x) for x in (0, 10, 10, 30)])
    expected = [(square_at(x).tobytes(), time) for x, time in ((0, 50), (10, 100), (30, 50))]
    assert frames_of(gif) == expected
    assert Image.open(BytesIO(gif)).info["loop"] == 0


def test_noise_stays_within_the_size_and_keeps_its_length():
    dice = random.Random(1)
    noise = [Image.frombytes("RGB", (40, 30), dice.randbytes(3600)) for _ in range(40)]
    gif = encoded(noise, 30_000)
    assert 25_000 < len(gif) <= 30_000 < len(encoded(noise))
    assert sum(duration for _, duration in frames_of(gif)) == 40 * 50


def test_a_clip_never_replaces_another(home):
    paths = [save_clip(bytes([number]), "paint") for number in range(3)]
    assert [path.read_bytes() for path in paths] == [b"\0", b"\1", b"\2"]
    assert set((home / "clips").iterdir()) == set(paths)
