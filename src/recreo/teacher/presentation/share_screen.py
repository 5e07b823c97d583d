"""«Clase en red»: starts the classroom server, and shows the address and code that pupils copy."""

from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from recreo.core.database import Database
from recreo.core.i18n import _, format_list
from recreo.pupils.presentation.pin_dialog import offer_pin
from recreo.pupils.roles import Role, role_of
from recreo.replication.address import as_written_on_the_board, is_this_computer
from recreo.replication.link import Link, link_of
from recreo.replication.membership import join_as_teacher, renew_code
from recreo.teacher.hosting import HostedServer
from recreo.teacher.presentation.firewall_offer import FirewallOffer
from recreo.teacher.presentation.host import Host, confirms_stopping
from recreo.teacher.presentation.shared_stages import SharedStages
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import ask_text, ask_with, tell
from recreo.ui.layouts import STRETCH, column, side_by_side, stretched, widget_with, wrapping
from recreo.ui.other_programs import open_outside
from recreo.ui.progress import succeeds, wait_for
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, numbered, set_role


class ShareScreen(Screen):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__(_("Clase en red"), back)
        self._start = Button(_("Compartir con la clase"), self._toggle, "primary")
        self._stop = Button(_("Dejar de compartir"), self._toggle)
        self._other = Button(_("Usar el servidor del colegio…"), self._use_other_server)
        self._projecting = Button(_("Abrir para proyectar"), self._project, "primary")
        self._notice = Notice()
        self._address, self._code = label(role="sign", wrap=False), label(role="sign", wrap=False)
        self._remark = label(role="small")
        self._firewall = FirewallOffer()
        self._database = database
        self._stages = SharedStages(database)
        self._sharing_page = widget_with(column(self._address_card(), self._stages))
        self._invitation_page = self._invitation()
        self.header.addWidget(self._stop)
        body = column(self._notice, self._invitation_page, self._sharing_page)
        self.fill(body, self._other, self._start, width=1100)
        self._sharing_page.hide()

    def _address_card(self) -> QWidget:
        renew = Button(_("Cambiar el código"), self._renew_code)
        signs = wrapping(
            stretched(
                widget_with(column(label(_("Dirección"), "section"), self._address, spacing=0))
            ),
            stretched(widget_with(column(label(_("Código"), "section"), self._code, spacing=0))),
            spacing=40,
        )
        actions = wrapping(stretched(self._remark), renew, self._projecting, spacing=8)
        return card(signs, actions, self._firewall, spacing=2, margin=12)

    def _invitation(self) -> QWidget:
        steps = (
            _("Pulsa «Compartir con la clase». Basta la red del salón, sin internet."),
            _(
                "En cada equipo, copia la dirección y el código en «Mi clase». "
                "En una tableta o un teléfono, abre la dirección en el navegador."
            ),
            _("Tus trabajos llegan a cada equipo, y sus resultados vuelven solos."),
        )
        cards = (numbered(number, label(step, "lead")) for number, step in enumerate(steps, 1))
        guide = column(STRETCH, *cards, STRETCH)
        return widget_with(side_by_side(guide, Illustration(CLASSROOM), spacing=28))

    @property
    def _server(self) -> HostedServer:
        return Host.of(self).server

    def showEvent(self, event: QShowEvent) -> None:
        """Starts following the sync and the server, which belong to the screen's window."""
        ClassService.of(self).tried.connect(self._show_outcome, Qt.ConnectionType.UniqueConnection)
        self._refresh()

    def _toggle(self) -> None:
        if self._server.is_running:
            if confirms_stopping(self):
                wait_for(self, _("Deteniendo el servidor…"), self._server.stop)
                self._notice.say("")
                self._show_invitation()
        elif not self._becomes_teachers(
            _("Iniciando el servidor…"), partial(self._server.start, self._database)
        ):
            wait_for(self, _("Deteniendo el servidor…"), self._server.stop)
        self._refresh()

    def _becomes_teachers(self, text: str, join: Action) -> bool:
        """Runs `join` behind a dialog that shows `text`, and says whether it succeeded.

        If that has just made this computer a teacher's, it asks for a first PIN.
        """
        was_alone = role_of(self._database) is Role.ALONE
        if (has_joined := succeeds(self, text, join)) and was_alone:
            offer_pin(self)
        return has_joined

    def _refresh(self) -> None:
        self._show_buttons()
        ClassService.of(self).sync_now()

    def _show_buttons(self) -> None:
        is_on = self._server.is_running
        self._start.setVisible(not is_on)
        self._stop.setVisible(is_on)
        self._other.setVisible(not is_on)

    def _show_outcome(self) -> None:
        self._show_buttons()
        if link := link_of(self._database):
            if problem := ClassService.of(self).problem:
                self._show_failure(link, problem)
            else:
                self._show(link)

    def _show(self, link: Link) -> None:
        urls = self._server.urls if self._server.is_running else [link.url]
        first, *others = map(as_written_on_the_board, urls)
        self._address.setText(first)
        self._code.setText(link.code)
        remarks = []
        if self._server.is_running:
            remarks.append(_("Se comparte mientras Recreo siga abierto."))
        if is_this_computer(urls[0]):
            remarks = [_("Solo este equipo puede conectarse. Revisa que esté en la red del salón.")]
        elif others:
            text = _("Si esa dirección no responde, prueba con {others}.")
            remarks.append(text.format(others=format_list(others)))
        self._remark.setText(" ".join(remarks))
        self._firewall.refresh(is_serving=self._server.is_running)
        self._stages.refresh()
        self._notice.say("")
        self._invitation_page.hide()
        set_role(self._start, "")  # The school's server is in use, or this one is on.
        if self._sharing_page.isHidden():
            self._sharing_page.show()
            self._projecting.setFocus()

    def _show_failure(self, link: Link, cause: str) -> None:
        """Shows the button that starts the classroom server again, after it has failed to answer.

        It shows the cause, unless the server is this computer's own and the screen was not showing
        it as on.
        """
        is_remote = not is_this_computer(link.url)
        if not (is_remote or self._server.is_running):
            cause = _("El servidor se detuvo. Pulsa otra vez «Compartir con la clase».")
        if is_remote or self._sharing_page.isVisible():
            self._notice.say(cause)
        self._show_invitation()

    def _show_invitation(self) -> None:
        self._sharing_page.hide()
        self._invitation_page.show()
        set_role(self._start, "primary")

    def _project(self) -> None:
        if (link := link_of(self._database)) and not open_outside(
            QUrl(f"{link.url}/projector#{self._code.text()}")
        ):
            tell(self, _("Abre {address} en un navegador.").format(address=f"{link.url}/projector"))

    def _renew_code(self) -> None:
        question = _(
            "El código de ahora dejará de servir, y los equipos que ya se unieron seguirán en la "
            "clase. Si entró alguien de fuera, desconéctalos: cada uno tendrá que escribir el "
            "nuevo. Nadie pierde sus resultados."
        )
        box = QCheckBox(_("Desconectar los equipos"))
        disconnects = ask_with(self, question, box, box.isChecked, _("Cambiar el código"))
        if disconnects is not None:
            wait_for(
                self, _("Conectando…"), partial(renew_code, self._database, disconnects=disconnects)
            )
            self._show_outcome()

    def _use_other_server(self) -> None:
        address = ask_text(self, _("Dirección del servidor"))
        token = address and ask_text(self, _("Clave docente de ese servidor"), secret=True)
        if address and token:
            self._becomes_teachers(
                _("Conectando…"), partial(join_as_teacher, self._database, address, token)
            )
            self._refresh()
