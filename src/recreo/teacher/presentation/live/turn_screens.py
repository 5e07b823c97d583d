"""A live game with no phones: teams take turns, and the teacher enters what they say."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.pictures import emoji_picture
from recreo.ahorcado.presentation.scenes.balloons import Balloons
from recreo.ahorcado.presentation.tiles import WordTiles
from recreo.core.i18n import _
from recreo.live import quiz, standings, team_hangman
from recreo.live.match import Match
from recreo.live.state import Phase
from recreo.ui import sound, theme
from recreo.ui.avatar import avatar
from recreo.ui.big_text import BigText
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import column, grid, row, stretched, widget_with
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import (
    Action,
    Button,
    card,
    label,
    picture_label,
    set_role,
    shortcut,
    text_field,
)

_OPTION_KEYS = "ABCD"


class _TurnScreen(Screen):
    """It shows one step of the match, and calls `changed` after moving it on."""

    title_role = "heading"

    def __init__(self, match: Match, changed: Action) -> None:
        progress = _("{number} de {total}").format(
            number=match.state.place + 1, total=len(match.plan.questions)
        )
        super().__init__(f"{match.plan.theme_name} · {progress}", self._end, _("Terminar"))
        self._match, self._changed = match, changed
        self._is_asking = match.state.phase is Phase.ASKING

    def _lay_out(self, body: QLayout) -> None:
        onwards = _("Ver el podio") if self._match.is_last else _("Siguiente")
        button = Button(_("Saltar") if self._is_asking else onwards, self._go_on)
        button.setMinimumWidth(theme.scaled_if_room(160))
        bottom = row(self._scores())
        bottom.setStretch(0, 1)
        (bottom if theme.has_room() else self.header).addWidget(button)
        page = column(body, bottom, spacing=8)
        page.setStretch(0, 1)
        self.fill(page, width=1900)
        if self._is_asking:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        else:
            set_role(button, "primary")
            self.setFocusProxy(button)

    def _scores(self) -> QLayout:
        cards = []
        for score in standings.scores(self._match):
            is_on_turn = self._is_asking and score.number == self._match.on_turn
            name = _("Turno: {name}").format(name=score.name) if is_on_turn else score.name
            lines = column(BigText(name, 0.04), BigText(str(score.points), 0.05), spacing=0)
            face = picture_label(avatar(score.name, 44, score.face))
            cards.append(card(row(face, lines, spacing=4), margin=0))
            cards[-1].setContentsMargins(10, 3, 6, 3)
            set_role(cards[-1], "on-turn" if is_on_turn else "card")
        return grid(cards, len(cards), spacing=6)

    def _answer(self, text: str) -> None:
        self._match.answer(self._match.on_turn, self._match.state.step, text)
        self._changed()

    def _go_on(self) -> None:
        self._match.skip()
        self._changed()

    def _end(self) -> None:
        if confirm(self, _("¿Terminar la partida y ver el podio?"), _("Terminar")):
            self._match.end()
            self._changed()

    def _clue(self, *, shows_picture: bool, picture_size: int) -> QLayout:
        word = self._match.question.word
        pixmap = emoji_picture(word.picture, picture_size) if shows_picture else None
        text = word.clue if self._is_asking else word.hint
        clue = row(
            stretched(BigText(text or (_("¿Qué es esto?") if pixmap and self._is_asking else "")))
        )
        if pixmap:
            clue.insertWidget(0, picture_label(pixmap))
        return clue


class QuizScreen(_TurnScreen):
    def __init__(self, match: Match, changed: Action) -> None:
        super().__init__(match, changed)
        question = match.question
        shows_picture = question.shows_picture or not self._is_asking
        clue = self._clue(shows_picture=shows_picture, picture_size=170)
        if not self._is_asking:
            body = column(self._verdict(), clue)
        else:
            body = column(clue, self._options() if question.options else self._typing())
        body.setStretch(0, 1)
        body.setStretch(1, int(bool(question.options) or not self._is_asking))
        self._lay_out(body)

    def _options(self) -> QLayout:
        tiles = []
        for place, text in enumerate(self._match.question.options):
            choose, key = partial(self._answer, text), _OPTION_KEYS[place]
            content = row(label(key, "hero", wrap=False), stretched(BigText(text)))
            tiles.append(Tile(text, choose, content, margin=10))
            for each in (key, str(place + 1)):
                shortcut(self, each, choose)
        return grid(tiles, 2, spacing=8)

    def _typing(self) -> QLayout:
        field = text_field(_("Escribe lo que diga el equipo"), "big")

        def submit() -> None:
            if field.text().strip():
                self._answer(field.text())

        field.returnPressed.connect(submit)
        self.setFocusProxy(field)
        passing = Button(_("No la saben"), partial(self._answer, "?"))
        return row(field, passing, Button(_("Comprobar"), submit, "primary"))

    def _verdict(self) -> QLayout:
        ((seat, answer),) = self._match.state.answers.items()
        colors, team = theme.colors(), self._match.state.seats[seat]
        is_right = quiz.is_right(self._match.question, answer.text)
        sound.play(sound.RIGHT[0] if is_right else sound.WRONG)
        verdict = _("¡Muy bien, {name}!") if is_right else _("Esta vez no, {name}. Era…")
        lines = column(
            BigText(verdict.format(name=team.name), 0.06, colors.good if is_right else colors.bad),
            BigText(self._match.question.word.text, 0.16, colors.accent),
            spacing=0,
        )
        lines.setStretch(0, 1)
        lines.setStretch(1, 2)
        return lines


class HangmanScreen(_TurnScreen):
    def __init__(self, match: Match, changed: Action) -> None:
        super().__init__(match, changed)
        puzzle = self._puzzle = match.puzzle
        scene, tiles, keyboard = Balloons(), WordTiles(puzzle), Keyboard(puzzle, self._guess)
        scene.refresh(puzzle, has_moved=bool(puzzle.tried))
        tiles.refresh()
        keyboard.refresh()
        clue = self._clue(shows_picture=team_hangman.shows_picture(puzzle), picture_size=100)
        board = column(clue, tiles, keyboard if self._is_asking else self._verdict(), spacing=4)
        for place, share in enumerate((4, 3, 4)):
            board.setStretch(place, share)
        body = row(scene, widget_with(board))
        body.setStretch(0, 1)
        body.setStretch(1, 3)
        self._lay_out(body)
        if puzzle.over:
            sound.play(sound.WIN if puzzle.won else sound.LOSE)
        elif letters := match.state.last_letters:
            sound.play(sound.RIGHT[0] if letters[0].points else sound.WRONG)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._is_asking and self._puzzle.alphabet.key_for(event.text()):
            self._guess(event.text())
        else:
            super().keyPressEvent(event)

    def _guess(self, letter: str) -> None:
        if self._puzzle.alphabet.key_for(letter) not in self._puzzle.tried:
            self._answer(letter)

    def _verdict(self) -> QWidget:
        if self._puzzle.won:
            return BigText(_("¡La adivinaron!"), color=theme.colors().good)
        return BigText(_("Se acabaron los globos"), color=theme.colors().bad)
