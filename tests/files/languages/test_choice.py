"""Which language is chosen, from the variable, the setting and each system's list."""

import ctypes
from types import SimpleNamespace

import pytest

from game.files.languages import choice, system
from game.files.languages.choice import VARIABLE, chosen_language
from game.files.languages.codes import SHIPPED, nearest


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        ("de_AT.UTF-8@euro", "de"),
        ("es-419", "es"),
        ("es-ES_tradnl", "es"),
        ("pt-PT", "pt_BR"),
        ("zh-Hans-HK", "zh_CN"),
        ("zh_SG", "zh_CN"),
        ("zh-Hant-TW", "zh_CN"),
        ("zh-TW en-US", "en"),
        ("en-GB de", "en"),
        ("fr-FR ru-UA de", "ru"),
        ("C.UTF-8 POSIX fr", None),
    ],
)
def test_a_systems_tags_get_the_nearest_language(tags, code):
    assert nearest(tags.split(), SHIPPED) == code


@pytest.mark.parametrize(
    ("variable", "setting", "code", "blamed"),
    [
        ("", "auto", "ru", None),
        ("", "pt-br", "pt_BR", None),
        ("", "español", "es", None),
        ("DE", "es", "de", None),
        ("auto", "es", "ru", None),
        ("klingon", "es", "es", VARIABLE),
        ("", "klingon", "ru", "settings.yaml"),
    ],
)
def test_the_variable_overrides_the_setting_and_that_the_system(
    monkeypatch, variable, setting, code, blamed
):
    monkeypatch.setattr(choice, "preferred_languages", lambda: ["ru-RU"])
    monkeypatch.setenv(VARIABLE, variable)
    fault = (
        f'{blamed}: there is no language "klingon". Choose auto, en, de, es, pt_BR, ru or zh_CN.'
    )
    assert chosen_language(setting, SHIPPED) == (code, [fault] if blamed else [])


def test_linux_takes_the_list_and_then_the_first_locale_that_is_set(monkeypatch):
    for name, value in {
        "LANGUAGE": "fr:es",
        "LC_ALL": "",
        "LC_MESSAGES": "ru",
        "LANG": "de",
    }.items():
        monkeypatch.setenv(name, value)
    assert system.of_environment() == ["fr", "es", "ru"]


def test_windows_gives_its_display_languages_in_one_buffer():
    def ask(flags, count, buffer, size):
        names = "fr-CA\0de-AT\0\0"
        count._obj.value, size._obj.value = 2, len(names)
        if buffer is not None:
            buffer[:] = names
        return flags == 8

    assert system.of_windows(SimpleNamespace(GetUserPreferredUILanguages=ask)) == ["fr-CA", "de-AT"]


def test_macos_gives_an_array_of_strings_that_must_be_released():
    tags, released = [b"zh-Hans-SG", b"en"], []
    core = SimpleNamespace(
        CFLocaleCopyPreferredLanguages=lambda: tags,
        CFArrayGetCount=lambda array: len(array),
        CFArrayGetValueAtIndex=lambda array, index: array[index],
        CFStringGetCString=lambda tag, buffer, *_: ctypes.memmove(buffer, tag, len(tag) + 1),
        CFRelease=lambda array: released.append(array),
    )
    assert (system.of_macos(core), released) == (["zh-Hans-SG", "en"], [tags])


def test_this_system_answers():
    assert all(isinstance(tag, str) for tag in system.preferred_languages())
