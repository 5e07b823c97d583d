"""Finds and registers the fonts for PDFs.

PDF's built-in fonts cover only western European letters.
"""

import os
import unicodedata
from functools import cache
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import getFont, registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD, SYMBOLS = "Recreo", "Recreo-Bold", "Recreo-Symbols"
_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
_SYSTEM_FONTS = (
    (Path("/usr/share/fonts/truetype/lato"), "Lato-Regular.ttf", "Lato-Bold.ttf"),
    (Path("/usr/share/fonts/truetype/dejavu"), "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    (_WINDOWS, "arial.ttf", "arialbd.ttf"),
    (Path("/System/Library/Fonts/Supplemental"), "Arial.ttf", "Arial Bold.ttf"),
)
_SYMBOL_FONTS = (
    Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"),
    _WINDOWS / "seguisym.ttf",
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
)
_REPORTLABS_OWN = ("Vera.ttf", "VeraBd.ttf")  # It has all that Spanish and English need.


@cache
def load_fonts() -> None:
    pairs = ((folder / regular, folder / bold) for folder, regular, bold in _SYSTEM_FONTS)
    files = next((pair for pair in pairs if all(map(Path.exists, pair))), _REPORTLABS_OWN)
    for name, file in zip((REGULAR, BOLD), files, strict=True):
        registerFont(TTFont(name, str(file)))
    registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)
    registerFont(TTFont(SYMBOLS, str(next(filter(Path.exists, _SYMBOL_FONTS), files[0]))))


@cache
def font_for(sign: str) -> str | None:
    """Returns the name of a font that can print a character, or None if there is none.

    Arabic and Hebrew always give None, because ReportLab writes only from left to right.
    """
    load_fonts()
    if sign.isspace():
        return REGULAR
    if unicodedata.bidirectional(sign) in ("R", "AL"):
        return None
    return next((n for n in (REGULAR, SYMBOLS) if getFont(n).face.charToGlyph.get(ord(sign))), None)


def unprintable_in(text: str) -> list[str]:
    return [sign for sign in dict.fromkeys(text) if font_for(sign) is None]
