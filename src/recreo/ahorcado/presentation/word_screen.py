"""The screen where a word is guessed."""

import unicodedata
from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from recreo.ahorcado import texts
from recreo.ahorcado.coach import advice_for, praise_for
from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.pictures import picture_of
from recreo.ahorcado.presentation.scenes import Balloons, Gallows
from recreo.ahorcado.presentation.tiles import WordTiles
from recreo.ahorcado.puzzle import GuessResult, Puzzle
from recreo.ahorcado.rounds import Round
from recreo.ahorcado.vocabulary import Theme
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import STRETCH, column, grid, holding, row, wrapping
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label, shortcut


class WordScreen(Screen):
    title_role = "heading"
    moved = Signal()

    def __init__(
        self,
        round_: Round,
        puzzle: Puzzle,
        themes: Sequence[Theme],
        gallows: bool,
        go_on: Callable[[], object],
        end_round: Callable[[], object],
    ) -> None:
        super().__init__(texts.progress(round_, puzzle), self._stop, _("Terminar ronda"))
        self._round, self.puzzle = round_, puzzle
        self._themes = themes
        self._go_on, self._end_round = go_on, end_round
        self._scene = Gallows() if gallows else Balloons()
        self._tiles = WordTiles(puzzle)
        self._keyboard = Keyboard(puzzle, self._guess)
        self._message = label(_("Escribe una letra o haz clic en ella."), "lead", centered=True)
        self._hint = label(role="note", centered=True)
        self._hint.hide()
        self._hint_button = Button(_("Pista (F1)"), self._show_hint)
        self._hint_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._hint_button.setEnabled(bool(puzzle.word.hint))
        shortcut(self, "F1", self._hint_button.click)
        self._coach_button = Button(_("Consejo (F2)"), self._show_advice)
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
        (picture if theme.has_room() else self._board).addLayout(grid(counters, 3, spacing=6))
        for button in (self._hint_button, self._coach_button):
            (self.header if theme.has_room() else picture).addWidget(button)
        if not theme.has_room():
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
        elif not is_command:  # both together are AltGr on Windows
            self._type(event.text())

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._type(event.commitString())

    def _type(self, text: str) -> None:
        for sign in unicodedata.normalize("NFC", text):
            self._guess(sign)

    def _guess(self, typed: str) -> None:
        result = self.puzzle.guess(typed)
        if result is GuessResult.IGNORED:
            return
        self._message.setText(texts.feedback(result, self.puzzle.alphabet.key_for(typed) or ""))
        self._refresh()
        if self.puzzle.over:
            self._show_answer()
        else:
            self.setFocus()
        self.moved.emit()

    def _show_advice(self) -> None:
        self.puzzle.hint_used = True
        self._message.setText(advice_for(self.puzzle, self._themes))

    def _show_hint(self) -> None:
        self._hint.setText(self.puzzle.ask_for_hint())
        self._hint.show()

    def _refresh(self) -> None:
        self._scene.refresh(self.puzzle)
        self._tiles.refresh()
        self._keyboard.refresh()
        for count, (name, value) in zip(self._counts, texts.counters(self.puzzle), strict=True):
            count.setText(str(value))
            count.setAccessibleName(f"{name}: {value}")
        for used, text in zip(self._used, texts.used_letters(self.puzzle), strict=True):
            used.setText(text)

    def _show_answer(self) -> None:
        self._hint_button.setEnabled(False)
        self._coach_button.setEnabled(False)
        word = self.puzzle.word
        meaning = row(
            column(
                label(texts.verdict(self.puzzle), "heading"),
                label(word.hint, "lead"),
                label(praise_for(self.puzzle, self._themes), "small"),
                spacing=4,
            ),
            spacing=16,
        )
        meaning.setStretch(0, 1)
        if pixmap := picture_of(word.picture, theme.roomy(88)):
            picture = label(wrap=False)
            picture.setPixmap(pixmap)
            meaning.insertWidget(0, picture)
        question = []
        if self._round.next_puzzle:
            question.append(label(_("¿Quieres continuar?"), "section", wrap=False))
            answers = [
                Button(_("No, terminar"), self._end_round),
                Button(_("Sí, continuar"), self._go_on, "primary"),
            ]
        else:
            answers = [Button(_("Ver resultados"), self._end_round, "primary")]
        answer = card(meaning, wrapping(STRETCH, *question, holding(row(*answers))), spacing=14)
        self._board.insertWidget(1, answer)
        answer.show()
        answers[-1].setFocus()
        for widget in (self._hint, self._message, self._keyboard):
            widget.hide()

    def _stop(self) -> None:
        half_done = self.puzzle.tried and not self.puzzle.over
        question = _("¿Terminar la ronda ahora? Esta palabra no contará.")
        if not half_done or confirm(self, question, _("Terminar ronda")):
            self._end_round()
