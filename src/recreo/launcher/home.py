"""The screen with the cards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy

from recreo.core.i18n import _
from recreo.games import GAMES, GameEntry
from recreo.ui import theme
from recreo.ui.art import Illustration
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, label


class GameCard(Button):
    def __init__(self, game: GameEntry, chosen: Callable[[], object]) -> None:
        super().__init__("", chosen, "card")
        self.setAccessibleName(_(game.name))
        self.setAccessibleDescription(_(game.description))
        self._content = column(
            Illustration(game.picture),
            label(_(game.name), "title", centered=True),
            label(_(game.description), "muted", centered=True),
            spacing=6,
            margin=14,
        )
        self.setLayout(self._content)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMaximumHeight(theme.scaled(470))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.scaled(200), 150 + theme.scaled(130))


class LauncherScreen(Screen):
    title_role = "hero"

    def __init__(
        self,
        play: Callable[[GameEntry], object],
        show_teacher_area: Callable[[], object],
        show_class: Callable[[], object],
        show_settings: Callable[[], object],
    ) -> None:
        super().__init__("Recreo")
        self.header.addWidget(Button(_("Mi clase"), show_class))
        self.header.addWidget(Button(_("Docentes"), show_teacher_area))
        self.header.addWidget(Button(_("Ajustes"), show_settings))
        self.cards = {game: GameCard(game, partial(play, game)) for game in GAMES.values()}
        columns = len(GAMES) if theme.settings().text_size == 100 else 2
        cards = grid(self.cards.values(), columns, spacing=18)
        body = column(label(_("¿A qué quieres jugar?"), "heading"), STRETCH, cards, STRETCH)
        body.setStretchFactor(cards, 12)
        self.fill(body)
        self.setFocusProxy(next(iter(self.cards.values())))
