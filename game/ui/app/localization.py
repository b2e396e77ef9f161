"""Putting the window into the language that is chosen."""

import sys

from game.files.languages.catalogues import language_codes, load_catalogue, naming_faults
from game.files.languages.choice import chosen_language
from game.files.languages.codes import ENGLISH, is_chinese
from game.ui.draw.system_fonts import chinese_face
from game.ui.language import use

_CHINESE_FONTS = {
    "win32": '"Chinese (Simplified) Supplemental Fonts" from Optional features in Windows',
    "darwin": "PingFang SC in Font Book",
}
_LINUX_FONT = "Noto Sans CJK (on Debian and Ubuntu: fonts-noto-cjk)"


def apply_language(setting: str) -> list[str]:
    """Returns what to tell the player."""
    code, faults = chosen_language(setting, language_codes())
    if is_chinese(code) and not chinese_face():
        font, code = _CHINESE_FONTS.get(sys.platform, _LINUX_FONT), ENGLISH
        faults.append(f"Chinese needs a font. Install {font}, and start the game again.")
    catalogue, file_faults = load_catalogue(code)
    use(catalogue, code)
    return [*naming_faults(), *faults, *file_faults]
