"""The button that shares this computer with the class, and the address and code to copy."""

from functools import partial

from PySide6.QtCore import QTimer, QUrl
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from recreo.classroom.address import as_typed, is_this_computer
from recreo.classroom.link import Link
from recreo.core.database import Database
from recreo.core.i18n import _, format_list
from recreo.teacher.hosting import HostedServer
from recreo.teacher.presentation.class_tabs import ClassState, ClassTabs, class_state
from recreo.teacher.presentation.host import Host, confirms_stopping
from recreo.ui.art import CLASSROOM, Illustration
from recreo.ui.background import Task
from recreo.ui.class_sync import ClassSync
from recreo.ui.dialogs import ask_text, confirm_loss, tell
from recreo.ui.layouts import STRETCH, column, side_by_side, stretched, widget_with, wrapping
from recreo.ui.other_programs import open_outside
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, card, label, numbered, set_role

_REFRESH_MILLISECONDS = 3000


class ShareScreen(Screen):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__(_("Clase en red"), back)
        self._link = Link.current()
        self._task: Task | None = None
        self._start = Button(_("Compartir con la clase"), self._toggle, "primary")
        self._stop = Button(_("Dejar de compartir"), self._toggle)
        self._other = Button(_("Usar el servidor del colegio…"), self._use_other_server)
        self._notice = Notice()
        self._address, self._code = label(role="sign", wrap=False), label(role="sign", wrap=False)
        self._remark = label(role="small")
        self._database = database
        self._tabs = ClassTabs(database, self._refresh)
        self._sharing, self._resting = (
            widget_with(column(self._sign(), self._tabs)),
            self._invitation(),
        )
        self.header.addWidget(self._stop)
        body = column(self._notice, self._resting, self._sharing)
        self.fill(body, self._other, self._start, width=1100)
        self._sharing.hide()
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._refresh)

    def _sign(self) -> QWidget:
        project = Button(_("Abrir para proyectar"), self._project)
        renew = Button(_("Cambiar el código"), self._renew_code)
        signs = wrapping(
            stretched(
                widget_with(column(label(_("Dirección"), "section"), self._address, spacing=0))
            ),
            stretched(widget_with(column(label(_("Código"), "section"), self._code, spacing=0))),
            widget_with(column(project, renew, spacing=4)),
            spacing=40,
        )
        return card(signs, self._remark, spacing=2, margin=12)

    def _invitation(self) -> QWidget:
        steps = (
            _("Pulsa «Compartir con la clase». Basta la red del salón, sin internet."),
            _("En cada equipo, abre «Mi clase» y copia la dirección y el código."),
            _("Tus trabajos y tus listas llegan a cada equipo, y sus resultados vuelven solos."),
        )
        cards = (numbered(n, label(step, "lead")) for n, step in enumerate(steps, 1))
        guide = column(STRETCH, *cards, STRETCH)
        return widget_with(side_by_side(guide, Illustration(CLASSROOM), spacing=28))

    @property
    def _server(self) -> HostedServer:
        return Host.of(self).server

    def showEvent(self, event: QShowEvent) -> None:
        """Looks for the server, which belongs to the window that the screen now has."""
        if self._server.is_running:  # This computer may have left its own class since.
            self._link = self._server.link
        self._refresh()

    def _toggle(self) -> None:
        if self._server.is_running:
            if confirms_stopping(self):
                wait_for(self, _("Deteniendo el servidor…"), self._server.stop)
                self._sharing.hide()
        elif link := wait_for(self, _("Iniciando el servidor…"), self._server.start):
            self._link = link
        else:
            wait_for(self, _("Deteniendo el servidor…"), self._server.stop)
        self._refresh()

    def _refresh(self) -> None:
        is_on = self._server.is_running
        self._start.setVisible(not is_on)
        self._stop.setVisible(is_on)
        self._other.setVisible(not is_on)
        if self._task:
            self._task.discard()
            self._task = None
        if (link := self._link) and link.teacher_token:
            self._task = Task(
                self,
                lambda _channel: class_state(link, self._database),
                partial(self._show, link),
                self._rest,
            )

    def _show(self, link: Link, state: ClassState) -> None:
        first, *others = self._server.urls if self._server.is_running else [link.url]
        self._address.setText(as_typed(first))
        self._code.setText(state.code)
        remarks = []
        if self._server.is_running:
            remarks.append(_("Se comparte mientras Recreo siga abierto."))
        if is_this_computer(first):
            remarks = [_("Solo este equipo puede conectarse. Revisa que esté en la red del salón.")]
        elif others:
            text = _("Si esa dirección no responde, prueba con {others}.")
            remarks.append(text.format(others=format_list(list(map(as_typed, others)))))
        self._remark.setText(" ".join(remarks))
        self._tabs.show_state(link, state)
        ClassSync.of(self).now()
        self._notice.say("")
        self._resting.hide()
        set_role(self._start, "")  # The school's server is in use, or this one is on.
        self._sharing.show()
        self._timer.start(_REFRESH_MILLISECONDS)

    def _rest(self, cause: str) -> None:
        """This computer's own server is silent whenever it is off, which needs no telling."""
        is_remote = self._link is not None and not is_this_computer(self._link.url)
        if not (is_remote or self._server.is_running):
            cause = _("El servidor se detuvo. Pulsa otra vez «Compartir con la clase».")
        self._notice.say(cause if is_remote or self._sharing.isVisible() else "")
        self._sharing.hide()
        self._resting.show()
        set_role(self._start, "primary")
        if is_remote or self._server.is_running:
            self._timer.start(_REFRESH_MILLISECONDS)

    def _project(self) -> None:
        if (link := self._link) and not open_outside(QUrl(f"{link.url}/#{self._code.text()}")):
            tell(self, _("Abre {address} en un navegador.").format(address=link.url))

    def _renew_code(self) -> None:
        question = _(
            "Cada equipo tendrá que escribir el código nuevo. Nadie pierde sus resultados."
        )
        if (link := self._link) and confirm_loss(self, question, _("Cambiar el código")):
            self._link = wait_for(self, _("Conectando…"), link.with_new_code) or link
            self._refresh()

    def _use_other_server(self) -> None:
        address = ask_text(self, _("Dirección del servidor"))
        token = address and ask_text(self, _("Clave docente de ese servidor"), secret=True)
        if address and token:
            joining = partial(Link.join_as_teacher, address, token)
            self._link = wait_for(self, _("Conectando…"), joining) or self._link
            self._refresh()
