"""Chinese is set in one named font, whichever fonts this machine has."""

from types import SimpleNamespace

import pytest

from game.ui.draw import fonts, system_fonts
from game.ui.draw.fonts import Face
from game.ui.draw.system_fonts import SystemFace, chinese_face

YAHEI = SystemFace("Microsoft YaHei", "bold")


@pytest.fixture
def system(monkeypatch):
    """Pretends to be a system with these fonts, whose signs are as wide as their size."""

    def forget():
        for module in fonts, system_fonts:
            for cached in vars(module).values():
                getattr(cached, "cache_clear", bool)()

    def pretend(platform, *families):
        forget()
        monkeypatch.setattr(system_fonts, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(system_fonts, "_FINDS_ITS_OWN", True)
        monkeypatch.setattr(system_fonts, "_loads", bool)
        monkeypatch.setattr("pyglet.font.have_font", families.__contains__)
        monkeypatch.setattr(fonts, "_measured", lambda text, _face, size: len(text) * size)

    yield pretend
    forget()


@pytest.mark.parametrize(
    ("platform", "families", "face"),
    [
        ("win32", ["Yu Gothic", "SimSun", "Microsoft YaHei"], YAHEI),
        ("win32", ["Yu Gothic", "SimSun"], ("SimSun", "bold")),
        ("win32", ["Yu Gothic"], None),
        ("darwin", ["Hiragino Sans", "Heiti SC", "PingFang SC"], ("PingFang SC", "semibold")),
    ],
)
def test_the_face_is_chosen_by_name(system, platform, families, face):
    system(platform, *families)
    assert chinese_face() == face


def test_a_heading_keeps_its_digits_and_takes_chinese_punctuation(system):
    system("win32", YAHEI.family)
    assert fonts.runs_of("第3局“胜”！", Face.DISPLAY, 20) == (
        ("第", YAHEI, 0),
        ("3", Face.DISPLAY, 20),
        ("局“胜”！", YAHEI, 40),
    )
    assert fonts.runs_of("“3”", Face.DISPLAY, 20) == (("“3”", Face.DISPLAY, 0),)


def test_small_chinese_is_enlarged_and_measured_so(system):
    system("win32", YAHEI.family)
    assert [fonts.width_of("设置a", Face.BODY, size) for size in (9, 11, 14)] == [33, 35, 42]


def test_measuring_renders_one_ideograph(system, monkeypatch):
    system("win32", YAHEI.family)
    rendered = set()
    monkeypatch.setattr(fonts, "_measured", lambda text, *_: rendered.update(text) or 1)
    fonts.width_of("快速游戏", Face.BODY, 20)
    assert len(rendered) == 1


def test_a_run_is_measured_as_drawn_from_directwrite_s_fractional_advances(monkeypatch):
    def get_glyphs(text):
        count = len(text.rstrip() or text)
        return [SimpleNamespace(advance=5.56)] * count, [SimpleNamespace(x_advance=0)] * count

    monkeypatch.setattr(fonts, "font", lambda *_: SimpleNamespace(get_glyphs=get_glyphs))
    assert fonts._measured("120 ", SystemFace("Made up", "bold"), 10) == 24
