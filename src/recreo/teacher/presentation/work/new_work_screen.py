"""The screen where the teacher sets a new assignment. Every field has a default."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QStackedWidget

from recreo.assignments.assignment import KIND_NAMES, Assignment
from recreo.assignments.content import Content, OnPaper, Questions
from recreo.assignments.setting import Assignments, Recipients
from recreo.assignments.tables import DRAFT
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import some_quoted
from recreo.pupils.players import Players
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.question import Question
from recreo.questions.texts import title_of
from recreo.teacher.presentation.fields import ask_in_form
from recreo.teacher.presentation.work.conditions_form import ConditionsForm
from recreo.teacher.presentation.work.contents import (
    LessonPanel,
    PaperPanel,
    QuestionsPanel,
    StagesPanel,
)
from recreo.teacher.presentation.work.group_box import group_box
from recreo.teacher.presentation.work.recipients import RecipientsPanel, describe_recipients
from recreo.ui.dialogs import confirm
from recreo.ui.layouts import STRETCH, side_by_side, stretched, wrapping
from recreo.ui.listen_button import can_speak
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, choice, label

_PURPOSES = {
    "practice": N_("Hacen ejercicios, de lo fácil a lo difícil, hasta saberlas. No lleva nota."),
    "test": N_("Responden sin ayuda, y entregan. Lleva nota."),
    "paper": N_("Una columna para las notas de algo hecho fuera de Recreo. Las escribes tú."),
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
        self._questions = QuestionsPanel(database)
        self._stages = StagesPanel()
        self._lesson = LessonPanel()
        self._panels = {
            "practice": self._questions,
            "test": self._questions,
            "stages": self._stages,
            "lesson": self._lesson,
            "paper": PaperPanel(),
        }
        self._stack = QStackedWidget()
        for panel in dict.fromkeys(self._panels.values()):
            self._stack.addWidget(panel)
            panel.changed.connect(self._suggest_name)
        self._purpose, self._problem = label(role="note"), Notice()
        self._form, self._pupils = ConditionsForm(self._stored), Players(database).all()
        self._groups = stretched(group_box(self._pupils, group))
        self._groups.currentIndexChanged.connect(self._suggest_name)
        self._several: Recipients | None = None  # If set, these replace the chosen group.
        self._chosen = stretched(label(role="name"))
        self._chosen.hide()
        self._spoken = QCheckBox(_("También oyen la palabra"))
        whom = wrapping(
            self._groups, self._chosen, Button(_("Varios o algunos…"), self._choose_pupils)
        )
        side = card(
            self._purpose,
            whom,
            self._form,
            self._spoken,
            STRETCH,
            self._problem,
            spacing=4,
            margin=10,
        )
        self._create_button = Button("", self._create, "primary")
        self._form.opening.currentIndexChanged.connect(self._name_the_action)
        self.fill(side_by_side(self._stack, side, shares=(1, 1)), self._create_button, width=1200)
        self._choose_kind(self._kind)

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind
        self._stack.setCurrentWidget(self._panels[kind])
        self._purpose.setText(_(_PURPOSES[kind]))
        self._form.show_for(kind)
        if self._form.opening.value in (None, DRAFT):
            self._form.opening.choose(lambda day: day == (DRAFT if kind == "test" else None))
        self._spoken.setVisible(kind == "test" and can_speak("es"))
        self._name_the_action()
        self._suggest_name()

    def _name_the_action(self) -> None:
        text = (
            _("Guardar el borrador") if self._form.opening.value == DRAFT else _("Poner el trabajo")
        )
        self._create_button.setText(_("Escribir las notas") if self._kind == "paper" else text)

    @property
    def _recipients(self) -> Recipients:
        return self._several or {self._groups.value: None}

    def _choose_pupils(self) -> None:
        panel = RecipientsPanel(self._pupils, self._recipients)
        question = _("¿Para quién es?")
        if chosen := ask_in_form(self, question, panel, lambda: panel.recipients, _("Aceptar")):
            self._several = chosen
            self._chosen.setText(describe_recipients(chosen))
            self._chosen.show()
            self._groups.hide()
            self._suggest_name()

    def _suggest_name(self) -> None:
        self._problem.say("")
        if not self._form.name.isModified():
            subject = self._panels[self._kind].suggested_name[:40]
            name = _("Prueba de {name}").format(name=subject) if self._kind == "test" else subject
            self._form.name.setText(self._stored.unused_name(name, *self._recipients))

    def _content(self) -> Content:
        if self._kind == "paper":
            return OnPaper()
        if self._kind == "stages":
            return self._stages.content()
        if self._kind == "lesson":
            return self._lesson.content()
        return self._questions.content(
            "test" if self._kind == "test" else "practice", is_spoken=self._spoken.isChecked()
        )

    def _accepts_its_sounds(self, content: Content) -> bool:
        """Warns if a test has questions that can only be heard, and says whether to go on."""
        if not (isinstance(content, Questions) and content.kind == "test"):
            return True
        unseen = [title_of(question) for question in content.questions if _is_only_heard(question)]
        question = _(
            "Estas solo se oyen: {names}. La prueba no abrirá en un equipo silenciado o sin sonido."
        )
        return not unseen or confirm(self, question.format(names=some_quoted(unseen)), _("Ponerla"))

    def _create(self) -> None:
        try:
            if not self._accepts_its_sounds(content := self._content()):
                return
            name, conditions = self._form.name.text(), self._form.conditions
            created = self._stored.create_for(name, self._recipients, content, **conditions)
        except RecreoError as error:
            self._problem.say(str(error))
        else:
            self._created(created[0])


def _is_only_heard(question: Question) -> bool:
    return bool(flaw_in_a_test(question._replace(recording="")))
