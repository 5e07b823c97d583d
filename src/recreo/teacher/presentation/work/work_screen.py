"""The base of an assignment's screens, with the buttons that open, close and change it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox

from recreo.assignments.assignment import Assignment
from recreo.assignments.conditions import changes_between
from recreo.assignments.school_settings import settings_of
from recreo.assignments.setting import Assignments
from recreo.assignments.texts import describe_giveaway
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import checked_name, some_of
from recreo.pupils.players import Players
from recreo.teacher.presentation.fields import ask_in_form, titled
from recreo.teacher.presentation.work.conditions_form import ConditionsForm, opening_box
from recreo.teacher.presentation.work.recipients import RecipientsPanel
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import confirm, confirm_loss, reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, set_role


class WorkScreen(Screen):
    """A screen about one assignment. It makes the buttons that act on it, for a subclass to place.

    The buttons call `refresh` after storing a change, `open_work` with a new copy, and `back` after
    deleting.
    """

    title_role = "heading"

    def __init__(
        self,
        database: Database,
        assignment: Assignment,
        open_work: Callable[[Assignment], object],
        back: Action,
    ) -> None:
        super().__init__("", back)
        self._database, self._stored, self._assignment = database, Assignments(database), assignment
        self._open_work, self._back = open_work, back
        self._warnings_on_closing = ""
        self._switch = Button("", self._open_or_close)
        self._releasing = Button(_("Publicar las notas…"), self._release)
        self._for_the_header = (
            Button(_("Duplicar…"), self._duplicate),
            Button(_("Cambiar…"), self._change),
            Button(_("Eliminar"), self._delete),
        )

    def refresh(self) -> None:
        """Reads the assignment again and shows its name. A subclass goes on to show the rest."""
        work = self._assignment = self._stored.as_now(self._assignment)
        self.title.setText(" · ".join(filter(None, (work.name, work.group))))

    def _show_buttons(
        self, *, has_answers: bool = False, awaited: Sequence[str] = (), open_choices: str = ""
    ) -> None:
        """Shows the buttons that apply to the assignment as it is now.

        `awaited` names the pupils who have yet to hand in a test, for the warning on closing it.
        That warning also has `open_choices`, which names those who have several sets of answers.
        """
        warning = _("Falta que entreguen: {names}.").format(names=some_of(awaited))
        warnings = filter(None, (open_choices, warning if awaited else ""))
        self._warnings_on_closing = "".join(f"\n\n⚠ {text}" for text in warnings)
        assignment, kind = self._assignment, self._assignment.content.kind
        is_current, is_out = assignment.closed_year is None, assignment.has_opened()
        if not is_out:
            self._switch.setText(_("Abrir ahora"))
        else:
            self._switch.setText(_("Reabrir") if assignment.is_closed() else _("Cerrar"))
        set_role(self._switch, "" if is_out else "primary")
        self._switch.setVisible(is_current and kind not in ("paper", "live"))
        can_release = kind == "test" and is_out and has_answers and not assignment.is_released
        self._releasing.setVisible(is_current and can_release)
        duplicate, *others = self._for_the_header
        duplicate.setVisible(kind != "live")
        for button in others:
            button.setVisible(is_current)

    def _done(self) -> None:
        ClassService.of(self).sync_now()
        self.refresh()

    def _open_or_close(self) -> None:
        work = self._assignment
        warning = _(
            "Quienes ya la hicieron han podido ver las respuestas, y quien la dejó a medias puede "
            "tener que empezarla de nuevo. ¿Reabrirla?"
        )
        with reporting(self):
            if work.has_opened() and not work.is_closed():
                question = _("¿Cerrar «{name}»? Ya no se podrá responder.").format(name=work.name)
                if confirm(self, question + self._warnings_on_closing, _("Cerrar")):
                    self._stored.close(work)
            elif not work.is_released or confirm(self, warning, _("Reabrir")):
                self._stored.open(work)
        self._done()

    def _release(self) -> None:
        question = _(
            "La prueba se cierra, y cada estudiante verá su nota y sus errores con la respuesta "
            "correcta. Si trabajas con memoria, repártela otra vez."
        )
        question += self._warnings_on_closing
        warning = describe_giveaway(self._stored.open_tests_like(self._assignment))
        ask = confirm_loss if warning else confirm
        if ask(self, f"{question}\n\n⚠ {warning}" if warning else question, _("Publicar")):
            with reporting(self):
                self._stored.close(self._assignment, releases=True)
            self._done()

    def _duplicate(self) -> None:
        """Asks whom to copy the assignment for, and opens the copy.

        It suggests the first group that has no assignment of that name.
        """
        work, pupils = self._assignment, Players(self._database).all()
        current = (pupil for pupil in pupils if pupil.group_id and not pupil.is_of_closed_year)
        groups = dict.fromkeys(pupil.group for pupil in current)
        lacking = [
            name for name in groups if self._stored.unused_name(work.name, name) == work.name
        ]
        panel, opening = RecipientsPanel(pupils, lacking[:1] or [work.group]), opening_box(None)
        form = column(panel)
        if work.content.kind != "paper":
            form.addWidget(titled(opening))

        def store() -> list[Assignment]:
            return self._stored.duplicate(work, panel.recipients, opening.value)

        question = _("¿Para quién es la copia de «{name}»?").format(name=work.name)
        if copies := ask_in_form(self, question, form, store, _("Poner el trabajo")):
            ClassService.of(self).sync_now()
            self._open_work(copies[0])

    def _change(self) -> None:
        work, school_scale = self._assignment, settings_of(self._database).scale
        form = column(fields := ConditionsForm(self._stored, work), spacing=4)
        adopt = QCheckBox(
            _("Pasarla a la escala del colegio, {scale}").format(scale=school_scale.name)
        )
        if work.has_marks and work.own_scale not in (None, school_scale):
            form.addWidget(adopt)

        shown = fields.conditions

        def store() -> None:
            """Stores only what she changed, so as not to undo what a colleague has meanwhile."""
            name = checked_name(fields.name.text())
            self._stored.change_conditions(work, **changes_between(shown, fields.conditions))
            renaming = {} if name == work.name else {"name": name}
            self._stored.change(work, **renaming, **({"scale": ""} if adopt.isChecked() else {}))

        ask_in_form(self, _("Cambiar el trabajo"), form, store, _("Guardar"))
        self._done()

    def _delete(self) -> None:
        question = _("¿Eliminar «{name}»? Queda en la papelera, con sus notas.")
        if confirm_loss(self, question.format(name=self._assignment.name), _("Eliminar")):
            with reporting(self):
                self._stored.put_in_the_bin(self._assignment)
                self._back()
