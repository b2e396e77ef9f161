"""What a key is called in `settings.yaml` and on screen.

`POS_E` names a position. A plain `E` names whichever key types that letter.
"""

import re

from pyglet.window import key

from game.ui.controls.layout import TYPING_KEYS, Layout

BY_POSITION = "POS_"
_WITHOUT_NUM_LOCK = {
    key.NUM_INSERT: key.NUM_0,
    key.NUM_END: key.NUM_1,
    key.NUM_DOWN: key.NUM_2,
    key.NUM_PAGE_DOWN: key.NUM_3,
    key.NUM_LEFT: key.NUM_4,
    key.NUM_BEGIN: key.NUM_5,
    key.NUM_RIGHT: key.NUM_6,
    key.NUM_HOME: key.NUM_7,
    key.NUM_UP: key.NUM_8,
    key.NUM_PAGE_UP: key.NUM_9,
    key.NUM_DELETE: key.NUM_DECIMAL,
    key.NUM_SEPARATOR: key.NUM_DECIMAL,
}


def key_name(symbol: int) -> str:
    return key.symbol_string(symbol).lstrip("_")


def key_caption(name: str) -> str:
    """A key that pyglet has no name for goes by number."""
    return re.sub(r"(?i)^user_key\((\w+)\)", r"Key \1", name).replace("_", " ").title()


def stored_name(position: int) -> str:
    return (BY_POSITION if position in TYPING_KEYS.values() else "") + key_name(position)


def position_named(name: str, layout: Layout) -> int | None:
    """None if there is no such key."""
    name = name.upper()
    symbol = _symbol(name.removeprefix(BY_POSITION))
    if symbol is None or name.startswith(BY_POSITION):
        return symbol
    return _WITHOUT_NUM_LOCK.get(symbol) or layout.find(symbol)


def position_caption(position: int, layout: Layout) -> str:
    """What is printed on the key."""
    label = layout.labels.get(position, "")
    if not (label.strip() and label.isprintable()):
        return key_caption(key_name(position))
    if len(label) == 1 and label in ",.'`;:-":
        # These are too small to read alone.
        return "Backtick" if label == "`" else key_caption(key_name(ord(label)))
    # The capital of the German sharp s would be SS.
    return label.upper() if len(label.upper()) == len(label) else label


def _symbol(name: str) -> int | None:
    if number := re.fullmatch(r"USER_KEY\(0*([1-9A-F][0-9A-F]*)\)", name):
        return key.user_key(int(number[1], 16))
    symbol = vars(key).get(f"_{name}" if name.isdecimal() else name)
    return symbol if isinstance(symbol, int) else None
