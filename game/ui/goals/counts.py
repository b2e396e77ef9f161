"""The phrases for each thing that a challenge counts."""

from game.sim.games import Rules
from game.ui.game_ui import CountWords
from game.ui.games import GAMES
from game.ui.language import _, ngettext


def count_words(rules: Rules, key: str, value: float) -> CountWords:
    """`key` is that of a limit or a star."""
    if key == "seconds":
        return _seconds(round(value, 2))
    return (GAMES[rules.mode].count_words.get(key) or _COUNTS[key])(int(value))


def _seconds(seconds: float) -> CountWords:
    return CountWords(
        _("{seconds:g} s", seconds=seconds),
        _("within {seconds:g} s", seconds=seconds),
        _("{seconds:g} s faster", seconds=seconds),
        label=_("Seconds left"),
    )


def _shots(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} shot", "{count} shots", count),
        ngettext("at most {count} shot", "at most {count} shots", count),
        ngettext("{count} fewer shot", "{count} fewer shots", count),
        _("no shots"),
        _("Shots left"),
    )


def _wounds(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} hit taken", "{count} hits taken", count),
        ngettext("at most {count} hit taken", "at most {count} hits taken", count),
        ngettext("{count} fewer hit taken", "{count} fewer hits taken", count),
        _("no hits taken"),
        _("Hits to spare"),
    )


def _steps(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} step", "{count} steps", count),
        ngettext("at most {count} step", "at most {count} steps", count),
        ngettext("{count} fewer step", "{count} fewer steps", count),
        _("no steps"),
        _("Steps left"),
    )


def _stray(count: int) -> CountWords:
    return CountWords(
        # Translators: a cell that is painted outside the shape.
        ngettext("{count} stray cell", "{count} stray cells", count),
        ngettext("at most {count} stray cell", "at most {count} stray cells", count),
        ngettext("{count} fewer stray cell", "{count} fewer stray cells", count),
        _("no stray cells"),
        _("Stray to spare"),
    )


def _kills(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} kill", "{count} kills", count),
        ngettext("at least {count} kill", "at least {count} kills", count),
        ngettext("{count} more kill", "{count} more kills", count),
        _("no kills"),
    )


def _collected(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} thing collected", "{count} things collected", count),
        ngettext("at least {count} thing collected", "at least {count} things collected", count),
        ngettext("{count} more thing collected", "{count} more things collected", count),
        _("no things collected"),
    )


def _cells(count: int) -> CountWords:
    return CountWords(
        ngettext("{count} cell painted", "{count} cells painted", count),
        ngettext("at least {count} cell painted", "at least {count} cells painted", count),
        ngettext("{count} more cell painted", "{count} more cells painted", count),
        _("no cells painted"),
    )


def _lead(count: int) -> CountWords:
    return CountWords(
        # Translators: how many more cells are painted than the rival has.
        ngettext("{count} cell ahead", "{count} cells ahead", count),
        ngettext("at least {count} cell ahead", "at least {count} cells ahead", count),
        ngettext("{count} more cell ahead", "{count} more cells ahead", count),
        _("no cells ahead"),
    )


_COUNTS = {
    "shots": _shots,
    "wounds": _wounds,
    "steps": _steps,
    "stray": _stray,
    "kills": _kills,
    "collected": _collected,
    "cells": _cells,
    "lead": _lead,
}
