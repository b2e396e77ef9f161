"""What the sound patches take for granted about pyglet."""

import inspect
from pathlib import Path

from pyglet.media import drivers
from pyglet.media.drivers.base import AbstractAudioPlayer

from game.ui.patches.sound import driver_name, use_driver


def test_pyglet_plays_through_the_driver_that_is_put_in_place(monkeypatch):
    monkeypatch.setattr(drivers, "_audio_driver", None)
    use_driver("silent")
    assert driver_name() == "silent"
    assert drivers.get_audio_driver() is not None


def test_pyglet_still_never_asks_openal_whether_its_device_is_gone():
    sources = list((Path(drivers.__file__).parent / "openal").glob("*.py"))
    assert sources
    assert not any("ALC_CONNECTED" in path.read_text("utf-8") for path in sources)


def test_pyglet_still_resynchronises_by_the_limits_that_are_raised():
    source = inspect.getsource(AbstractAudioPlayer)
    assert "self.audio_desync_time_minor" in source
    assert "self.audio_desync_time_critical" in source
