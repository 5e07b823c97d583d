"""«Mi clase»: where a computer joins its class or leaves it, and uses the USB stick."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.presentation.pin_dialog import is_teacher, offer_pin
from recreo.pupils.roles import Role, role_of
from recreo.replication.address import as_typed
from recreo.replication.link import link_of
from recreo.replication.membership import ResultsWaiting, join_as_teacher, join_class, leave_class
from recreo.replication.merging import AnotherSchool, open_handout
from recreo.replication.status import status_of
from recreo.teacher.presentation.stick import ask_for_handout, save_results
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.background import Task
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import ask_text, confirm, confirm_loss, tell
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.progress import outcome_of, succeeds
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, text_field


class ClassScreen(Screen):
    """`back` also leads on, once the computer has joined."""

    def __init__(self, service: ClassService, back: Action) -> None:
        super().__init__(_("Mi clase"), back)
        self._database, self._service, self._back = Database(), service, back
        self._address = text_field(_("Dirección"), "big", 200)
        self._address.setPlaceholderText("192.168.1.20")
        self._code = text_field(_("Código"), "big", 20)
        self._notice, self._waiting = Notice(), Notice()
        self._leave = Button(_("Salir de la clase"), self._leave_class)
        self._teach = Button(_("Soy docente…"), self._join_as_teacher)
        self._join = Button(_("Unirme"), self._ask_server, "primary")
        self._continue = Button(_("Continuar"), back, "primary")
        form = card(
            label(_("Copia la dirección y el código que muestra tu docente."), "lead"),
            label(_("Dirección"), "section"),
            self._address,
            label(_("Código"), "section"),
            self._code,
            self._notice,
            spacing=8,
        )
        stick = card(
            label(_("¿Sin red? Con una memoria USB"), "section"),
            Button(_("Abrir los trabajos…"), self._open_work),
            Button(_("Entregar los resultados…"), self._save_results),
            spacing=6,
            margin=12,
        )
        sides = (
            column(STRETCH, form, STRETCH),
            column(Illustration(CLASSROOM), self._waiting, stick),
        )
        actions = (self._teach, self._leave, self._join, self._continue)
        self.fill(side_by_side(*sides, spacing=28), *actions, width=1100)
        for field in (self._address, self._code):
            field.textEdited.connect(self._start_editing)
        service.tried.connect(self._show_status)
        self._show()
        self.setFocusProxy(self._code if self._address.text() else self._address)

    def _show(self, *, has_just_joined: bool = False) -> None:
        self._join.setEnabled(True)
        self._join.setVisible(not has_just_joined)
        self._continue.setVisible(has_just_joined)
        self._notice.say("")
        if link := link_of(self._database):
            self._address.setText(as_typed(link.url))
        if has_just_joined:
            self._notice.say(_("¡Listo! Este equipo ya está en la clase."), "good")
            self._continue.setFocus()
        elif link:
            text = _("Este equipo ya se unió. Repítelo solo si cambió la dirección.")
            self._notice.say(text, "note")
        self._show_status()

    def _show_status(self) -> None:
        status = status_of(self._database)
        self._waiting.say(status.describe(), "note" if status.waiting or status.problem else "good")
        self._leave.setVisible(status.role is not Role.ALONE)
        self._teach.setVisible(status.role is Role.PUPIL)

    def _start_editing(self) -> None:
        is_connecting = not self._join.isEnabled()
        self._notice.setVisible(is_connecting)
        self._continue.hide()
        self._join.show()

    def _ask_server(self) -> None:
        database, address, code = self._database, self._address.text(), self._code.text()
        if not code.strip():
            self._code.setFocus()
            return
        self._join.setEnabled(False)
        self._notice.say(_("Conectando…"), "note")
        Task(
            self,
            lambda _channel: join_class(database, address, code),
            self._show_joined,
            self._show_refusal,
        )

    def _show_joined(self, _nothing: object = None) -> None:
        self._show(has_just_joined=True)
        self._service.sync_now()

    def _show_refusal(self, cause: str) -> None:
        self._join.setEnabled(True)
        self._notice.say(cause)
        self._code.setFocus()
        self._code.selectAll()

    def _join_as_teacher(self) -> None:
        address = self._address.text().strip() or ask_text(self, _("Dirección del servidor"))
        token = address and ask_text(self, _("Clave docente de ese servidor"), secret=True)
        if (
            address
            and token
            and succeeds(
                self, _("Conectando…"), partial(join_as_teacher, self._database, address, token)
            )
        ):
            offer_pin(self)
            self._show_joined()

    def _leave_class(self) -> None:
        question = _(
            "Este equipo dejará de tener la lista y los trabajos de la clase. "
            "Lo que se jugó aquí se queda."
        )
        if role_of(self._database) is Role.TEACHER:
            question = _(
                "Este equipo dejará de ser el docente y de usar su servidor. No se borra nada."
            )
            if not is_teacher(self):
                return
        if confirm_loss(self, question, _("Salir de la clase")) and _left(self, self._database):
            self._service.sync_now()
            self._show()
            self._address.setFocus()

    def _open_work(self) -> None:
        if (path := ask_for_handout(self)) and open_work(self, self._database, path):
            self._service.sync_now()
            tell(self, _("¡Listo! Elige tu nombre, y tus trabajos aparecerán arriba."))
            self._back()

    def _save_results(self) -> None:
        save_results(self, self._database)
        self._show_status()


def open_work(parent: QWidget, database: Database, path: Path) -> bool:
    """Opens a handout. For one from another school, it offers to leave the present class first."""
    outcome = outcome_of(
        parent, _("Abriendo…"), partial(open_handout, database, path), AnotherSchool
    )
    if isinstance(outcome, AnotherSchool):
        is_wanted = confirm_loss(parent, str(outcome), _("Salir de esta clase y abrirlo"))
        return is_wanted and _left(parent, database) and open_work(parent, database, path)
    return outcome is not None


def _left(parent: QWidget, database: Database) -> bool:
    def leave() -> bool:
        leave_class(database)
        return True

    outcome = outcome_of(parent, _("Conectando…"), leave, ResultsWaiting)
    if isinstance(outcome, ResultsWaiting):
        is_wanted = confirm(parent, str(outcome), _("Entregar los resultados…"))
        return is_wanted and save_results(parent, database) and _left(parent, database)
    return outcome is not None
