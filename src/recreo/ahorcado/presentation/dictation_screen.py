"""The dictation screen, where the player hears a word and types it."""

from PySide6.QtCore import QTimer

from recreo.ahorcado import events, texts
from recreo.ahorcado.presentation.word_screen import Setting, WordScreen
from recreo.ahorcado.session import Session
from recreo.core.i18n import _
from recreo.questions.vocabulary import MAX_WORD_LENGTH
from recreo.ui import sound
from recreo.ui.layouts import column, row, stretched, widget_with
from recreo.ui.listen_button import ListenButton, Phrase
from recreo.ui.widgets import Button, Notice, text_field


class DictationScreen(WordScreen):
    def __init__(self, session: Session, word: events.WordStarted, setting: Setting) -> None:
        super().__init__(session, word, setting)
        self._field = text_field(_("La palabra que oyes"), "big", 2 * MAX_WORD_LENGTH)
        self._field.returnPressed.connect(self._answer)
        self._field.textEdited.connect(lambda _text: sound.play(sound.KEY))
        self._wrong = Notice()
        listen = ListenButton()
        controls = column(
            stretched(self._field), row(listen, Button(_("Comprobar"), self._answer, "primary"))
        )
        self.lay_out(widget_with(controls), self._wrong)
        self.setFocusProxy(self._field)
        listen.offer(Phrase(self.puzzle.word.text, self.puzzle.theme.language))
        QTimer.singleShot(0, listen, listen.speak)
        sound.speaker().changed.connect(self._invite)
        self._invite()

    def _invite(self) -> None:
        if sound.speaker().is_on:
            self.message.setText(_("Escribe la palabra que oyes y pulsa Enter."))
        else:
            self.message.setText(_("No hay sonido. Actívalo con F8, o guíate por la pista."))

    def _answer(self) -> None:
        self.session.guess(self._field.text())

    def refresh(self) -> None:
        super().refresh()
        self._wrong.say(texts.wrong_answers(self.puzzle))
