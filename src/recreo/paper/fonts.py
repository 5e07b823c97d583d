"""The typeface of every page. PDF's own fonts lack most letters outside western Europe."""

import os
from functools import cache
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "Recreo", "Recreo-Bold"
_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
_SYSTEM_FONTS = (
    (Path("/usr/share/fonts/truetype/lato"), "Lato-Regular.ttf", "Lato-Bold.ttf"),
    (Path("/usr/share/fonts/truetype/dejavu"), "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"),
    (_WINDOWS, "arial.ttf", "arialbd.ttf"),
    (Path("/System/Library/Fonts/Supplemental"), "Arial.ttf", "Arial Bold.ttf"),
)
_REPORTLABS_OWN = ("Vera.ttf", "VeraBd.ttf")  # It has all that Spanish and English need.


@cache
def load_fonts() -> None:
    pairs = ((folder / regular, folder / bold) for folder, regular, bold in _SYSTEM_FONTS)
    files = next((pair for pair in pairs if all(map(Path.exists, pair))), _REPORTLABS_OWN)
    for name, file in zip((REGULAR, BOLD), files, strict=True):
        registerFont(TTFont(name, str(file)))
    registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)
