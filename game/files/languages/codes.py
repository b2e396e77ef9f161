"""Language codes, such as `de` and `pt_BR`, and the nearest one to what a system or person says."""

import re
from collections.abc import Collection, Iterable

ENGLISH = "en"
AUTO = "auto"
"""The setting that follows the system."""
SHIPPED = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
"""Each language that comes with the game, by its own name."""

_TAG = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[-_.@].*)?", re.I)
_TRADITIONAL = ("TW", "HK", "MO")


def normalized(tag: str) -> str:
    """`pt_BR` for `pt-br` or `pt_BR.UTF-8`. Empty if it is no language tag."""
    if not (parts := _TAG.fullmatch(tag.strip())):
        return ""
    language, script, region = (part.upper() for part in parts.groups(""))
    if language == "ZH":
        # Catalogues of Chinese differ by script, and are named for a region that uses it.
        region = "TW" if script == "HANT" or (not script and region in _TRADITIONAL) else "CN"
    return "_".join(filter(None, (language.lower(), region)))


def is_chinese(code: str) -> bool:
    return code.startswith("zh_")


def nearest(tags: Iterable[str], codes: Collection[str]) -> str | None:
    """The code for the first tag whose language there is, in whichever region.

    Simplified Chinese stands in for Traditional only if no later tag has a code.
    """
    wanted = [code for code in map(normalized, tags) if code]
    for code in wanted:
        language = code.partition("_")[0]
        regions = [one for one in codes if one.startswith(f"{language}_") and language != "zh"]
        if found := [one for one in (code, language, *regions) if one in codes]:
            return found[0]
    return "zh_CN" if "zh_TW" in wanted else None
