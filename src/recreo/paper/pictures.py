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

from recreo.questions.question import is_digest

# Two of these fonts have their emoji in one size only.
_EMOJI_FONTS = (
    (Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf"), 109),
    (Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", "seguiemj.ttf"), 109),
    (Path("/System/Library/Fonts/Apple Color Emoji.ttc"), 160),
)
_EMOJI_SIDE = 34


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
    for path, size in _EMOJI_FONTS:
        if path.exists() and not emoji.isascii():
            image, font = PIL.Image.new("RGBA", (2 * size,) * 2), ImageFont.truetype(path, size)
            ImageDraw.Draw(image).text((0, 0), emoji, "black", font, embedded_color=True)
            if box := image.getbbox():
                white = PIL.Image.new("RGBA", image.size, "white")
                drawn = PIL.Image.alpha_composite(white, image).crop(box).convert("RGB")
                drawn.save(buffer := BytesIO(), "PNG")
                return buffer.getvalue()
    return None
