"""The base of the two screens on which a word is played: by letters, and by dictation."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from recreo.ahorcado import events, texts
from recreo.ahorcado.choices import Artwork
from recreo.ahorcado.presentation.meaning import meaning_of, phrases_of
from recreo.ahorcado.presentation.scenes import SCENES
from recreo.ahorcado.presentation.tiles import WordTiles
from recreo.ahorcado.puzzle import GuessResult
from recreo.ahorcado.session import Session
from recreo.ahorcado.sweets import sweets_for
from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import STRETCH, column, grid, row, widget_with, wrapping
from recreo.ui.listen_button import ListenButton
from recreo.ui.screen import Screen
from recreo.ui.sweets import sweets_text
from recreo.ui.widgets import Button, Notice, card, label


class Pay(Enum):
    """Whether guessing the word on the screen earns sweets, the currency of the game's shop."""

    SWEETS = auto()
    ALREADY = auto()  # The word was already played today, so it earns no more.
    NOTHING = auto()


class Setting(NamedTuple):
    """The options of the screen on which a word is guessed.

    They are the drawing that shows the attempts left, whether a win earns sweets for the shop, and
    the text of the button that follows the round's last word.
    """

    artwork: Artwork = Artwork.PINATA
    pay: Pay = Pay.SWEETS
    after_last_word: str = ""  # The button's text after the last word. "" means "Ver resultados".

    @property
    def gives_sweets(self) -> bool:
        return self.pay is Pay.SWEETS

    def paying(self, pays: bool) -> "Setting":
        return self._replace(pay=Pay.SWEETS if pays else Pay.ALREADY)


class WordScreen(Screen):
    """Shows a word in play: the drawing, the attempts, the tiles and finally the answer.

    A subclass builds the controls for answering, and passes them to `lay_out`.
    """

    title_role = "heading"

    def __init__(self, session: Session, word: events.WordStarted, setting: Setting) -> None:
        super().__init__(texts.progress(word), self.go_back, _("Terminar ronda"))
        self.session, self.setting = session, setting
        self.puzzle = word.puzzle
        self.message = label(role="lead", centered=True)
        # Leaves room for the accent of Ú.
        self.message.setContentsMargins(0, theme.scaled(7), 0, 0)
        self._scene = SCENES[setting.artwork]()
        self._tiles = WordTiles(self.puzzle)
        self._streak = label(role="stars", centered=True)
        self._show_streak(word.streak)
        self._hint = Notice()
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._listen = ListenButton()
        self._counts = [label(role="title", centered=True) for _each in texts.counters(self.puzzle)]

    def lay_out(self, controls: QWidget, record: QWidget, *helps: Button) -> None:
        """Lays out the screen around a subclass's widgets.

        `controls` takes the answers, `record` lists what has been tried, and `helps` are buttons
        such as the hint. When the word is over, only `record` stays on show.
        """
        self._controls, self._helps = controls, helps
        names = (name for name, _value in texts.counters(self.puzzle))
        cards = (
            card(count, label(name, "small", centered=True), spacing=0, margin=5)
            for count, name in zip(self._counts, names, strict=True)
        )
        counters = grid(cards, 3, spacing=6)
        self._board = column(self._tiles, self._hint, self.message, controls, record, spacing=10)
        picture = column(self._streak, self._scene, spacing=6)
        if theme.has_room():
            picture.addLayout(counters)
        else:
            self._board.addLayout(counters)
            self._scene.setFixedHeight(280)
        for button in (*helps, self._listen):
            (self.header if theme.has_room() else picture).addWidget(button)
        picture.addStretch(0)
        picture.setStretch(1, 1)
        body = row(picture, self._board, spacing=24)
        body.setStretch(0, 1)
        body.setStretch(1, 2 if theme.has_room() else 3)
        self.fill(body)
        self.refresh()
        self.show_hint(self.puzzle.opening_clue)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Scales the hint and the meaning with the window, to be legible on a projector."""
        pixels = max(theme.scaled(18), min(self.height() // 28, self.width() // 48))
        sheet = f'QLabel[role="note"], QLabel[role="lead"] {{ font-size: {pixels}px; }}'
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)

    def refresh(self) -> None:
        self._scene.refresh(self.puzzle)
        self._tiles.refresh()
        for count, (name, value) in zip(self._counts, texts.counters(self.puzzle), strict=True):
            count.setText(str(value))
            count.setAccessibleName(f"{name}: {value}")

    def show_hint(self, hint: str) -> None:
        self._hint.say(hint, "note")

    def draw_event(self, event: events.Event) -> None:
        match event:
            case events.LetterGuessed(result=result) if result is not GuessResult.IGNORED:
                self.message.setText(texts.feedback(event))
                self.refresh()
                self.setFocus()
                sound.play(self._sound_of(result))
            case events.WordRisked(result=GuessResult.IGNORED):
                self.message.setText(texts.risk_feedback(event.result))
            case events.WordRisked():
                self.refresh()
                sound.play(self._sound_of(event.result))
            case events.HintShown(hint):
                self.show_hint(hint)
            case events.AdviceGiven(advice):
                self.message.setText(advice)
            case events.WordFinished():
                self._show_streak(event.streak)
                self._show_answer(event)

    def _sound_of(self, result: GuessResult) -> sound.Effect:
        if self.puzzle.over:
            return sound.WIN if self.puzzle.won else sound.LOSE
        if result is GuessResult.RIGHT:
            return sound.RIGHT[min(self.puzzle.right_in_a_row, len(sound.RIGHT)) - 1]
        return sound.WRONG if result is GuessResult.WRONG else sound.KEY

    def _show_streak(self, count: int) -> None:
        self._streak.setText(texts.streak(count))

    def _show_answer(self, event: events.WordFinished) -> None:
        puzzle = self.puzzle
        remark = " ".join(filter(None, (event.praise, texts.spelling_note(puzzle))))
        question = []
        if event.has_next_word:
            question.append(label(_("¿Quieres continuar?"), "section", wrap=False))
            answers = [
                Button(_("No, terminar"), self.session.end_round),
                Button(_("Sí, continuar"), self.session.next_word, "primary"),
            ]
        else:
            answers = [
                Button(
                    self.setting.after_last_word or _("Ver resultados"),
                    self.session.next_word,
                    "primary",
                )
            ]
        answer = card(
            meaning_of(puzzle.theme, puzzle.word, texts.verdict(puzzle), (remark, "section")),
            wrapping(STRETCH, *question, widget_with(row(*answers))),
            spacing=8,
            margin=12,
        )
        if self.setting.gives_sweets and (sweets := sweets_for(puzzle)):
            self._streak.setText(f"+{sweets_text(sweets)}  {self._streak.text()}".strip())
        self._board.insertWidget(1, answer)
        answer.show()
        answers[-1].setFocus()
        for widget in (self._hint, self.message, self._controls, *self._helps):
            widget.hide()
        self._listen.offer(*phrases_of(puzzle.theme, puzzle.word))

    def go_back(self) -> None:
        half_done = self.puzzle.tried and not self.puzzle.over
        question = _("¿Terminar la ronda ahora? Esta palabra no contará en tus resultados.")
        if not half_done or confirm(self, question, _("Terminar ronda")):
            self.session.end_round()
