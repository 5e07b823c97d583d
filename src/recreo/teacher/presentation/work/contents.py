"""The panels in which the questions, the stages or the lesson of an assignment are chosen."""

from dataclasses import replace
from random import Random
from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from recreo.assignments.choosing import flaw_in, questions_of, stages_of
from recreo.assignments.content import MOST_QUESTIONS, Questions, SetLesson, Stages
from recreo.assignments.setting import Assignments
from recreo.combate.lessons.catalogue import lessons
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import quoted, shortened
from recreo.maquinas.play.campaign import campaign_stages
from recreo.maquinas.play.campaign_entries import campaign_entries
from recreo.maquinas.presentation.stage_dialog import ask_stage_to_open
from recreo.maquinas.serialization import BusinessDelegate
from recreo.questions.flaws import warning_about
from recreo.questions.library import Library
from recreo.questions.texts import summary_of, title_of
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.teacher.presentation.work.tick_list import TickList
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.dialogs import reporting, wrapping_list
from recreo.ui.layouts import STRETCH, column, row, stretched, wrapping
from recreo.ui.widgets import Button, Notice, label

_USUAL_COUNT = 10
_MOST_LISTED = 2000


class Panel(QWidget):
    """Lets the teacher choose the content of one kind of assignment."""

    changed = Signal()

    @property
    def suggested_name(self) -> str:
        raise NotImplementedError


class QuestionsPanel(Panel):
    def __init__(self, database: Database) -> None:
        super().__init__()
        themes = Library(database).with_questions()
        self._theme = stretched(ChoiceBox(_("Tema"), ((theme, theme.name) for theme in themes)))
        self._list, self._count = TickList(_("Preguntas")), label(role="section", wrap=False)
        self._reason = Notice()
        self._list.itemSelectionChanged.connect(self._show_count)
        self._list.itemSelectionChanged.connect(self._show_reason)
        self._list.currentRowChanged.connect(self._show_reason)
        self._theme.currentIndexChanged.connect(self._show_theme)
        buttons = (
            Button(_("Diez al azar"), self._tick_some),
            Button(
                _("Todas"),
                lambda: self._list.tick(range(min(MOST_QUESTIONS, self._list.count()))),
            ),
            Button(_("Ninguna"), self._list.clearSelection),
        )
        self.setLayout(
            column(
                self._theme,
                self._list,
                self._reason,
                wrapping(self._count, STRETCH, *buttons, spacing=6),
                spacing=6,
            )
        )
        # It starts on the last theme that was set, so that a test follows its practice.
        earlier = (assignment.content for assignment in Assignments(database).all(limit=50))
        last = next((content for content in earlier if isinstance(content, Questions)), None)
        self._theme.choose(lambda theme: last is not None and theme.id == last.theme_id)
        self._show_theme()
        if last and last.theme_id == self._theme.value.id:
            keys = {question.id for question in last.questions}
            self._list.tick(
                place for place, question in enumerate(self._listed) if question.id in keys
            )

    @property
    def suggested_name(self) -> str:
        return self._theme.currentText()

    def content(self, kind: Literal["practice", "test"], *, is_spoken: bool) -> Questions:
        if not (ticked := tuple(self._listed[place] for place in self._list.ticked)):
            raise RecreoError(_("Marca al menos una pregunta."))
        for question in ticked:
            if flaw := flaw_in(kind, question, is_spoken=is_spoken):
                message = _("Desmarca o corrige «{name}». {cause}")
                raise RecreoError(
                    message.format(name=shortened(title_of(question), 40), cause=flaw)
                )
        chosen = replace(self._theme.value, questions=ticked)
        return questions_of(chosen, kind, is_spoken=is_spoken)

    def _show_theme(self) -> None:
        questions = self._theme.value.questions[:_MOST_LISTED]
        self._listed = sorted(questions, key=lambda question: question.level)
        self._warnings = {
            place: warning
            for place, question in enumerate(self._listed)
            if (warning := warning_about(question))
        }
        self._list.show_lines(
            "⚠ " * (place in self._warnings) + summary_of(question)
            for place, question in enumerate(self._listed)
        )
        count = len(questions)
        self._list.tick(range(count if count <= 3 * _USUAL_COUNT else _USUAL_COUNT))
        self.changed.emit()

    def _tick_some(self) -> None:
        count = self._list.count()
        self._list.tick(Random().sample(range(count), min(_USUAL_COUNT, count)))

    def _show_count(self) -> None:
        self._count.setText(_("Marcadas: {count}").format(count=len(self._list.ticked)))

    def _show_reason(self) -> None:
        """Says why a question has a ⚠: the one under the cursor, or else the first ticked one."""
        places = (self._list.currentRow(), *self._list.ticked)
        if (place := next((place for place in places if place in self._warnings), None)) is None:
            self._reason.say("")
        else:
            name = quoted(title_of(self._listed[place]))
            self._reason.say(f"⚠ {name}: {self._warnings[place]}", "note")


class StagesPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._paths, entries = campaign_stages(), campaign_entries().values()
        self._names = [_(entry.name) for entry in entries]
        self._stages = TickList(_("Escenarios"))
        self._stages.show_lines(
            f"{entry.number}. {_(entry.name)} · {_(entry.chapter.title)}" for entry in entries
        )
        self._stages.itemSelectionChanged.connect(self.changed)
        own = Button(_("Agregar uno mío…"), self._add_own)
        self.setLayout(column(self._stages, row(STRETCH, own), spacing=6))

    @property
    def suggested_name(self) -> str:
        return next((self._names[place] for place in self._stages.ticked), _("Máquinas"))

    def content(self) -> Stages:
        return stages_of(
            [BusinessDelegate().open_stage(self._paths[place]) for place in self._stages.ticked]
        )

    def _add_own(self) -> None:
        if path := ask_stage_to_open(self):
            with reporting(self):
                name = BusinessDelegate().open_stage(path).name or path.stem
                self._paths.append(path)
                self._names.append(name)
                self._stages.addItem(name)
                self._stages.tick([*self._stages.ticked, len(self._paths) - 1])
                self._stages.scrollToBottom()


class LessonPanel(Panel):
    def __init__(self) -> None:
        super().__init__()
        self._lessons = lessons()
        lines = (f"{lesson.title}\n{lesson.aim}" for lesson in self._lessons)
        self._list = wrapping_list(_("Lecciones"), lines)
        self._list.setCurrentRow(0)
        self._list.currentRowChanged.connect(self.changed)
        self.setLayout(column(self._list))

    @property
    def suggested_name(self) -> str:
        return self._lessons[self._list.currentRow()].title

    def content(self) -> SetLesson:
        return SetLesson(id=self._lessons[self._list.currentRow()].id)


class PaperPanel(Panel):
    """Shows only a picture, since an assignment on paper has no content to choose."""

    def __init__(self) -> None:
        super().__init__()
        self.setLayout(column(Illustration(CLASSROOM)))

    @property
    def suggested_name(self) -> str:
        return _("Trabajo en papel")
