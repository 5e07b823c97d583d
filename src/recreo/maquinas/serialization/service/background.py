"""Recognises and decodes background images."""

import warnings
from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageOps

from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE
from recreo.core.i18n import _

MAX_SIZE = 25 * MEGABYTE
MAX_MEGAPIXELS = 64
DISPLAY_SIZE = (2560, 2560)

# Pillow knows more formats, but it opens some, such as EPS, by running another program.
_FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF", "PPM", "PCX", "XPM", "ICO", "TGA")
_DAMAGED = (OSError, ValueError, SyntaxError, EOFError)


def _open(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(BytesIO(data), formats=_FORMATS)


def is_image(data: bytes, name: str) -> bool:
    """Returns whether the data starts as an image in a supported format.

    It reads only the header, and raises if the image has too many pixels.
    """
    try:
        width, height = _open(data).size
        if width * height <= MAX_MEGAPIXELS * 1_000_000:
            return True
    except Image.DecompressionBombError:
        pass
    except _DAMAGED:
        return False
    message = _("La imagen «{name}» es demasiado grande: el límite es de {limit} megapíxeles.")
    raise RecreoError(message.format(name=name, limit=MAX_MEGAPIXELS))


def extension_of(data: bytes) -> str:
    name = str(_open(data).format).lower()
    return {"jpeg": ".jpg", "mpo": ".jpg"}.get(name, f".{name}")


@lru_cache(maxsize=2)
def decode(data: bytes) -> Image.Image | None:
    """Returns the image upright, in RGBA and no larger than a screen needs, or None if damaged."""
    try:
        image = _open(data)
        image.thumbnail(DISPLAY_SIZE)
        return ImageOps.exif_transpose(image).convert("RGBA")
    except _DAMAGED:
        return None
