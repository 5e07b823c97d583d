"""The list of themes, and the way to each theme's words and to imports."""

from functools import partial
from pathlib import Path

from recreo.ahorcado import texts
from recreo.assignments.assignment import Assignments
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.text import some_quoted
from recreo.importing.listing import Listing
from recreo.importing.reading import PATTERNS, read_list
from recreo.importing.writing import write_list
from recreo.questions.library import Library
from recreo.questions.vocabulary import Theme, built_in_themes
from recreo.teacher.presentation.import_screen import ImportScreen
from recreo.teacher.presentation.words_screen import WordsScreen
from recreo.ui.dialogs import ask_text, confirm, confirm_loss, reporting, tell
from recreo.ui.file_dialogs import Export, ask_file_to_open, ask_where_to_export
from recreo.ui.layouts import column
from recreo.ui.progress import run_with_progress
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, label
from recreo.ui.window import Activity


class Themes(Activity):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._database, self._library = database, Library(database)
        self._themes: list[Theme] = []
        self._table = Table(_("Temas"), [_("Tema"), _("Palabras"), _("Origen"), _("Lo ven")])
        self._table.activated.connect(self._edit)
        screen = Screen(_("Temas y palabras"), back)
        screen.header.addWidget(Button(_("Nuevo tema"), self._create))
        screen.header.addWidget(Button(_("Importar…"), self._import))
        screen.fill(
            column(
                label(
                    _(
                        "Un tema tuyo llega a los otros equipos cuando lo publicas o lo pones de "
                        "práctica. Con Ctrl o Mayús eliges varios."
                    ),
                    "muted",
                ),
                self._table,
            ),
            Button(_("Publicar o retirar"), self._toggle_publication),
            Button(_("Mostrar u ocultar"), self._toggle),
            Button(_("Cambiar nombre"), self._rename),
            Button(_("Exportar…"), self._export),
            Button(_("Eliminar"), self._delete),
            Button(_("Ver palabras"), self._edit, "primary"),
            width=1100,
        )
        screen.setFocusProxy(self._table)
        self.show_screen(screen)
        self._refresh()

    def _refresh(self, focus: Theme | None = None) -> None:
        built_in = {theme.id for theme in built_in_themes()}
        self._themes = self._library.own_first()
        rows = [
            (
                each.name,
                len(each.words),
                "Recreo" if each.id in built_in else _("Propio"),
                _who_sees(each, is_built_in=each.id in built_in),
            )
            for each in self._themes
        ]
        places = (place for place, each in enumerate(self._themes) if focus and each.id == focus.id)
        self._table.set_rows(
            rows,
            next(places, 0),
        )

    @property
    def _selected(self) -> list[Theme]:
        return [self._themes[index] for index in self._table.selected_rows()]

    def _create(self) -> None:
        if (name := ask_text(self, _("Nombre del tema"))) is not None:
            with reporting(self):
                self._refresh(self._library.create(name))
                self._edit()

    def _edit(self) -> None:
        for theme in self._selected[:1]:
            self.cover_with(
                WordsScreen(self._library, theme, self._preview, partial(self._come_back, theme))
            )

    def _come_back(self, theme: Theme | None = None) -> None:
        self.uncover()
        if isinstance(self.current, WordsScreen):
            self.current.refresh()
        self._refresh(theme)

    def _toggle(self) -> None:
        if chosen := self._selected:
            with reporting(self):
                self._library.set_hidden(chosen, not all(theme.hidden for theme in chosen))
                self._refresh(chosen[0])

    def _toggle_publication(self) -> None:
        built_in = {theme.id for theme in built_in_themes()}
        if not (chosen := [theme for theme in self._selected if theme.id not in built_in]):
            tell(self, _("Los temas de Recreo están en todos los equipos, salvo que los ocultes."))
            return
        with reporting(self):
            is_all_out = all(theme.is_published and not theme.hidden for theme in chosen)
            if is_all_out:
                self._library.withdraw(chosen)
            elif self._accepts_giving_answers_away(chosen):
                self._library.publish(chosen)
            self._refresh(chosen[0])

    def _accepts_giving_answers_away(self, themes: list[Theme]) -> bool:
        tests = Assignments(self._database).open_tests_on({theme.id for theme in themes})
        question = _(
            "Quien vea ese tema verá las respuestas de pruebas que siguen abiertas: {names}."
        )
        names = some_quoted([test.name for test in tests])
        return not tests or confirm(self, question.format(names=names), _("Publicar"))

    def _rename(self) -> None:
        for theme in self._selected[:1]:
            if (name := ask_text(self, _("Nuevo nombre"), theme.name)) is not None:
                with reporting(self):
                    self._library.rename(theme, name)
                    self._refresh(theme)

    def _delete(self) -> None:
        for theme in self._selected[:1]:
            question = _("¿Eliminar «{name}», con {words}?").format(
                name=theme.name, words=texts.word_count(len(theme.words))
            )
            if any(each.id == theme.id for each in built_in_themes()):
                tell(self, _("Los temas de Recreo no se eliminan, pero puedes ocultarlos."))
            elif confirm_loss(self, question, _("Eliminar")):
                with reporting(self):
                    self._library.delete(theme)
                    self._refresh()

    def _export(self) -> None:
        for theme in self._selected[:1]:
            formats = {".xlsx": "Excel", ".csv": "CSV", ".kvtml": "KVTML"}
            export = ask_where_to_export(self, theme.name, formats)
            if export and run_with_progress(self, _("Guardando…"), partial(_write, theme, export)):
                tell(self, saved_to(export.path))

    def _import(self) -> None:
        kinds = _("Listas") + f" ({PATTERNS});;" + _("Todos los archivos") + " (*)"
        path = ask_file_to_open(self, _("Importar palabras"), kinds)
        if path and (file := run_with_progress(self, _("Leyendo…"), lambda _: read_list(path))):
            self._preview(file.listings, "", path if file.is_text else None)

    def _preview(self, listings: list[Listing], theme: str, text_file: Path | None = None) -> None:
        self.cover_with(ImportScreen(self._library, listings, theme, self._come_back, text_file))


def _who_sees(theme: Theme, *, is_built_in: bool) -> str:
    if theme.hidden:
        return _("✗ Oculto")
    return _("✓ Toda la clase") if is_built_in or theme.is_published else _("Solo este equipo")


def _write(theme: Theme, export: Export, _report: object) -> Path:
    write_list(theme, export.path, semicolons=export.semicolons)
    return export.path
