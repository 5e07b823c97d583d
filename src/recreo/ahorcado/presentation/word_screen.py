"""The screen where a word is guessed."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from recreo.ahorcado import events, texts
from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.pictures import picture_of
from recreo.ahorcado.presentation.scenes import Balloons, Gallows
from recreo.ahorcado.presentation.tiles import WordTiles
from recreo.ahorcado.puzzle import GuessResult
from recreo.ahorcado.session import Session
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import STRETCH, column, grid, row, widget_with, wrapping
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label, shortcut


class WordScreen(Screen):
    title_role = "heading"

    def __init__(self, session: Session, word: events.WordStarted, *, gallows: bool) -> None:
        super().__init__(texts.progress(word), self._ask_to_end_round, _("Terminar ronda"))
        self._session = session
        self.puzzle = puzzle = word.puzzle
        self._scene = Gallows() if gallows else Balloons()
        self._tiles = WordTiles(puzzle)
        self._keyboard = Keyboard(puzzle, session.guess)
        self._message = label(_("Escribe una letra o haz clic en ella."), "lead", centered=True)
        self._hint = label(role="note", centered=True)
        self._hint.hide()
        self._hint_button = Button(_("Pista (F1)"), session.ask_for_hint)
        self._hint_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._hint_button.setEnabled(bool(puzzle.word.hint))
        shortcut(self, "F1", self._hint_button.click)
        self._coach_button = Button(_("Consejo (F2)"), session.ask_for_advice)
        self._coach_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        shortcut(self, "F2", self._coach_button.click)
        self._used = (label(role="good"), label(role="bad"))

        self._counts = [label(role="title", centered=True) for _each in texts.counters(puzzle)]
        counters = (
            card(count, label(name, "small", centered=True), spacing=0, margin=5)
            for count, (name, _value) in zip(self._counts, texts.counters(puzzle), strict=True)
        )
        self._board = column(
            self._tiles, self._hint, self._message, self._keyboard, grid(self._used, 2), spacing=10
        )
        picture = column(self._scene)
        if theme.has_room():
            picture.addLayout(grid(counters, 3, spacing=6))
            self.header.addWidget(self._hint_button)
            self.header.addWidget(self._coach_button)
        else:
            self._board.addLayout(grid(counters, 3, spacing=6))
            picture.addWidget(self._hint_button)
            picture.addWidget(self._coach_button)
            self._scene.setFixedHeight(280)
            picture.addStretch(1)
        body = row(picture, self._board, spacing=24)
        body.setStretch(0, 1)
        body.setStretch(1, 2 if theme.has_room() else 3)
        self.fill(body)
        # Dead keys and input methods deliver their letter only to a widget that asks for it.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._refresh()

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
            self._session.guess(sign)

    def draw_event(self, event: events.Event) -> None:
        match event:
            case events.LetterGuessed(result=result, key=key) if result is not GuessResult.IGNORED:
                self._message.setText(texts.feedback(result, key))
                self._refresh()
                self.setFocus()
            case events.HintShown(hint):
                self._hint.setText(hint)
                self._hint.show()
            case events.AdviceGiven(advice):
                self._message.setText(advice)
            case events.WordFinished():
                self._show_answer(event)

    def _refresh(self) -> None:
        self._scene.refresh(self.puzzle)
        self._tiles.refresh()
        self._keyboard.refresh()
        for count, (name, value) in zip(self._counts, texts.counters(self.puzzle), strict=True):
            count.setText(str(value))
            count.setAccessibleName(f"{name}: {value}")
        for used, text in zip(self._used, texts.used_letters(self.puzzle), strict=True):
            used.setText(text)

    def _show_answer(self, event: events.WordFinished) -> None:
        self._hint_button.setEnabled(False)
        self._coach_button.setEnabled(False)
        word = self.puzzle.word
        meaning = row(
            column(
                label(texts.verdict(self.puzzle), "heading"),
                label(word.hint, "lead"),
                label(event.praise, "small"),
                spacing=4,
            ),
            spacing=16,
        )
        meaning.setStretch(0, 1)
        if pixmap := picture_of(word.picture, theme.scaled_if_room(88)):
            picture = label(wrap=False)
            picture.setPixmap(pixmap)
            meaning.insertWidget(0, picture)
        question = []
        if event.has_next_word:
            question.append(label(_("¿Quieres continuar?"), "section", wrap=False))
            answers = [
                Button(_("No, terminar"), self._session.end_round),
                Button(_("Sí, continuar"), self._session.next_word, "primary"),
            ]
        else:
            answers = [Button(_("Ver resultados"), self._session.next_word, "primary")]
        answer = card(meaning, wrapping(STRETCH, *question, widget_with(row(*answers))), spacing=14)
        self._board.insertWidget(1, answer)
        answer.show()
        answers[-1].setFocus()
        for widget in (self._hint, self._message, self._keyboard):
            widget.hide()

    def _ask_to_end_round(self) -> None:
        half_done = self.puzzle.tried and not self.puzzle.over
        question = _("¿Terminar la ronda ahora? Esta palabra no contará.")
        if not half_done or confirm(self, question, _("Terminar ronda")):
            self._session.end_round()
