"""Prepares a question's photo or emoji for printing in a PDF."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from io import BytesIO
from pathlib import Path

import PIL.Image
from PIL import ImageDraw, ImageFont
from reportlab.platypus import Flowable, Image

from recreo.exercises.web import emoji_file
from recreo.questions.question import is_digest

# Two of these fonts have their emoji in one size only.
_EMOJI_FONTS = (
    (Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"), 109),
    (Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", "seguiemj.ttf"), 109),
    (Path("/System/Library/Fonts/Apple Color Emoji.ttc"), 160),
)
_EMOJI_SIDE = 34
_IN_NO_FONT = "\U0010fffd"


def printed_picture(picture: str, media: Mapping[str, bytes], side: float) -> Flowable | None:
    """Returns a question's photo or emoji as an image for a PDF, at most `side` points high.

    Returns None for a colour, which a photocopy would lose, and for a photo or an emoji that this
    computer lacks.
    """
    data = media.get(picture) if is_digest(picture) else _png_of(picture)
    if not data:
        return None
    side = side if is_digest(picture) else min(side, _EMOJI_SIDE)
    with suppress(OSError):
        return Image(BytesIO(data), side * 1.3, side, kind="bound", hAlign="LEFT")
    return None


@cache
def _png_of(emoji: str) -> bytes | None:
    """Returns the emoji as a PNG on white, or None if neither Recreo nor a system font has it."""
    image = None if emoji.isascii() else _own_image(emoji) or _drawn_with_a_font(emoji)
    if not image:
        return None
    white = PIL.Image.new("RGBA", image.size, "white")
    on_white = PIL.Image.alpha_composite(white, image).crop(image.getbbox()).convert("RGB")
    on_white.save(buffer := BytesIO(), "PNG")
    return buffer.getvalue()


def _own_image(emoji: str) -> PIL.Image.Image | None:
    with suppress(OSError), PIL.Image.open(emoji_file(emoji)) as image:
        return image.convert("RGBA")
    return None


def _drawn_with_a_font(emoji: str) -> PIL.Image.Image | None:
    for path, size in _EMOJI_FONTS:
        if path.exists():
            image = _drawn(emoji, path, size)
            # A font draws an empty box for an emoji that it lacks.
            if image.getbbox() and image != _drawn(_IN_NO_FONT, path, size):
                return image
    return None


def _drawn(text: str, font_file: Path, size: int) -> PIL.Image.Image:
    image, font = PIL.Image.new("RGBA", (2 * size,) * 2), ImageFont.truetype(font_file, size)
    ImageDraw.Draw(image).text((0, 0), text, "black", font, embedded_color=True)
    return image
