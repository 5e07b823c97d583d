"""Three screens of the probability lessons.

They are the list of lessons, the question in which a pupil predicts what the dice will do, and the
page of notes for the teacher.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from recreo.combate.lessons.experiment import Experiment, Lesson
from recreo.combate.presentation.lessons.dice_tray import DiceTray, FaceRow
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.confetti import throw_confetti
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Option, Tile
from recreo.ui.widgets import Action, Button, card, label, picture_label

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class LessonList(Screen):
    """The menu of lessons. `lessons` pairs each lesson with the stars that the pupil has in it."""

    def __init__(
        self,
        lessons: Sequence[tuple[Lesson, int]],
        just_done: Lesson | None,
        chosen: Callable[[Lesson], object],
        show_lab: Action,
        back: Action,
    ) -> None:
        super().__init__(_("Lecciones"), back)
        tiles = []
        for lesson, count in lessons:
            stars = Stars(count, 32)
            tiles.append(_tile(lesson.title, lesson.icon, partial(chosen, lesson), stars))
            if just_done and lesson.id == just_done.id:
                stars.award()
        about_lab = label(_("Explora el combate clásico."), "muted", centered=True)
        lab = _tile(_("Laboratorio"), "flask", show_lab, about_lab)
        self.fill(grid([*tiles, lab], 3 if theme.has_room() else 2, spacing=12), width=1200)
        self.setFocusProxy(tiles[min(range(len(tiles)), key=lambda place: lessons[place][1])])
        if just_done:
            throw_confetti(self)


def _tile(title: str, icon: str, action: Action, footer: QWidget) -> Tile:
    picture = picture_label(glyph(icon, theme.colors().accent, 60))
    name = label(title, "heading", centered=True)
    return Tile(title, action, STRETCH, picture, name, footer, STRETCH, margin=8)


class PredictionScreen(Screen):
    """Asks the pupil to predict an experiment's result, by choosing an option and confirming it.

    No option starts chosen or focused, so neither Enter nor a stray tap can answer.
    """

    title_role = "heading"

    def __init__(
        self,
        title: str,
        experiment: Experiment,
        *,
        predicted: Callable[[int], object],
        show_teacher_page: Action,
        back: Action,
    ) -> None:
        super().__init__(title, back)
        self.header.addWidget(Button(_("Para docentes"), show_teacher_page))
        group = QButtonGroup(self)
        confirm = Button(
            _("Comprobar con los dados"), lambda: predicted(group.checkedId()), "primary"
        )
        confirm.setEnabled(False)
        self._options = []
        for place, text in enumerate(experiment.options):
            words = label(text, "title", centered=True)
            option = Option(
                text, group, lambda: confirm.setEnabled(True), words, is_chosen=False, margin=10
            )
            option.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            group.setId(option, place)
            self._options.append(option)
        in_a_row = 3 if theme.has_room() else 1
        body = column(
            STRETCH,
            *_dice_of(experiment),
            label(experiment.question, "title", centered=True),
            label(_("Elige una respuesta."), "muted", centered=True),
            grid(self._options, 2 if len(self._options) == 4 else in_a_row),
            STRETCH,
            spacing=8,
        )
        self.fill(body, confirm, width=950)
        self.setFocusProxy(self.title)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and self.title.hasFocus():
            self._options[0].setFocus()
            self._options[0].setChecked(True)
        else:
            super().keyPressEvent(event)


def _dice_of(experiment: Experiment) -> Sequence[QWidget]:
    if experiment.special_dice:
        return [FaceRow(die, 76) for die in experiment.special_dice]
    tray = DiceTray(experiment)
    tray.setMaximumHeight(theme.scaled_if_room(110))
    return [tray]


class TeacherPage(Screen):
    def __init__(self, lesson: Lesson, back: Action) -> None:
        super().__init__(lesson.title, back)
        plan = _(
            "Dura unos diez minutos. Pide las predicciones en voz alta antes de tirar. "
            "La primera respuesta de cada estudiante queda en Docentes › Informes."
        )
        teaching = card(
            *_paragraph(_("Qué enseña"), lesson.aim),
            *_paragraph(_("El error más común"), lesson.mistake),
            *_paragraph(_("Para conversar"), lesson.discussion),
            *_paragraph(_("En clase"), plan),
            STRETCH,
            spacing=4,
        )
        answers = (
            widget
            for experiment in lesson.experiments
            for widget in _paragraph(
                experiment.question,
                f"✓ {experiment.options[experiment.right_option]}\n{experiment.explanation}",
            )
        )
        self.fill(side_by_side(teaching, card(*answers, STRETCH, spacing=4)), width=1200)


def _paragraph(heading: str, text: str) -> tuple[QWidget, QWidget]:
    words = label(text)
    words.setContentsMargins(0, 0, 0, 18)
    return label(heading, "section"), words
