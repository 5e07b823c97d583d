"""A live game with no phones: the teacher enters what each team says."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from recreo.ahorcado.presentation.keyboard import Keyboard
from recreo.ahorcado.presentation.scenes.balloons import Balloons
from recreo.ahorcado.presentation.tiles import WordTiles
from recreo.core.i18n import _, format_list
from recreo.core.text import shortened
from recreo.exercises.presentation.answer_panels import panel_for
from recreo.exercises.presentation.answer_tile import AnswerTile, Mark, color_of_option
from recreo.exercises.presentation.pictures import Photo, picture_widget, stored_blob
from recreo.live import quiz, standings, team_hangman
from recreo.live.by_turns import MatchByTurns
from recreo.live.match import PASS
from recreo.live.state import Phase
from recreo.questions.asking import Asking, Response
from recreo.questions.question import is_digest
from recreo.questions.texts import in_words, solution_of
from recreo.ui import sound, theme
from recreo.ui.avatar import avatar
from recreo.ui.big_text import BigText
from recreo.ui.dialogs import ask_text, confirm, reporting
from recreo.ui.layouts import STRETCH, column, grid, row, stretched, widget_with
from recreo.ui.listen_button import ListenButton
from recreo.ui.screen import Screen
from recreo.ui.widgets import (
    Action,
    Button,
    card,
    label,
    picture_label,
    set_role,
    shortcut,
)

_FACES_IN_A_ROW = 3


class _TurnScreen(Screen):
    """The base of the screens that show one question of a class game played without phones.

    It calls `changed` after an answer, an undo or a move to the next question.
    """

    title_role = "heading"

    def __init__(self, match: MatchByTurns, changed: Action) -> None:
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
        undo = Button(_("Deshacer"), self._undo)
        undo.setEnabled(self._match.can_undo)
        self.header.addWidget(undo)
        shortcut(self, "Ctrl+Z", self._undo)
        bottom = row(self._scores())
        bottom.setStretch(0, 1)
        # Skipping is apart from going on, so that a second tap skips nothing.
        (bottom if theme.has_room() and not self._is_asking else self.header).addWidget(button)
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
            status = " · ".join(filter(None, (str(score.points), self._said_by(score.number))))
            lines = column(BigText(name, 0.04), BigText(status, 0.05), spacing=0)
            face = picture_label(avatar(score.name, 44, score.face))
            cards.append(card(row(face, lines, spacing=4), margin=0))
            cards[-1].setContentsMargins(10, 3, 6, 3)
            set_role(cards[-1], "on-turn" if is_on_turn else self._role_of(score.number))
        return grid(cards, len(cards), spacing=6)

    def _said_by(self, team: int) -> str:
        return ""

    def _role_of(self, team: int) -> str:
        return "card"

    def _answer(self, text: str) -> None:
        with reporting(self):
            self._match.enter(text)
            self._changed()

    def _undo(self) -> None:
        if self._match.can_undo:
            self._match.undo()
            self._changed()

    def _go_on(self) -> None:
        self._match.next_question()
        self._changed()

    def _end(self) -> None:
        question = _("¿Terminar la partida y ver el podio?")
        if self._is_asking and self._match.plan.is_hangman:
            question += " " + _("La palabra que está en juego no contará, ni sus puntos.")
        elif self._is_asking:
            question += " " + _("La pregunta que está en juego no contará.")
        if confirm(self, question, _("Terminar")):
            self._match.finish()
            self._changed()

    def _clue(self, text: str, picture: str, picture_size: int) -> QLayout:
        clue = row(stretched(BigText(text)))
        if shown := picture_widget(picture, picture_size):
            clue.insertWidget(0, shown, 1 if isinstance(shown, Photo) else 0)
        return clue


class QuizScreen(_TurnScreen):
    def __init__(self, match: MatchByTurns, changed: Action) -> None:
        super().__init__(match, changed)
        question, asking = match.question.question, match.question.asking
        is_one_option = asking.response in (Response.ONE, Response.TRUE_OR_FALSE)
        if not self._is_asking:
            meaning = "\n".join(filter(None, (question.prompt, question.explanation)))
            solution = self._marked_options(asking) if is_one_option else self._solution()
            body = column(self._clue_card(meaning or asking.clue, question.picture, 100), solution)
        elif is_one_option:
            body = column(self._asked(asking), self._options(asking))
            self.header.addWidget(Button(_("No la saben"), partial(self._answer, PASS)))
        else:
            body = column(self._asked(asking), self._panel(asking))
        body.setSpacing(6)
        body.setStretch(0, 2)
        body.setStretch(1, 3 if asking.options or not self._is_asking else 0)
        if self._is_asking:
            how = _("Cada equipo escribe su respuesta, y la muestran a la vez. Anótalas una a una.")
            body.addWidget(label(how, "muted", centered=True))
        else:
            body.insertWidget(0, self._verdict(), 1)
        self._lay_out(body)
        if self._is_asking and (recording := stored_blob(asking.recording)):
            self.header.addWidget(listen := ListenButton())
            listen.offer(recording)
            if not match.state.answers:
                QTimer.singleShot(0, listen, listen.speak)

    def _clue_card(self, text: str, picture: str, picture_size: int) -> QWidget:
        return card(self._clue(text, picture, picture_size), margin=8)

    def _asked(self, asking: Asking) -> QWidget:
        text = "\n".join(filter(None, (asking.clue, asking.instruction)))
        return self._clue_card(text, asking.picture, 140)

    def _options(self, asking: Asking) -> QLayout:
        tiles = []
        # Among numbers, the key 4 would be taken for the option "4", and not for the fourth.
        has_figures = any(text[:1].isdecimal() and not is_digest(text) for text in asking.options)
        for place, option in enumerate(asking.options):
            tiles.append(tile := self._option_tile(place, choose := partial(self._answer, option)))
            for keys in (tile.letter,) if has_figures else (tile.letter, str(place + 1)):
                shortcut(self, keys, choose)
        return _in_a_grid(tiles)

    def _marked_options(self, asking: Asking) -> QLayout:
        """Returns the grid of option buttons that the class sees once a question is over.

        The right option is ticked, and each button has the faces of the teams that chose it.
        """
        match, tiles = self._match, []
        chosen = {team: answer.text for team, answer in match.state.answers.items()}
        for place, option in enumerate(asking.options):
            tiles.append(tile := self._option_tile(place, lambda: None))
            teams = [seat for team, seat in match.present.items() if chosen.get(team) == option]
            faces = [picture_label(avatar(seat.name, 40, seat.face)) for seat in teams]
            tile.line.addLayout(grid(faces, min(len(faces), _FACES_IN_A_ROW), spacing=2))
            is_right = quiz.is_right(match.plan, match.question, option)
            tile.set_mark(Mark.RIGHT if is_right else Mark.WRONG if teams else Mark.ASIDE)
            tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return _in_a_grid(tiles)

    def _option_tile(self, place: int, choose: Action) -> AnswerTile:
        asking = self._match.question.asking
        option = asking.options[place]
        text = asking.caption_of(option)
        key = text[0] if asking.response is Response.TRUE_OR_FALSE else ascii_uppercase[place]
        shown = (is_digest(option) and picture_widget(option, 0)) or BigText(text)
        color = "" if self._match.plan.names_colours else color_of_option(asking, place)
        name = key if is_digest(option) else text
        return AnswerTile(name, choose, shown, letter=key, color=color, badge=52)

    def _solution(self) -> QWidget:
        step = self._match.question
        text = solution_of(step.question._replace(options=step.asking.options))
        tile = AnswerTile(text, lambda: None, BigText(text, 0.16), letter="", color="", badge=64)
        if photo := is_digest(step.question.answer) and picture_widget(step.question.answer, 0):
            tile.line.addWidget(photo, 1)
        tile.set_mark(Mark.RIGHT)
        tile.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return tile

    def _panel(self, asking: Asking) -> QLayout:
        panel = stretched(panel_for(asking, stored_blob))

        def submit() -> None:
            if panel.given:
                self._answer(panel.given)

        for key in ("Return", "Enter"):
            shortcut(panel, key, submit, only_with_focus=True)
        self.setFocusProxy(panel)
        passing = Button(_("No la saben"), partial(self._answer, PASS))
        return row(panel, column(STRETCH, Button(_("Comprobar"), submit, "primary"), passing))

    def _is_right(self, team: int) -> bool:
        match = self._match
        return quiz.is_right(match.plan, match.question, match.state.answers[team].text)

    def _said_by(self, team: int) -> str:
        """Returns the answer entered for a team, for its score card, so that a wrong click is
        noticed.

        Once the question is over, it says whether the answer was right.
        """
        step, answer = self._match.question, self._match.state.answers.get(team)
        if answer is None:
            return ""
        given = in_words(step.asked._replace(options=step.asking.options), answer.text)
        given = PASS if answer.text == PASS else shortened(given, 16)
        return given if self._is_asking else "✓" if self._is_right(team) else f"✗ {given}"

    def _role_of(self, team: int) -> str:
        if self._is_asking or team not in self._match.state.answers:
            return "card"
        return "right-team" if self._is_right(team) else "wrong-team"

    def _verdict(self) -> QWidget:
        right = [seat.name for team, seat in self._match.present.items() if self._is_right(team)]
        sound.play(sound.RIGHT[0] if right else sound.WRONG)
        if right:
            praise = _("¡Muy bien, {name}!").format(name=format_list(right))
            return BigText(praise, 0.06, theme.colors().good)
        return BigText(_("Esta vez no. Era…"), 0.06, theme.colors().bad)


def _in_a_grid(tiles: list[AnswerTile]) -> QLayout:
    return grid(tiles, 2 if len(tiles) <= 4 else 3, spacing=2)


class HangmanScreen(_TurnScreen):
    def __init__(self, match: MatchByTurns, changed: Action) -> None:
        super().__init__(match, changed)
        puzzle = self._puzzle = match.puzzle
        scene, tiles, keyboard = Balloons(), WordTiles(puzzle), Keyboard(puzzle, self._guess)
        scene.refresh(puzzle, has_moved=bool(puzzle.tried))
        tiles.refresh()
        keyboard.refresh()
        word = puzzle.word
        picture = word.picture if team_hangman.shows_picture(puzzle) else ""
        clue = self._clue(
            team_hangman.clue_of(puzzle) if self._is_asking else word.hint, picture, 100
        )
        board = column(clue, tiles, keyboard if self._is_asking else self._verdict(), spacing=4)
        for place, share in enumerate((4, 3, 4)):
            board.setStretch(place, share)
        body = row(scene, widget_with(board))
        body.setStretch(0, 1)
        body.setStretch(1, 3)
        if self._is_asking:
            self.header.addWidget(Button(_("¡Ya la sé!"), self._guess_word))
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

    def _guess_word(self) -> None:
        if word := ask_text(self, _("¿Qué palabra dice el equipo? Si falla, pierde el turno.")):
            self._answer(word)

    def _verdict(self) -> QWidget:
        if self._puzzle.won:
            return BigText(_("¡La adivinaron!"), color=theme.colors().good)
        return BigText(_("Se acabaron los globos"), color=theme.colors().bad)
