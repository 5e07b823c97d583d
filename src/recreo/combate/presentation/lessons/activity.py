"""Switches between the screens of the probability lessons: their list, questions and experiments.

It also opens the lab, a page of charts on the odds between two fighters.
"""

from functools import partial
from random import Random

from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.experiment import Lesson
from recreo.combate.lessons.record import answers_of, stars_for, store_answer
from recreo.combate.presentation.lab_page import LabPage
from recreo.combate.presentation.lessons.experiment_screen import ExperimentScreen
from recreo.combate.presentation.lessons.screens import LessonList, PredictionScreen, TeacherPage
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import card
from recreo.ui.window import Activity


class LessonsActivity(Activity):
    """Shows the list of probability lessons, and takes the pupil through the one that they pick.

    If `only` is given, it skips the list, goes through that lesson, and then finishes.
    """

    def __init__(
        self, database: Database, pupil: Player, seed: int | None, only: Lesson | None = None
    ) -> None:
        super().__init__("")
        self._database, self._pupil, self._random = database, pupil, Random(seed)
        self._only = only
        if only:
            self._ask(only)
        else:
            self._show_list()

    def _show_list(self, just_done: Lesson | None = None) -> None:
        if self._only:
            self.leave()
            return
        answers = answers_of(self._database, self._pupil.ids)
        stars = [(lesson, stars_for(lesson, answers)) for lesson in lessons()]
        self.show_screen(LessonList(stars, just_done, self._ask, self._show_lab, self.leave))

    def _show_lab(self) -> None:
        screen, lab = Screen(_("Laboratorio del combate clásico"), self._show_list), LabPage()
        screen.fill(column(card(lab, margin=4)))
        screen.setFocusProxy(lab)
        self.show_screen(screen)

    def _ask(self, lesson: Lesson, place: int = 0) -> None:
        self.show_screen(
            PredictionScreen(
                _title(lesson, place),
                lesson.experiments[place],
                predicted=partial(self._try_out, lesson, place),
                show_teacher_page=partial(self._show_teacher_page, lesson),
                back=self._show_list,
            )
        )

    def _show_teacher_page(self, lesson: Lesson) -> None:
        """Opens a lesson's notes for the teacher, behind the PIN since they have the answers."""
        if is_teacher(self):
            self.cover_with(TeacherPage(lesson, self.uncover))

    def _try_out(self, lesson: Lesson, place: int, option: int) -> None:
        experiment = lesson.experiments[place]

        def store() -> None:
            with reporting(self):
                store_answer(self._database, self._pupil, experiment, option)

        if place + 1 < len(lesson.experiments):
            onwards = (_("Siguiente pregunta"), partial(self._ask, lesson, place + 1))
        else:
            onwards = (_("Terminar"), partial(self._show_list, lesson))
        self.show_screen(
            ExperimentScreen(
                experiment,
                option,
                self._random,
                tested=store,
                onwards=onwards,
                back=self._show_list,
            )
        )


def _title(lesson: Lesson, place: int) -> str:
    return f"{lesson.title} · {place + 1}/{len(lesson.experiments)}"
