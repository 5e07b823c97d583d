"""Shows amounts of sweets, the currency that pupils earn in the games."""

from pathlib import Path

from PySide6.QtGui import QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import ngettext
from recreo.ui import theme
from recreo.ui.art import painted
from recreo.ui.layouts import STRETCH, row, widget_with
from recreo.ui.widgets import label, picture_label


def sweet_picture(size: int) -> QPixmap:
    return painted(size, QSvgRenderer(str(Path(__file__).with_name("sweet.svg"))).render)


def sweets_text(count: int) -> str:
    return ngettext("{count} dulce", "{count} dulces", count).format(count=count)


def sweets_line(text: str, role: str = "stars", *, centered: bool = True) -> QWidget:
    """Returns a widget that shows an amount of sweets, the currency that pupils earn in the games:
    a picture of a sweet followed by the text.
    """
    line = [picture_label(sweet_picture(theme.scaled(26))), label(text, role, wrap=False), STRETCH]
    return widget_with(row(*([STRETCH, *line] if centered else line), spacing=4))
