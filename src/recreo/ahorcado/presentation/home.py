"""The game's menu and its two pages of explanation."""

from collections.abc import Callable, Mapping

from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.texts import Paragraphs
from recreo.core.i18n import _
from recreo.ui.layouts import STRETCH, column, grid, row, stretched
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, Notice, label, numbered

Action = Callable[[], object]


class HomeScreen(Screen):
    def __init__(self, entries: Mapping[str, Action], leave: Action) -> None:
        super().__init__("", leave, _("Salir"))
        self.notice = Notice()
        self.header.addWidget(stretched(self.notice))
        scene = Pinata()
        scene.celebrate()
        first, *others = entries.items()
        start = Button(*first, "primary")
        menu = column(
            STRETCH,
            label(_("Ahorcado"), "hero", centered=True),
            label(_("Descubre la palabra antes de que se rompa la piñata."), "lead", centered=True),
            start,
            *(Button(*entry) for entry in others),
            STRETCH,
            spacing=10,
            margin=14,
        )
        body = row(scene, menu, spacing=24)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.fill(body, width=1100)
        self.setFocusProxy(start)


class ReadingScreen(Screen):
    def __init__(self, title: str, paragraphs: Paragraphs, play: Action, back: Action) -> None:
        super().__init__(title, back)
        cards = (
            numbered(number, label(heading, "heading"), label(text, "lead"))
            for number, (heading, text) in enumerate(paragraphs, 1)
        )
        body = column(STRETCH, grid(cards, columns=2, spacing=16), STRETCH)
        self.fill(body, Button(_("Jugar"), play, "primary"), width=1100)
