"""Asks who is playing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.players import Player, Players
from recreo.core.text import MAX_NAME_LENGTH, fold
from recreo.ui import theme
from recreo.ui.avatar import avatar
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, Notice, card, label, text_field


class PlayerScreen(Screen):
    def __init__(
        self,
        players: Players,
        chosen: Callable[[Player], object],
        back: Callable[[], object],
        question: str = "",
        suggestion: str = "",
    ) -> None:
        super().__init__(question or _("¿Quién juega?"), back)
        self._players = players
        self._chosen = chosen
        self._name = text_field(_("Tu nombre"), "big", MAX_NAME_LENGTH)
        self._name.setText(suggestion)
        self._name.selectAll()
        self._name.textChanged.connect(self._filter)
        self._problem = Notice()
        body = column(
            STRETCH, card(label(_("Escribe tu nombre"), "heading"), self._name, self._problem)
        )
        self._known = {player: self._button_for(player) for player in players.all()}
        if self._known:
            body.addWidget(label(_("O búscate en la lista"), "muted"))
            body.addLayout(grid(self._known.values(), columns=3 if theme.has_room() else 2))
        body.addStretch(2)
        self.fill(body, Button(_("Continuar"), self._submit, "primary"), width=820)
        self.setFocusProxy(self._name)

    def _button_for(self, player: Player) -> Button:
        elide = Qt.TextElideMode.ElideMiddle
        short = self.fontMetrics().elidedText(player.caption, elide, theme.scaled(165))
        button = Button("  " + short, partial(self._chosen, player), "listed")
        size = theme.roomy(36)
        button.setIcon(avatar(player.name, size))
        button.setIconSize(QSize(size, size))
        button.setAccessibleName(player.caption)
        return button

    def _filter(self, typed: str) -> None:
        self._problem.hide()
        for player, button in self._known.items():
            button.setVisible(fold(typed) in fold(player.caption))

    def _submit(self) -> None:
        try:
            player = self._players.find_or_add(self._name.text())
        except RecreoError as error:
            self._problem.say(str(error))
            self._name.setFocus()
        else:
            self._chosen(player)
