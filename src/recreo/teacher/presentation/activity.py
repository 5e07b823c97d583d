"""The teacher's area: asks for the PIN, shows the menu, and opens its pages."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils import pin
from recreo.pupils.presentation.pin_dialog import choose_pin
from recreo.pupils.roles import Role, role_of, teachers_database
from recreo.teacher.presentation.menu import MenuScreen
from recreo.teacher.presentation.next_step import NextStep, Page, next_step
from recreo.teacher.presentation.transfer import Transfer
from recreo.ui import theme
from recreo.ui.dialogs import reporting
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.sound import speaker
from recreo.ui.widgets import Button, Notice, card, label, picture_label, set_role, text_field
from recreo.ui.window import Activity


class TeacherActivity(Activity):
    def __init__(self) -> None:
        super().__init__(_("Docentes") + " · Recreo")
        self._database = teachers_database()
        if pin.has_pin():
            self._ask_for_pin()
        else:
            self._show_menu()

    def _ask_for_pin(self) -> None:
        field = text_field(_("PIN"), "big")
        field.setEchoMode(QLineEdit.EchoMode.Password)
        problem = Notice()

        def enter() -> None:
            try:
                pin.require_pin(field.text())
            except RecreoError as error:
                field.clear()
                problem.say(str(error))
            else:
                self._show_menu()

        screen = Screen(_("Área de docentes"), self.leave, _("Salir"))
        lock = picture_label(glyph("lock-outline", theme.colors().accent, 96))
        heading = label(_("Escribe el PIN"), "heading", centered=True)
        form = card(lock, heading, field, problem, margin=24)
        screen.fill(
            column(STRETCH, form, STRETCH), Button(_("Entrar"), enter, "primary"), width=440
        )
        screen.setFocusProxy(field)
        self.show_screen(screen)

    def _show_menu(self, last: Page | None = None) -> None:
        is_silenced = theme.settings().silenced
        silence = _("Permitir el sonido") if is_silenced else _("Silenciar este equipo")
        switches = [
            Button(silence, self._toggle_silence),
            Button(_("Cambiar el PIN") if pin.has_pin() else _("Poner un PIN"), self._change_pin),
        ]
        try:
            step = next_step(self._database)
            if role_of(self._database) is Role.TEACHER and not pin.has_pin():
                set_role(switches[-1], "primary")
        except RecreoError as error:
            step = NextStep(Transfer, str(error))
        screen = MenuScreen(step, self._open, switches, self.leave)
        if last:
            screen.setFocusProxy(screen.tiles[last])
        self.show_screen(screen)

    def _open(self, page: Page) -> None:
        with reporting(self):
            self.show_screen(page(self._database, partial(self._show_menu, page)))

    def _toggle_silence(self) -> None:
        settings = theme.settings()
        with reporting(self):
            speaker().adopt(settings._replace(silenced=not settings.silenced))
        self._show_menu()

    def _change_pin(self) -> None:
        choose_pin(self, _("Nuevo PIN (vacío para quitarlo)"))
        self._show_menu()
