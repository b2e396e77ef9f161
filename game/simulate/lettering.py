"""Capitals and digits for pictures, as pen strokes: the executable has no font renderer."""

from PIL import Image, ImageDraw

# A word is one stroke, and each pair of digits a point: x from 0 to 4, y from 0 (top) to 6.
_STROKES = {
    "A": "062046 1434",
    "B": "0600304142334445360603 0333",
    "C": "4130100105163645",
    "D": "00304145360600",
    "E": "40000646 0333",
    "F": "400006 0333",
    "G": "41301001051636454323",
    "H": "0006 4046 0343",
    "I": "1030 2026 1636",
    "J": "4045361605",
    "K": "0006 401346 0313",
    "L": "000646",
    "M": "0600234046",
    "N": "06004640",
    "O": "100105163645413010",
    "P": "06003041423303",
    "Q": "100105163645413010 2446",
    "R": "06003041423303 2346",
    "S": "413010010213334445361605",
    "T": "0040 2026",
    "U": "000516364540",
    "V": "002640",
    "W": "0016223640",
    "X": "0046 4006",
    "Y": "002340 2326",
    "Z": "00400646",
    "0": "100105163645413010 2323",
    "1": "112026 1636",
    "2": "0110304142050646",
    "3": "0110304142334445361605 2333",
    "4": "36300444",
    "5": "400002324345361605",
    "6": "30100105163645443303",
    "7": "004016",
    "8": "13020110304142331304051636454433",
    "9": "16364541301001021343",
    "+": "0343 2125",
    "-": "1333",
    ",": "1607",
    "'": "1001",
    " ": "",
}
_ADVANCE = 6
_NARROW = {" ": 4, ",": 3, "'": 3}
_LINE = 8
_FINE = 16
"""Pixels to a unit before shrinking, which is what smooths the edges."""
_PEN = _FINE // 2


def lettered(text: str, height: int) -> Image.Image:
    """The text as a mask, in a line of this height."""
    advances = [_NARROW.get(sign, _ADVANCE) for sign in text]
    mask = Image.new("L", (sum(advances) * _FINE, _LINE * _FINE))
    draw = ImageDraw.Draw(mask)
    left = 1
    for sign, advance in zip(text.upper(), advances, strict=True):
        for stroke in _STROKES[sign].split():
            points = [
                ((left + int(x)) * _FINE, int(y) * _FINE + _PEN)
                for x, y in zip(stroke[::2], stroke[1::2], strict=True)
            ]
            draw.line(points, fill=255, width=2 * _PEN)
            for point in points:
                draw.circle(point, _PEN - 1, fill=255)
        left += advance
    return mask.resize((mask.width * height // mask.height, height), Image.Resampling.LANCZOS)
