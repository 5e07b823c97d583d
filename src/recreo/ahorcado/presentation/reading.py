"""The screen that shows a help page, such as "Cómo jugar", with a picture for each paragraph."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.ahorcado.explanations import Point
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.layouts import STRETCH, column, grid, row
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label

_PICTURES = Path(__file__).with_name("explanations")


class ReadingScreen(Screen):
    def __init__(self, title: str, points: Sequence[Point], play: Action, back: Action) -> None:
        super().__init__(title, back)
        cards = grid(map(_card_of, points), columns=2 if theme.has_room() else 1, spacing=10)
        self.fill(column(cards), Button(_("Jugar"), play, "primary"), width=1200, height=640)


def _card_of(point: Point) -> QWidget:
    words = column(STRETCH, label(point.heading, "heading"), label(point.text), STRETCH, spacing=2)
    content = row(Illustration(_PICTURES / f"{point.picture}.svg"), words, spacing=14)
    content.setStretch(0, 3)
    content.setStretch(1, 5)
    return card(content, margin=10)
