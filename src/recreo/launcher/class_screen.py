"""The screen «Mi clase», where a computer joins its class or leaves it.

With no server, it is also where assignments come in and results go out, as files on a USB stick.
"""

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.launcher.changing_class import hand_to_teacher, offer_to_leave, open_work
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.pupils.roles import Role, role_of
from recreo.replication.address import as_typed
from recreo.replication.link import link_of
from recreo.replication.membership import join_class
from recreo.replication.status import status_of
from recreo.teacher.presentation.stick import ask_for_handout, save_results
from recreo.ui import theme
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.background import Task
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import tell
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, set_role, text_field


class ClassScreen(Screen):
    """Lets a computer join or leave its class, open a file of assignments, and save its results.

    `back` is called both by "Volver" and by "Continuar", which appears once the computer has
    joined.
    """

    def __init__(self, service: ClassService, back: Action) -> None:
        super().__init__(_("Mi clase"), back)
        self._database, self._service, self._back = Database(), service, back
        self._is_typing = False
        self._address = text_field(_("Dirección"), "big", 200)
        self._address.setPlaceholderText("192.168.1.20")
        self._code = text_field(_("Código"), "big", 20)
        self._notice, self._waiting = Notice(), Notice()
        self._leave = Button(_("Salir de la clase"), self._leave_class)
        self._teach = Button(_("Soy docente…"), self._join_as_teacher)
        self._join = Button(_("Unirme"), self._ask_server)
        self._continue = Button(_("Continuar"), back, "primary")
        self._save = Button(_("Entregar los resultados…"), self._save_results)
        for button in (self._teach, self._leave):
            self.header.addWidget(button)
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
            self._save,
            spacing=6,
            margin=12,
        )
        picture = [Illustration(CLASSROOM)] if theme.has_room() else []
        sides = side_by_side(column(STRETCH, form, STRETCH), column(*picture, stick), spacing=28)
        self.fill(column(self._waiting, sides), self._join, self._continue, width=1100)
        for field in (self._address, self._code):
            field.textEdited.connect(self._start_typing)
        service.tried.connect(self._show_status)
        self._show()
        first_empty = self._code if self._address.text() else self._address
        self.setFocusProxy(self._save if self._save.property("role") else first_empty)

    def _show(self) -> None:
        self._is_typing = False
        self._join.setEnabled(True)
        self._notice.say("")
        if link := link_of(self._database):
            self._address.setText(as_typed(link.url))
            text = _("Este equipo ya se unió. Repítelo solo si cambió la dirección o el código.")
            self._notice.say(text, "note")
        self._show_status()

    def _show_status(self) -> None:
        """Shows which results have yet to reach the teacher, and highlights the button to press."""
        status = status_of(self._database)
        self._waiting.say(status.describe(), "note" if status.waiting or status.problem else "good")
        for button in (self._leave, self._teach):
            button.setVisible(status.role is Role.PUPIL)
        is_settled = status.has_server and not self._is_typing
        needs_stick = bool(status.waiting) and not (status.has_server or self._is_typing)
        self._continue.setVisible(is_settled)
        self._join.setVisible(not is_settled)
        set_role(self._join, "" if needs_stick else "primary")
        set_role(self._save, "primary" if needs_stick else "")

    def _start_typing(self) -> None:
        is_connecting = not self._join.isEnabled()
        self._notice.setVisible(is_connecting)
        if not self._is_typing:
            self._is_typing = True
            self._show_status()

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
            lambda _nothing: self._show_joined(_("¡Listo! Este equipo ya está en la clase.")),
            self._show_refusal,
        )

    def _show_joined(self, news: str) -> None:
        self._show()
        self._notice.say(news, "good")
        self._continue.setFocus()
        self._service.sync_now()

    def _show_refusal(self, cause: str) -> None:
        self._join.setEnabled(True)
        self._notice.say(cause)
        self._code.setFocus()
        self._code.selectAll()

    def _join_as_teacher(self) -> None:
        if hand_to_teacher(self, self._database, self._address.text().strip()):
            self._show_joined(_("¡Listo! Este equipo ya tiene el área de docentes."))

    def _leave_class(self) -> None:
        if offer_to_leave(self, self._database):
            self._service.sync_now()
            self._code.clear()
            self._show()
            self._address.setFocus()

    def _open_work(self) -> None:
        if (path := ask_for_handout(self)) and open_work(self, self._database, path):
            self._service.sync_now()
            tell(self, _("¡Listo! Elige tu nombre, y tus trabajos aparecerán arriba."))
            self._back()

    def _save_results(self) -> None:
        """Saves this computer's results to a file.

        A teacher's computer asks for the PIN first, since there the file has every pupil's answers.
        """
        if role_of(self._database) is not Role.TEACHER or is_teacher(self):
            save_results(self, self._database)
            self._service.sync_now()
            self._show_status()
