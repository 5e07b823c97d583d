"""The screen where a word is guessed letter by letter."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from recreo.ahorcado import events, texts
from recreo.ahorcado.choices import Artwork
from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.session import Session
from recreo.core.i18n import _
from recreo.ui.layouts import grid, widget_with
from recreo.ui.widgets import Action, Button, label, shortcut


class LettersScreen(WordScreen):
    def __init__(self, session: Session, word: events.WordStarted, artwork: Artwork) -> None:
        super().__init__(session, word, artwork)
        self.message.setText(_("Escribe una letra o haz clic en ella."))
        self._keyboard = Keyboard(self.puzzle, session.guess)
        self._used = (label(role="good"), label(role="bad"))
        self._hint_button = self._help_button(_("Pista (F1)"), "F1", session.ask_for_hint)
        self._hint_button.setEnabled(bool(self.puzzle.word.hint))
        coach = self._help_button(_("Consejo (F2)"), "F2", session.ask_for_advice)
        self.lay_out(self._keyboard, widget_with(grid(self._used, 2)), self._hint_button, coach)
        # Dead keys and input methods deliver their letter only to a widget that asks for it.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def _help_button(self, text: str, key: str, action: Action) -> Button:
        button = Button(text, action)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shortcut(button, key, button.click)
        return button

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
        for sign in unicodedata.normalize("NFC", text):
            self.session.guess(sign)
