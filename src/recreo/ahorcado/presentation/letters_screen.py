"""The screen where a word is guessed letter by letter."""

import unicodedata
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from recreo.ahorcado import events, texts
from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.word_screen import Pay, Setting, WordScreen
from recreo.ahorcado.session import Session
from recreo.core.i18n import _
from recreo.questions.vocabulary import MAX_WORD_LENGTH
from recreo.ui.layouts import STRETCH, column, grid, row, stretched, widget_with, wrapping
from recreo.ui.widgets import Action, Button, label, shortcut, text_field


class LettersScreen(WordScreen):
    def __init__(self, session: Session, word: events.WordStarted, setting: Setting) -> None:
        super().__init__(session, word, setting)
        self._invite()
        self._keyboard = Keyboard(self.puzzle, session.guess)
        self._used = (label(role="good"), label(role="bad"))
        self._hint_button = _key_button(_("Pista (F1)"), "F1", session.ask_for_hint)
        self._hint_button.setEnabled(bool(self.puzzle.hint))
        coach = _key_button(_("Consejo (F2)"), "F2", session.ask_for_advice)
        self._know_it = _key_button(_("¡Ya la sé! (F4)"), "F4", partial(self._offer_risk, True))
        self._whole_word = text_field(_("La palabra entera"), "big", 2 * MAX_WORD_LENGTH)
        self._whole_word.returnPressed.connect(self._risk)
        self._risking = widget_with(
            column(
                self._whole_word,
                wrapping(
                    STRETCH,
                    Button(_("Mejor no"), partial(self._offer_risk, False)),
                    Button(_("Arriesgar"), self._risk, "primary"),
                    STRETCH,
                ),
                spacing=8,
            )
        )
        self._risking.hide()
        costs = {
            Pay.SWEETS: _("Una pista o un consejo cuestan la mitad de los dulces de esta palabra."),
            Pay.ALREADY: _("Ya la jugaste hoy: vuelve a dar dulces otro día."),
        }
        self._cost = stretched(label(costs.get(setting.pay, ""), "small"))
        self._letters = widget_with(
            column(self._keyboard, row(self._cost, self._know_it), spacing=6)
        )
        controls = widget_with(column(self._letters, self._risking))
        self.lay_out(controls, widget_with(grid(self._used, 2)), self._hint_button, coach)
        # Dead keys and input methods deliver their letter only to a widget that asks for it.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _invite(self) -> None:
        self.message.setText(_("Escribe una letra o haz clic en ella."))

    def _offer_risk(self, is_offered: bool) -> None:
        self._letters.setVisible(not is_offered)
        self._risking.setVisible(is_offered)
        (self._whole_word if is_offered else self).setFocus()
        if not is_offered:
            self._invite()
        elif self.setting.gives_sweets:
            text = _("Si aciertas, ganas un dulce por cada letra que falta. Si fallas, la pierdes.")
            self.message.setText(text)
        else:
            self.message.setText(_("Si fallas, pierdes la palabra."))

    def _risk(self) -> None:
        if self._whole_word.text().strip():
            self.session.risk(self._whole_word.text())

    def go_back(self) -> None:
        if self._risking.isVisible():
            self._offer_risk(False)
        else:
            super().go_back()

    def refresh(self) -> None:
        super().refresh()
        self._keyboard.refresh()
        for used, text in zip(self._used, texts.used_letters(self.puzzle), strict=True):
            used.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        is_command = held in (Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier)
        if event.text() == "?":
            self._hint_button.click()
        elif not is_command:  # Both together are AltGr on Windows.
            self._type(event.text())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type(event.commitString())

    def _type(self, text: str) -> None:
        if not self._risking.isVisible():
            for sign in unicodedata.normalize("NFC", text):
                self.session.guess(sign)


def _key_button(text: str, key: str, action: Action) -> Button:
    """Returns a button with a keyboard shortcut.

    The button never takes the focus, so typed letters still reach the screen as guesses.
    """
    button = Button(text, action)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    shortcut(button, key, button.click)
    return button
