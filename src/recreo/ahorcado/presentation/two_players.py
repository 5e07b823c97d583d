"""The screens of a match between two players."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QLineEdit

from recreo.ahorcado import events
from recreo.ahorcado.choices import Artwork
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.scenes.pinata import Pinata
from recreo.ahorcado.session import Session
from recreo.ahorcado.two_players import Match
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.questions.vocabulary import MAX_WORD_LENGTH, Theme, checked_word
from recreo.ui import theme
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
        score = _("Jugador 1: {first}  ·  Jugador 2: {second}").format(
            first=match.points[1], second=match.points[2]
        )
        form = card(heading, self._secret, reveal, self._hint, self._problem)
        body = column(STRETCH, label(score, "title", centered=True), form, STRETCH)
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
            word = checked_word(self._secret.text(), self._hint.text())
        except RecreoError as error:
            self._problem.say(str(error))
        else:
            self._match.start_turn(word)


class TwoPlayers(Activity):
    def __init__(self, themes: Sequence[Theme]) -> None:
        super().__init__("")
        self._session = Session(themes)
        self._match = Match(self._session)
        self._session.subscribe(self._draw_event)
        self._ask_for_secret()

    def _ask_for_secret(self) -> None:
        self.show_screen(SecretScreen(self._match, self.leave))

    def _draw_event(self, event: events.Event) -> None:
        match event:
            case events.WordStarted():
                self.show_screen(LettersScreen(self._session, event, Artwork.PINATA))
            case events.RoundEnded():
                self._ask_for_secret()
            case _ if isinstance(self.current, LettersScreen):
                self.current.draw_event(event)
