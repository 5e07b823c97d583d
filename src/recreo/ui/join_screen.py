"""Where a computer is given its class's address and code, once."""

from PySide6.QtWidgets import QWidget

from recreo.classroom.address import as_typed
from recreo.classroom.link import Link
from recreo.core.i18n import _
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.background import Task
from recreo.ui.class_sync import ClassSync
from recreo.ui.dialogs import confirm_loss, reporting
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.outbox_sender import OutboxSender
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, text_field


class JoinScreen(Screen):
    """The form to join a class. `back` also leads on, once the computer has joined."""

    def __init__(self, back: Action, *other_ways: QWidget) -> None:
        super().__init__(_("Mi clase"), back)
        self._address = text_field(_("Dirección"), "big", 200)
        self._address.setPlaceholderText("192.168.1.20")
        self._code = text_field(_("Código"), "big", 20)
        self._notice = Notice()
        self._leave = Button(_("Salir de la clase"), self._leave_class)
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
        body = side_by_side(
            column(STRETCH, form, STRETCH), column(Illustration(CLASSROOM), *other_ways), spacing=28
        )
        self.fill(body, self._leave, self._join, self._continue, width=1100)
        for field in (self._address, self._code):
            field.textEdited.connect(self._start_editing)
        link = Link.current()
        self._show(link)
        self.setFocusProxy(self._code if link else self._address)

    def _show(self, link: Link | None, *, has_just_joined: bool = False) -> None:
        self._leave.setVisible(link is not None)
        self._join.setEnabled(True)
        self._join.setVisible(not has_just_joined)
        self._continue.setVisible(has_just_joined)
        self._notice.say("")
        if link:
            self._address.setText(as_typed(link.url))
        if has_just_joined:
            self._notice.say(_("¡Listo! Este equipo ya está en la clase."), "good")
            self._continue.setFocus()
        elif link:
            text = _("Este equipo ya se unió. Repítelo solo si cambió la dirección o el código.")
            self._notice.say(text, "note")

    def _start_editing(self) -> None:
        is_connecting = not self._join.isEnabled()
        self._notice.setVisible(is_connecting)
        self._continue.hide()
        self._join.show()

    def _ask_server(self) -> None:
        address, code = self._address.text(), self._code.text()
        if not code.strip():
            self._code.setFocus()
            return
        self._join.setEnabled(False)
        self._notice.say(_("Conectando…"), "note")
        Task(self, lambda _channel: Link.join(address, code), self._show_joined, self._show_refusal)

    def _show_joined(self, link: Link) -> None:
        self._show(link, has_just_joined=True)
        OutboxSender.of(self).send()
        ClassSync.of(self).now()

    def _show_refusal(self, cause: str) -> None:
        self._join.setEnabled(True)
        self._notice.say(cause)
        self._code.setFocus()
        self._code.selectAll()

    def _leave_class(self) -> None:
        question = _("Este equipo dejará de ver los escenarios y las listas de la clase.")
        if confirm_loss(self, question, _("Salir de la clase")):
            with reporting(self):
                Link.leave()
                self._show(None)
                self._address.setFocus()
