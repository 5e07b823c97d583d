"""The screens of two-player hangman, in which one writes a secret word and the other guesses it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit

from recreo.ahorcado import events
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.presentation.word_screen import Pay, Setting
from recreo.ahorcado.session import Session
from recreo.ahorcado.two_players import Match, Ruling
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.questions.vocabulary import MAX_WORD_LENGTH, Theme, Word, checked_word
from recreo.ui import theme
from recreo.ui.dialogs import ask, confirm
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, text_field
from recreo.ui.window import Activity


class SecretScreen(Screen):
    def __init__(self, match: Match, back: Action) -> None:
        super().__init__(_("Dos jugadores"), back)
        self._match = match
        self._secret = text_field(_("Palabra secreta"), "big", MAX_WORD_LENGTH)
        self._hint = text_field(_("Pista (opcional)"))
        self._problem = Notice()
        reveal = QCheckBox(_("Mostrar lo que escribo"))
        reveal.toggled.connect(self._reveal)
        self._reveal(False)
        turn = _("Jugador {writer}: escribe una palabra. Jugador {guesser}: ¡no mires!")
        heading = label(turn.format(writer=match.writer, guesser=match.guesser), "heading")
        self._score, self._ruling = label(role="title", centered=True), Notice()
        self._show_score()
        form = card(heading, self._secret, reveal, self._hint, self._problem)
        body = column(STRETCH, self._score, self._ruling, form, STRETCH)
        if lost := match.lost_word:
            claim = _("Reclamar: «{word}» no existe").format(word=shortened(lost.text, 20))
            self._claim = Button(claim, partial(self._challenge, lost))
            body.insertWidget(2, self._claim)
        page = row(body, spacing=22)
        page.setStretch(0, 3)
        if theme.has_room():
            page.insertWidget(0, Pinata(), 2)
        self.fill(page, Button(_("A adivinar"), self._submit, "primary"), width=1200)
        self.setFocusProxy(self._secret)

    def _reveal(self, shown: bool) -> None:
        self._secret.setEchoMode(
            QLineEdit.EchoMode.Normal if shown else QLineEdit.EchoMode.Password
        )

    def _submit(self) -> None:
        try:
            self._match.start_turn(checked_word(self._secret.text(), self._hint.text()))
        except RecreoError as error:
            self._problem.say(str(error))

    def _challenge(self, word: Word) -> None:
        """Settles the loser's claim that the last secret word does not exist.

        If Recreo cannot tell whether it exists, a dialog asks the two players.
        """
        ruling = self._match.ruling_on(word)
        if ruling is Ruling.UNKNOWN:
            question = _(
                "No conozco «{word}». Jugador {number}: di qué significa, o búscala en un "
                "diccionario. ¿Existe?"
            ).format(word=word.text, number=self._match.guesser)
            answers = {True: _("Sí existe"), False: _("No existe"), None: _("Cancelar")}
            if (exists := ask(self, question, answers)) is None:
                return
        else:
            exists = ruling is Ruling.EXISTS
        self._match.settle_challenge(exists=exists)
        upheld = _("«{word}» no vale: el punto pasa al jugador {number}.")
        text = _("«{word}» sí existe: el punto se queda.") if exists else upheld
        self._ruling.say(text.format(word=word.text, number=self._match.writer), "note")
        self._claim.hide()
        self._show_score()
        self._secret.setFocus()

    def _show_score(self) -> None:
        first, second = self._match.points.values()
        text = _("Jugador 1: {first}  ·  Jugador 2: {second}")
        self._score.setText(text.format(first=first, second=second))


class TwoPlayers(Activity):
    def __init__(self, themes: Sequence[Theme]) -> None:
        super().__init__("")
        self._session = Session(themes)
        self._match = Match(self._session)
        self._session.subscribe(self._draw_event)
        self._ask_for_secret()

    def _ask_for_secret(self) -> None:
        self.show_screen(SecretScreen(self._match, self._ask_to_leave))

    def _ask_to_leave(self) -> None:
        question = _("¿Terminar la partida? Los puntos no se guardan.")
        if not any(self._match.points.values()) or confirm(self, question, _("Terminar")):
            self.leave()

    def _draw_event(self, event: events.Event) -> None:
        match event:
            case events.WordStarted():
                self.show_screen(LettersScreen(self._session, event, Setting(pay=Pay.NOTHING)))
            case events.RoundEnded():
                self._ask_for_secret()
            case _ if isinstance(self.current, LettersScreen):
                self.current.draw_event(event)
