"""The screen where a player chooses the drawing, the difficulty and the modes of a round."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QButtonGroup, QCheckBox, QLayout

from recreo.ahorcado import texts
from recreo.ahorcado.choices import Artwork, Choices
from recreo.ahorcado.dictation import ATTEMPTS
from recreo.ahorcado.presentation.scenes import SCENES
from recreo.ahorcado.rounds import RoundOptions
from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme, is_built_in
from recreo.ui import theme
from recreo.ui.layouts import STRETCH, column, grid, side_by_side, widget_with
from recreo.ui.listen_button import can_speak
from recreo.ui.screen import Screen
from recreo.ui.tile import Option
from recreo.ui.widgets import Button, card, choice, label


def can_dictate(chosen: Theme) -> bool:
    return not chosen.source_themes and can_speak(chosen.language)


def describe(options: RoundOptions) -> str:
    """Returns a one-line summary of a round's mode, difficulty and number of attempts."""
    if options.dictation:
        return f"{_('Dictado')} · {texts.attempts(ATTEMPTS)}"
    parts = [texts.difficulty_names()[options.difficulty], texts.attempts(options.difficulty)]
    if options.spelling:
        parts.append(_("Modo ortografía"))
    return " · ".join(parts)


class OptionsScreen(Screen):
    def __init__(
        self,
        choices: Choices,
        done: Callable[[Choices], object],
        find_level: Callable[[Choices], object],
    ) -> None:
        super().__init__(_("Opciones"), lambda: done(self._choices))
        if is_built_in(choices.options.theme):
            self.header.addWidget(Button(_("Buscar mi nivel"), lambda: find_level(self._choices)))
        self._choices = choices
        self._drawings = QButtonGroup(self)
        names = {
            Artwork.PINATA: _("Piñata"),
            Artwork.BALLOONS: _("Globos"),
            Artwork.GALLOWS: _("Muñeco"),
        }
        drawings = grid((self._drawing(*drawing) for drawing in names.items()), len(names))
        self._difficulty = choice(
            texts.difficulty_names(),
            choices.options.difficulty,
            lambda level: self._change(difficulty=level),
        )
        self._summary = label(role="small")
        self._spelling = widget_with(
            self._switch(
                _("Modo ortografía"), _("Las vocales con tilde son letras aparte."), "spelling"
            )
        )
        explanation = _("Las palabras que más necesitas de todo el tema, sin seguir el camino.")
        modes = [
            widget_with(self._switch(_("Ronda libre"), explanation, "is_free")),
            self._spelling,
        ]
        if can_dictate(choices.options.theme):
            explanation = _("Oyes la palabra y la escribes.")
            modes.append(widget_with(self._switch(_("Dictado"), explanation, "dictation")))
        rules = side_by_side(
            card(label(_("Dificultad"), "heading"), self._difficulty, self._summary, STRETCH),
            card(*modes, STRETCH, spacing=4, margin=12),
        )
        body = column(drawings, rules)
        body.setStretch(0, 1)
        self.fill(
            body, Button(_("Listo"), lambda: done(self._choices), "primary"), width=1100, height=580
        )
        self.setFocusProxy(self._drawings.checkedButton())
        self._change()

    def _drawing(self, artwork: Artwork, name: str) -> Option:
        scene = SCENES[artwork]()
        scene.setMinimumHeight(theme.scaled_if_room(150))
        if artwork is Artwork.GALLOWS:
            scene.remaining = 2  # With every attempt left, there is no dummy to see.
        return Option(
            name,
            self._drawings,
            partial(self._choose_artwork, artwork),
            scene,
            label(name, "heading", centered=True),
            is_chosen=artwork is self._choices.artwork,
        )

    def _switch(self, text: str, explanation: str, option: str) -> QLayout:
        switch = QCheckBox(text)
        switch.setChecked(getattr(self._choices.options, option))
        switch.toggled.connect(lambda is_on: self._change(**{option: is_on}))
        return column(switch, label(explanation, "small"), spacing=0)

    def _change(self, **changes: Any) -> None:
        self._choices = self._choices.with_options(**changes)
        options = self._choices.options
        self._summary.setText(describe(options))
        for control in (self._difficulty, self._spelling):
            control.setEnabled(not options.dictation)

    def _choose_artwork(self, artwork: Artwork) -> None:
        self._choices = replace(self._choices, artwork=artwork)
