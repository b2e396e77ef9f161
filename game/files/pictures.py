"""Pictures that a player saves, in the `pictures/` folder."""

import time
from io import BytesIO
from pathlib import Path

from PIL import Image

from game.files.places import home
from game.files.saving import save_new


def folder() -> Path:
    return home() / "pictures"


def save_picture(picture: Image.Image, subject: str) -> Path:
    """Write a new PNG, and never over another. Raises OSError."""
    png = BytesIO()
    picture.save(png, "PNG", compress_level=3)
    return save_new(folder(), time.strftime(f"%Y-%m-%d_%H-%M-%S_{subject}"), ".png", png.getvalue())
