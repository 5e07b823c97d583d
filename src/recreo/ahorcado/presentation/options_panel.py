"""The panel with a round's length, difficulty, drawing and mode."""

from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from recreo.ahorcado import texts
from recreo.ahorcado.choices import Artwork, Choices
from recreo.ahorcado.dictation import ATTEMPTS
from recreo.ahorcado.rounds import MAX_ROUND_WORDS
from recreo.core.i18n import _
from recreo.ui.layouts import STRETCH, column, row, side_by_side
from recreo.ui.listen_button import can_speak
from recreo.ui.widgets import Notice, choice, label


class OptionsPanel(QWidget):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        options = choices.options
        self._shortage = Notice()
        self._attempts = label(role="small", wrap=False)
        words = QSpinBox()
        words.setRange(1, MAX_ROUND_WORDS)
        words.setValue(options.words)
        words.setAccessibleName(_("Palabras por ronda"))
        words.valueChanged.connect(lambda count: self.change(words=count))
        self._spelling = self._switch(_("Modo ortografía"), "spelling")
        self._spelling.setToolTip(_("Las vocales con tilde son letras aparte."))
        self._dictation = self._switch(_("Dictado"), "dictation")
        self._dictation.setToolTip(_("Oyes la palabra y la escribes."))
        self._difficulty = choice(
            texts.difficulty_names(),
            options.difficulty,
            lambda level: self.change(difficulty=level),
        )
        names = {
            Artwork.PINATA: _("Piñata"),
            Artwork.BALLOONS: _("Globos"),
            Artwork.GALLOWS: _("Muñeco"),
        }
        difficulty = column(
            row(label(_("Dificultad"), "section", wrap=False), self._attempts, STRETCH),
            self._difficulty,
            spacing=4,
        )
        artwork = column(
            label(_("Dibujo"), "section"),
            choice(names, choices.artwork, self._choose_artwork),
            spacing=4,
        )
        length = row(label(_("Palabras por ronda"), "section", wrap=False), words, STRETCH)
        modes = side_by_side(self._spelling, self._dictation, shares=(0, 1), spacing=4)
        self.setLayout(
            column(
                side_by_side(length, modes),
                self._shortage,
                side_by_side(difficulty, artwork),
                spacing=6,
            )
        )

    @property
    def choices(self) -> Choices:
        """Returns no dictation where it is not on offer, whatever was chosen before."""
        options = self._choices.options
        return self._choices.with_options(dictation=options.dictation and self._can_dictate)

    @property
    def _can_dictate(self) -> bool:
        theme = self._choices.options.theme
        sources = theme.source_themes.values() or [theme]
        return all(map(can_speak, {each.language for each in sources}))

    def change(self, **changes: Any) -> None:
        self._choices = self._choices.with_options(**changes)
        options = self.choices.options
        self._shortage.say(texts.shortage(options), "note")
        self._attempts.setText(
            texts.attempts(ATTEMPTS if options.dictation else options.difficulty)
        )
        self._dictation.setVisible(self._can_dictate)
        for control in (self._difficulty, self._spelling):
            control.setEnabled(not options.dictation)

    def _switch(self, text: str, option: str) -> QCheckBox:
        switch = QCheckBox(text)
        switch.setChecked(getattr(self._choices.options, option))
        switch.toggled.connect(lambda is_on: self.change(**{option: is_on}))
        return switch

    def _choose_artwork(self, artwork: Artwork) -> None:
        self._choices = replace(self._choices, artwork=artwork)
