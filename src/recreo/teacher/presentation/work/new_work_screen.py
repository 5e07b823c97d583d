"""Sets an assignment, on one screen on which everything has a default."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QStackedWidget

from recreo.assignments.assignment import KIND_NAMES, Assignment, Assignments
from recreo.assignments.content import Content, Questions
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import MAX_NAME_LENGTH, some_quoted
from recreo.pupils.players import Players
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.question import Question
from recreo.questions.texts import title_of
from recreo.teacher.presentation.work.closing_box import ClosingBox
from recreo.teacher.presentation.work.contents import LessonPanel, QuestionsPanel, StagesPanel
from recreo.teacher.presentation.work.group_box import GroupBox
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.listen_button import can_speak
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, choice, label, text_field

_PURPOSES = {
    "practice": N_("Hacen ejercicios, de lo fácil a lo difícil, hasta saberlas. No lleva nota."),
    "test": N_("Responden cada pregunta una sola vez. Lleva nota."),
    "stages": N_("Ganan los escenarios que marques. Después puedes proyectar sus máquinas."),
    "lesson": N_("Predicen, tiran los dados y comprueban. Ves qué predijo cada quien."),
}


class NewWorkScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        database: Database,
        group: str,
        created: Callable[[Assignment], object],
        back: Action,
    ) -> None:
        super().__init__(_("Nuevo trabajo"), back)
        self._stored, self._created, self._kind = Assignments(database), created, "practice"
        self.header.addWidget(
            choice(
                {kind: _(name) for kind, name in KIND_NAMES.items()}, self._kind, self._choose_kind
            )
        )
        self._words, self._stages, self._lesson = (
            QuestionsPanel(database),
            StagesPanel(),
            LessonPanel(),
        )
        self._panels = {
            "practice": self._words,
            "test": self._words,
            "stages": self._stages,
            "lesson": self._lesson,
        }
        self._stack = QStackedWidget()
        for panel in (self._words, self._stages, self._lesson):
            self._stack.addWidget(panel)
            panel.changed.connect(self._suggest_name)
        self._purpose, self._problem = label(role="note"), Notice()
        self._name = text_field(_("Nombre del trabajo"), longest=MAX_NAME_LENGTH)
        self._groups, self._closing = GroupBox(Players(database).all(), group), ClosingBox()
        self._groups.currentIndexChanged.connect(self._suggest_name)
        self._accents = QCheckBox(_("Las tildes cuentan"))
        self._accents.setChecked(True)
        self._spelling = QCheckBox(_("La ortografía cuenta (b, v, h…)"))
        self._spelling.setChecked(True)
        self._spoken = QCheckBox(_("También oyen la palabra"))
        form = column(spacing=3)
        for field in (self._groups, self._name, self._closing):
            form.addWidget(label(field.accessibleName(), "section"))
            form.addWidget(field)
        side = card(
            self._purpose,
            form,
            self._accents,
            self._spelling,
            self._spoken,
            STRETCH,
            self._problem,
            spacing=4,
            margin=12,
        )
        self.fill(
            side_by_side(self._stack, side, shares=(5, 3)),
            Button(_("Poner el trabajo"), self._create, "primary"),
            width=1200,
        )
        self._choose_kind(self._kind)

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind
        self._stack.setCurrentWidget(self._panels[kind])
        self._purpose.setText(_(_PURPOSES[kind]))
        self._accents.setVisible(kind == "test")
        self._spelling.setVisible(kind == "test")
        self._spoken.setVisible(kind == "test" and can_speak("es"))
        self._suggest_name()

    def _suggest_name(self) -> None:
        self._problem.say("")
        if not self._name.isModified():
            subject = self._panels[self._kind].suggested_name[:40]
            name = _("Prueba de {name}").format(name=subject) if self._kind == "test" else subject
            self._name.setText(self._stored.unused_name(name, self._groups.group))

    def _content(self) -> Content:
        if self._kind == "stages":
            return self._stages.content()
        if self._kind == "lesson":
            return self._lesson.content()
        return self._words.content(
            "test" if self._kind == "test" else "practice", is_spoken=self._spoken.isChecked()
        )

    def _accepts_its_sounds(self, content: Content) -> bool:
        if not (isinstance(content, Questions) and content.kind == "test"):
            return True
        unseen = [title_of(each) for each in content.questions if _is_only_heard(each)]
        question = _(
            "Estas solo se oyen: {names}. La prueba no abrirá en un equipo silenciado o sin sonido."
        )
        return not unseen or confirm(self, question.format(names=some_quoted(unseen)), _("Ponerla"))

    def _create(self) -> None:
        try:
            if not self._accepts_its_sounds(content := self._content()):
                return
            assignment = self._stored.create(
                self._name.text(),
                self._groups.group,
                content,
                closes_on=self._closing.day,
                accents_count=self._accents.isChecked(),
                spelling_counts=self._spelling.isChecked(),
            )
        except RecreoError as error:
            self._problem.say(str(error))
        else:
            self._created(assignment)


def _is_only_heard(question: Question) -> bool:
    return bool(flaw_in_a_test(question._replace(recording="")))
