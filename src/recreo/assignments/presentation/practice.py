"""Practice: rounds of Ahorcado with an assignment's words, until each has been guessed."""

from dataclasses import replace
from random import Random

from recreo.ahorcado import events, history
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.word_screen import WordScreen
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.session import Session
from recreo.assignments.assignment import Assignment
from recreo.assignments.cells import Outcome
from recreo.assignments.content import Words
from recreo.assignments.game_work import practice_work
from recreo.assignments.presentation.done_screen import DoneScreen
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of
from recreo.questions.library import Library
from recreo.ui.dialogs import ReportingOnce
from recreo.ui.window import Activity


class PracticeActivity(Activity):
    def __init__(
        self, database: Database, pupil: Player, assignment: Assignment, content: Words
    ) -> None:
        super().__init__("")
        self._database, self._pupil = database, pupil
        self._assignment, self._content = assignment, content
        self._artwork = Choices.from_preferences(
            preferences_of(database, pupil), [content.theme]
        ).artwork
        self._saving = ReportingOnce()
        work = practice_work(database, assignment.id, content, [pupil])[pupil]
        pairs = zip(content.words, work.cells, strict=True)
        left = [word for word, cell in pairs if cell.outcome in (Outcome.EMPTY, Outcome.WRONG)]
        self._left = left or list(content.words)  # Whoever has finished may go through it again.
        others = (theme for theme in Library(database).playable() if theme.id != content.theme_id)
        self.session = Session([content.theme, *others])
        self.session.subscribe(self._follow)
        self._start_round()

    def _start_round(self) -> None:
        words = Random().sample(self._left, len(self._left))
        round_ = Round.of(RoundOptions(self._content.theme), words)
        self._round = replace(round_, title=self._assignment.name, id=self._assignment.id)
        self.session.resume([self._round])

    def _follow(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)
        match event:
            case events.WordStarted(puzzle):
                self.show_screen(screen := LettersScreen(self.session, event, self._artwork))
                screen.show_hint(puzzle.word.clue)  # The test will ask by the meaning.
            case events.WordFinished(puzzle) | events.WordAbandoned(puzzle):
                with self._saving(self), self._database.transaction() as connection:
                    history.record_word(connection, self._pupil, self._round, puzzle)
                if puzzle.won:
                    self._left.remove(puzzle.word)
            case events.RoundEnded() if not self._left:
                remark = _("Adivinaste todas las palabras.")
                self.show_screen(DoneScreen(self._assignment.name, remark, self.leave))
            case events.RoundEnded() if self._round.next_puzzle:
                self.leave()
            case events.RoundEnded():
                self._start_round()
