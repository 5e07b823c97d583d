"""The lessons' plain screens: their list, a prediction, and the page for the teacher."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from recreo.combate.lessons.experiment import Experiment, Lesson
from recreo.combate.presentation.lessons.dice_tray import DiceTray
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.confetti import throw_confetti
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column, grid, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.stars import Stars
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, card, label, picture_label


class LessonList(Screen):
    def __init__(
        self,
        lessons: Sequence[tuple[Lesson, int]],
        just_done: Lesson | None,
        chosen: Callable[[Lesson], object],
        show_lab: Action,
        back: Action,
    ) -> None:
        """Takes each lesson with the stars that it has given."""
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
        options = [
            Button(text, partial(predicted, place), "large")
            for place, text in enumerate(experiment.options)
        ]
        tray = DiceTray(experiment)
        tray.setMaximumHeight(theme.scaled_if_room(110))
        body = column(
            STRETCH,
            tray,
            label(experiment.question, "title", centered=True),
            label(
                _("Elige lo que creas. Después lo compruebas con los dados."),
                "muted",
                centered=True,
            ),
            grid(options, 2 if len(options) == 4 else 1),
            STRETCH,
        )
        self.fill(body, width=950)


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
            for each in lesson.experiments
            for widget in _paragraph(
                each.question, f"✓ {each.options[each.right_option]}\n{each.explanation}"
            )
        )
        self.fill(side_by_side(teaching, card(*answers, STRETCH, spacing=4)), width=1200)


def _paragraph(heading: str, text: str) -> tuple[QWidget, QWidget]:
    words = label(text)
    words.setContentsMargins(0, 0, 0, 18)
    return label(heading, "section"), words
