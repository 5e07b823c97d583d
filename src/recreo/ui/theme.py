"""The interface's colours, fonts and style sheet, and the settings that control them."""

import sys
from pathlib import Path
from string import Template
from typing import NamedTuple, cast

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from recreo.core.settings import Settings

BODY_FAMILIES = [
    "Lato",
    {"win32": "Segoe UI", "darwin": "Helvetica Neue"}.get(sys.platform, "DejaVu Sans"),
]
TITLE_FAMILIES = ["Quicksand", *BODY_FAMILIES]
BODY_PIXELS = 16


class Colors(NamedTuple):
    background: str
    surface: str
    sunken: str
    border: str
    outline: str  # This edges what must be seen to be used: fields and scroll bars.
    text: str
    muted: str
    accent: str
    accent_soft: str
    good: str
    good_soft: str
    bad: str
    bad_soft: str
    on_strong: str
    focus: str


LIGHT = Colors(
    background="#FFF4E0",
    surface="#FFFDF8",
    sunken="#F5E6CB",
    border="#D9BE95",
    outline="#9A7D56",
    text="#3B2A20",
    muted="#715B49",
    accent="#BC4412",
    accent_soft="#FFE2C7",
    good="#1B6E4B",
    good_soft="#D7F0DF",
    bad="#B02A37",
    bad_soft="#FBDDDB",
    on_strong="#FFFFFF",
    focus="#1670E0",
)
DARK = Colors(
    background="#261E24",
    surface="#362B32",
    sunken="#1E171C",
    border="#66535C",
    outline="#967F8A",
    text="#FBEFE0",
    muted="#CDB9AC",
    accent="#FFA35C",
    accent_soft="#55392C",
    good="#7AD9A5",
    good_soft="#24443A",
    bad="#FF9B9B",
    bad_soft="#572C33",
    on_strong="#2A1A10",
    focus="#3D9BFF",
)


def application() -> QApplication:
    return cast(QApplication, QApplication.instance())


def settings() -> Settings:
    """Returns the settings in force."""
    return Settings(*application().property("settings"))


def colors() -> Colors:
    return DARK if settings().dark else LIGHT


def scaled(pixels: float) -> int:
    """Multiplies a length in pixels by the user's text size setting."""
    return round(pixels * settings().text_size / 100)


def has_room() -> bool:
    """Returns whether the screen is wide enough for the usual layouts at this text size."""
    return (
        settings().text_size == 100 or scaled(1024) <= application().primaryScreen().size().width()
    )


def scaled_if_room(pixels: float) -> int:
    """Enlarges a length, such as a picture's, by the user's text size setting.

    On a screen that is too narrow for the enlarged layouts, the length stays as it is.
    """
    return scaled(pixels) if has_room() else round(pixels)


def _font_size(pixels: int) -> int:
    """Scales a font size by the user's text size setting.

    On a screen that is too narrow, large fonts gain only as many pixels as the body text does.
    """
    if has_room():
        return scaled(pixels)
    body_growth = scaled(BODY_PIXELS) - BODY_PIXELS
    return min(scaled(pixels), pixels + body_growth)


def title_font(pixels: float) -> QFont:
    font = QFont(TITLE_FAMILIES)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(True)
    return font


def keep(chosen: Settings) -> None:
    """Puts new settings in force without restyling the widgets, as suits a change of volume.

    Use `apply` if the look has changed.
    """
    application().setProperty("settings", list(chosen))


def apply(chosen: Settings) -> None:
    apply_font_and_colors(chosen)
    apply_style_sheet()


def apply_font_and_colors(chosen: Settings) -> None:
    app = application()
    keep(chosen)
    font = QFont(BODY_FAMILIES)
    font.setPixelSize(scaled(BODY_PIXELS))
    app.setFont(font)
    app.setPalette(_palette(colors()))


def apply_style_sheet() -> None:
    folder = Path(__file__).parent
    template = Template((folder / "style.qss").read_text(encoding="utf-8"))
    sizes = {f"px{size}": f"{_font_size(size)}px" for size in (13, 14, 16, 18, 21, 30, 44)}
    families = ", ".join(f'"{family}"' for family in TITLE_FAMILIES)
    sheet = template.substitute(
        colors()._asdict(), titles=families, folder=folder.as_posix(), **sizes
    )
    if sheet != application().styleSheet():  # Qt would restyle every widget even for the same one.
        application().setStyleSheet(sheet)


def _palette(scheme: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface), QColor(scheme.background))
    for color, roles in (
        (scheme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (scheme.surface, (role.Base, role.ToolTipBase)),
        (scheme.sunken, (role.AlternateBase,)),
        (scheme.accent, (role.Highlight,)),
        (scheme.on_strong, (role.HighlightedText,)),
        (scheme.muted, (role.PlaceholderText,)),
    ):
        for color_role in roles:
            palette.setColor(color_role, QColor(color))
    return palette
