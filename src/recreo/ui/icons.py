"""Icons from Material Design's font. Loading it is slow, so the launcher does without."""

import qtawesome
from PySide6.QtGui import QIcon

from recreo.ui import theme


def icon(name: str, color: str = "") -> QIcon:
    shades = theme.colors()
    drawn: QIcon = qtawesome.icon(
        f"mdi6.{name}", color=color or shades.text, color_disabled=shades.border
    )
    return drawn
