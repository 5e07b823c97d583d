"""The window for an assigned practice, which gives exercises until each question is known."""

from dataclasses import replace
from random import Random

from recreo.ahorcado import events, history
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.presentation.letters_screen import LettersScreen
from recreo.ahorcado.presentation.word_screen import Setting, WordScreen
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.session import Session
from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.practice_work import items_left
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.exercises.practice import Item
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of
from recreo.questions.library import Library
from recreo.questions.texts import left_out_as_no_words
from recreo.ui.dialogs import ReportingOnce, reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.tile import icon_tile
from recreo.ui.widgets import set_role
from recreo.ui.window import Activity


class SetPractice(Activity):
    """Runs an assigned practice. If it has words, the pupil can choose exercises or Ahorcado."""

    def __init__(
        self, database: Database, pupil: Player, assignment: Assignment, content: Questions
    ) -> None:
        super().__init__("")
        self._database, self._pupil = database, pupil
        self._assignment, self._content = assignment, content
        self._saving = ReportingOnce()
        if content.theme.words:
            self._offer_both()
        else:
            self._practise()

    def _offer_both(self) -> None:
        about = _("Elige, une y escribe, de lo fácil a lo difícil, hasta saberlas todas.")
        exercises = icon_tile(_("Ejercicios"), about, "stairs-up", self._practise_or_tell)
        set_role(exercises, "due")
        left_out = left_out_as_no_words(self._content.theme.count_without_words())
        about = (
            f"{_('Para calentar: cada palabra que adivines te ahorra un ejercicio.')} {left_out}"
        )
        hangman = icon_tile(_("Ahorcado"), about.strip(), "alphabetical-variant", self._play)
        screen = Screen(self._assignment.name, self.leave)
        screen.fill(column(exercises, hangman), width=820, height=400)
        screen.setFocusProxy(exercises)
        self.show_screen(screen)

    def _items(self) -> list[Item]:
        return items_left(self._database, self._assignment.id, self._content, self._pupil)

    def _practise_or_tell(self) -> None:
        with reporting(self):
            self._practise()

    def _practise(self) -> None:
        assignment = self._assignment
        activity = PracticeActivity(
            self._database, self._pupil, assignment.id, assignment.name, self._items()
        )
        activity.finished.connect(self.leave)
        self.show_screen(activity)

    def _play(self) -> None:
        theme, left = self._content.theme, {item.question.id for item in self._items()}
        words = [word for word in theme.words if word.id in left] or list(theme.words)
        preferences = preferences_of(self._database, self._pupil)
        self._artwork = Choices.from_preferences(preferences, [theme]).artwork
        others = (other for other in Library(self._database).playable() if other.id != theme.id)
        self.session = Session([theme, *others])
        self.session.subscribe(self._follow)
        round_ = Round.of(RoundOptions(theme), Random().sample(words, len(words)))
        self._round = replace(round_, title=self._assignment.name, id=self._assignment.id)
        self.session.resume([self._round])

    def _follow(self, event: events.Event) -> None:
        if isinstance(self.current, WordScreen):
            self.current.draw_event(event)
        match event:
            case events.WordStarted(puzzle):
                with self._database.reading() as connection:
                    is_repeated = history.was_played_today(connection, self._pupil, puzzle)
                setting = Setting(self._artwork).paying(not is_repeated)
                self.show_screen(screen := LettersScreen(self.session, event, setting))
                screen.show_hint(puzzle.word.clue)  # The test will ask by the meaning.
            case events.WordFinished(puzzle) | events.WordAbandoned(puzzle):
                with self._saving(self), self._database.transaction() as connection:
                    history.record_word(connection, self._pupil, self._round, puzzle)
            case events.RoundEnded():
                self._offer_both()
