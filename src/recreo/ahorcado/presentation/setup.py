"""The screen that asks for a round's theme, length and difficulty."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QSizePolicy, QSpinBox

from recreo.ahorcado import texts
from recreo.ahorcado.presentation.pictures import picture_of
from recreo.ahorcado.rounds import MAX_ROUND_WORDS, RoundOptions
from recreo.ahorcado.vocabulary import Theme
from recreo.core.i18n import _
from recreo.ui import theme as look
from recreo.ui.layouts import STRETCH, column, grid, row, scrolling
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, choice, label


class SetupScreen(Screen):
    def __init__(
        self,
        player_name: str,
        themes: Sequence[Theme],
        options: RoundOptions,
        gallows: bool,
        *,
        start: Callable[[RoundOptions, bool], object],
        my_words: Callable[[], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(_("Elige un tema, {name}").format(name=player_name), back, _("Terminar"))
        self.header.addWidget(Button(_("Mis palabras"), my_words))
        self._options = options
        self._gallows = gallows
        self._shortage = label(role="note")
        self._attempts = label(role="small")
        self._themes = QButtonGroup(self)
        buttons = [self._theme_button(theme) for theme in themes]

        words = QSpinBox()
        words.setRange(1, MAX_ROUND_WORDS)
        words.setValue(options.words)
        words.setAccessibleName(_("Palabras por ronda"))
        words.valueChanged.connect(lambda count: self._change(words=count))
        spelling = QCheckBox(_("Modo ortografía"))
        spelling.setChecked(options.spelling)
        spelling.toggled.connect(lambda on: self._change(spelling=on))
        drawings = {True: _("Muñeco"), False: _("Globos")}
        settings = card(
            row(label(_("Palabras por ronda"), "section"), words),
            self._shortage,
            row(label(_("Dificultad"), "section"), STRETCH, self._attempts),
            choice(
                texts.difficulty_names(),
                options.difficulty,
                lambda level: self._change(difficulty=level),
            ),
            label(_("Dibujo"), "section"),
            choice(drawings, gallows, self._choose_drawing),
            spelling,
            label(_("Las vocales con tilde son letras aparte."), "small"),
        )
        self._attempts.setWordWrap(False)
        theme_list = scrolling(
            column(grid(buttons, columns=2 if look.has_room() else 1, spacing=8), STRETCH)
        )
        QTimer.singleShot(
            0, self, lambda: theme_list.ensureWidgetVisible(self._themes.checkedButton())
        )
        side = column(STRETCH, settings, STRETCH) if look.has_room() else column(settings, STRETCH)
        body = row(theme_list, side, spacing=22)
        body.setStretch(0, 3 if look.has_room() else 2)
        body.setStretch(1, 2)
        begin = Button(
            _("Empezar la ronda"), lambda: start(self._options, self._gallows), "primary"
        )
        self.fill(body, begin, width=1100)
        self.setFocusProxy(self._themes.checkedButton())
        self._change()

    def _theme_button(self, theme: Theme) -> Button:
        name = f"{theme.name} ({len(theme.words)})" if theme.source_themes else theme.name
        short = QFontMetrics(look.title_font(look.scaled(16))).elidedText(
            name, Qt.TextElideMode.ElideRight, look.scaled(190 if look.has_room() else 160)
        )
        button = Button(" " + short, role="listed")
        button.setAccessibleName(theme.name)
        button.setCheckable(True)
        button.setChecked(theme.id == self._options.theme.id)
        button.toggled.connect(lambda on: self._change(theme=theme) if on else None)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        size = look.scaled_if_room(34)
        if picture := picture_of(theme.picture, size):
            button.setIcon(picture)
            button.setIconSize(QSize(size, size))
        self._themes.addButton(button)
        return button

    def _choose_drawing(self, gallows: bool) -> None:
        self._gallows = gallows

    def _change(self, **changes: Any) -> None:
        self._options = replace(self._options, **changes)
        shortage = texts.shortage(self._options)
        self._shortage.setText(shortage)
        self._shortage.setVisible(bool(shortage))
        self._attempts.setText(texts.attempts(self._options.difficulty))
