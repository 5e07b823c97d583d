"""Two players take turns: one types a secret word, and the other guesses it. Nothing is stored."""

from collections.abc import Callable, Sequence
from functools import partial
from uuid import uuid4

from PySide6.QtWidgets import QCheckBox, QLineEdit

from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.vocabulary import MAX_WORD_LENGTH, Theme, Word, checked_word
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, Notice, card, label, text_field
from recreo.ui.window import Activity


class SecretScreen(Screen):
    def __init__(
        self,
        writer: int,
        points: Sequence[int],
        play: Callable[[Word], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__(_("Dos jugadores"), back)
        self._play = play
        self._secret = text_field(_("Palabra secreta"), "big", MAX_WORD_LENGTH)
        self._hint = text_field(_("Pista (opcional)"))
        self._problem = Notice()
        reveal = QCheckBox(_("Mostrar lo que escribo"))
        reveal.toggled.connect(self._reveal)
        self._reveal(False)
        turn = _("Jugador {writer}: escribe una palabra. Jugador {guesser}: ¡no mires!")
        heading = label(turn.format(writer=writer + 1, guesser=2 - writer), "heading")
        score = _("Jugador 1: {first}  ·  Jugador 2: {second}").format(
            first=points[0], second=points[1]
        )
        form = card(heading, self._secret, reveal, self._hint, self._problem)
        body = column(STRETCH, label(score, "title", centered=True), form, STRETCH)
        self.fill(body, Button(_("A adivinar"), self._submit, "primary"), width=820)
        self.setFocusProxy(self._secret)

    def _reveal(self, shown: bool) -> None:
        self._secret.setEchoMode(
            QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password
        )

    def _submit(self) -> None:
        try:
            word = checked_word(self._secret.text(), self._hint.text())
        except RecreoError as error:
            self._problem.say(str(error))
        else:
            self._play(word)


class TwoPlayers(Activity):
    """The point goes to the guesser who gets the word, or else to its writer."""

    def __init__(self, themes: Sequence[Theme]) -> None:
        super().__init__("")
        self._themes = themes
        self._points = [0, 0]
        self._writer = 0
        self._ask_for_secret()

    def _ask_for_secret(self) -> None:
        self.show_screen(SecretScreen(self._writer, self._points, self._play, self.leave))

    def _play(self, word: Word) -> None:
        title = _("Jugador {number}").format(number=2 - self._writer)
        round_ = Round.of(RoundOptions(Theme(uuid4(), title, (word,))), [word])
        done = partial(self._score, round_)
        self.show_screen(WordScreen(round_, round_.puzzles[0], self._themes, True, done, done))

    def _score(self, round_: Round) -> None:
        for puzzle in round_.played:
            self._points[self._writer ^ puzzle.won] += 1
            self._writer = 1 - self._writer
        self._ask_for_secret()
