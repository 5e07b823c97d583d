"""The way into the teacher's area, and its menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from recreo.core import pin
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.teacher.presentation.live.activity import LiveActivity
from recreo.teacher.presentation.print_screen import PrintScreen
from recreo.teacher.presentation.pupils import PupilsActivity
from recreo.teacher.presentation.reports_screen import ReportsScreen
from recreo.teacher.presentation.share_screen import ShareScreen
from recreo.teacher.presentation.themes import Themes
from recreo.teacher.presentation.transfer import Transfer
from recreo.teacher.presentation.work.activity import WorkActivity
from recreo.ui import theme
from recreo.ui.dialogs import ask_text, reporting
from recreo.ui.layouts import STRETCH, column, grid
from recreo.ui.screen import Screen
from recreo.ui.sound import speaker
from recreo.ui.tile import icon_tile
from recreo.ui.widgets import Button, Notice, card, label, text_field
from recreo.ui.window import Activity


class TeacherActivity(Activity):
    def __init__(self) -> None:
        super().__init__(_("Docentes") + " · Recreo")
        self._database = Database()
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
        form = card(label(_("Escribe el PIN"), "heading"), field, problem)
        screen.fill(
            column(STRETCH, form, STRETCH), Button(_("Entrar"), enter, "primary"), width=820
        )
        screen.setFocusProxy(field)
        self.show_screen(screen)

    def _show_menu(self) -> None:
        entries = (
            (
                _("Trabajos y notas"),
                _("Pon una práctica o una prueba, y mira quién sabe qué."),
                "clipboard-check",
                WorkActivity,
            ),
            (
                _("Clase en vivo"),
                _("Un concurso para todo el salón, con teléfonos o sin ellos."),
                "cellphone-play",
                LiveActivity,
            ),
            (
                _("Fichas en papel"),
                _("Crucigramas, sopas de letras, tarjetas y cuestionarios."),
                "printer",
                PrintScreen,
            ),
            (
                _("Temas y palabras"),
                _("Crea tus listas, impórtalas y elige cuáles se ven."),
                "book-open-variant",
                Themes,
            ),
            (
                _("Jugadores y grupos"),
                _("Organiza la clase o importa su lista."),
                "account-group",
                PupilsActivity,
            ),
            (
                _("Informes"),
                _("Mira cómo va cada estudiante y cada grupo."),
                "chart-bar",
                ReportsScreen,
            ),
            (
                _("Copias y memoria USB"),
                _("Reúne el progreso de varios equipos, o respáldalo."),
                "usb-flash-drive",
                Transfer,
            ),
            (
                _("Clase en red"),
                _("Conecta los equipos del salón, sin internet."),
                "lan",
                ShareScreen,
            ),
        )
        tiles = [
            icon_tile(name, text, picture, partial(self._open, page))
            for name, text, picture, page in entries
        ]
        screen = Screen(_("Área de docentes"), self.leave, _("Salir"))
        is_silenced = theme.settings().silenced
        silence = _("Permitir el sonido") if is_silenced else _("Silenciar este equipo")
        screen.header.addWidget(Button(silence, self._toggle_silence))
        screen.header.addWidget(
            Button(_("Cambiar el PIN") if pin.has_pin() else _("Poner un PIN"), self._change_pin)
        )
        screen.fill(column(grid(tiles, 4 if theme.has_room() else 2, spacing=12)), width=1200)
        screen.setFocusProxy(tiles[0])
        self.show_screen(screen)

    def _open(self, page: Callable[[Database, Callable[[], None]], QWidget]) -> None:
        with reporting(self):
            self.cover_with(page(self._database, self.uncover))

    def _toggle_silence(self) -> None:
        settings = theme.settings()
        with reporting(self):
            speaker().adopt(settings._replace(silenced=not settings.silenced))
        self._show_menu()

    def _change_pin(self) -> None:
        first = ask_text(self, _("Nuevo PIN (vacío para quitarlo)"), secret=True)
        with reporting(self):
            if first == "":
                pin.remove_pin()
            elif first and (second := ask_text(self, _("Repite el PIN"), secret=True)) is not None:
                if second != first:
                    raise RecreoError(_("Los dos PIN no coinciden, así que no se cambió."))
                pin.set_pin(first)
        self._show_menu()
