"""The teacher's list of themes, from which she edits, imports, exports and publishes them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.text import fold, some_quoted
from recreo.importing import texts
from recreo.importing.listing import Listing
from recreo.importing.reading import PATTERNS
from recreo.importing.writing import write_list
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.texts import question_count
from recreo.questions.vocabulary import NewTheme, Theme, is_built_in
from recreo.replication.catalogue import delete_unused_blobs
from recreo.teacher.presentation.questions.editor_screen import EditorScreen, Insert
from recreo.teacher.presentation.questions.generator_screen import GeneratorScreen
from recreo.teacher.presentation.questions.import_screen import ImportScreen
from recreo.teacher.theme_files import export_themes, read_themes
from recreo.ui.dialogs import ask, ask_text, confirm, confirm_loss, reporting, tell
from recreo.ui.file_dialogs import Export, ask_file_to_open, ask_where_to_export
from recreo.ui.layouts import column
from recreo.ui.progress import run_with_progress, wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.unclear_encoding import read_asking_for_encoding
from recreo.ui.widgets import Action, Button, label
from recreo.ui.window import Activity


class Themes(Activity):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__("")
        self._database, self._library = database, Library(database)
        self._themes: list[Theme] = []
        self._editor: EditorScreen | None = None
        self._table = Table(_("Temas"), [_("Tema"), _("Preguntas"), _("Origen"), _("Lo ven")])
        self._table.activated.connect(self._edit)
        screen = Screen(_("Temas y preguntas"), back)
        screen.header.addWidget(Button(_("Nuevo tema"), self._create))
        screen.header.addWidget(Button(_("Importar…"), self._import))
        screen.fill(
            column(
                label(
                    _(
                        "Un tema llega a tus estudiantes cuando pones un trabajo con él. Para el "
                        "juego libre, usa «Quién lo ve». Con Ctrl o Mayús eliges varios."
                    ),
                    "muted",
                ),
                self._table,
            ),
            Button(_("Quién lo ve…"), self._choose_who_sees),
            Button(_("Cambiar nombre"), self._rename),
            Button(_("Exportar…"), self._export),
            Button(_("Eliminar"), self._delete),
            Button(_("Editar"), self._edit, "primary"),
            width=1100,
        )
        screen.setFocusProxy(self._table)
        self.show_screen(screen)
        self._refresh()

    def _refresh(self, focus: Theme | None = None) -> None:
        self._themes = self._library.own_first()
        places = (
            place for place, theme in enumerate(self._themes) if focus and theme.id == focus.id
        )
        self._table.set_rows(list(map(_cells, self._themes)), next(places, 0))

    @property
    def _selected(self) -> list[Theme]:
        return [self._themes[index] for index in self._table.selected_rows()]

    def _create(self) -> None:
        if (name := ask_text(self, _("Nombre del tema"))) is not None:
            with reporting(self):
                self._refresh(self._library.create(name))
                self._edit()

    def may_leave(self) -> bool:
        return self._editor is None or self._editor.finish()

    def _edit(self) -> None:
        for listed in self._selected[:1]:
            theme = self._library.with_id(listed.id) or listed
            back = partial(self._leave_editor, theme)
            self._editor = EditorScreen(
                self._database,
                theme,
                preview=self._preview_pasted,
                generate=self._generate,
                back=back,
            )
            self.cover_with(self._editor)

    def _leave_editor(self, theme: Theme) -> None:
        self._editor = None
        self.uncover()
        self._refresh(theme)

    def _preview_pasted(self, listings: list[Listing], insert: Insert) -> None:
        def take(themes: Sequence[NewTheme]) -> None:
            self.uncover()
            insert(themes)

        self.cover_with(ImportScreen(None, listings, take, self.uncover))

    def _generate(self, insert: Insert) -> None:
        def take(questions: list[Question]) -> None:
            self.uncover()
            by_key = {str(place): question for place, question in enumerate(questions)}
            insert([NewTheme("", "", by_key)])

        self.cover_with(GeneratorScreen(self._library, take, self.uncover))

    def _choose_who_sees(self) -> None:
        if not (chosen := self._selected):
            return
        own = [theme for theme in chosen if not is_built_in(theme)]
        answers = {"all": _("Toda la clase"), "here": _("Solo este equipo"), "none": _("Nadie")}
        if len(own) < len(chosen):  # Recreo's own themes are on every computer.
            del answers["here"]
        question = _("¿Quién puede elegir {names} para jugar y practicar?")
        names = some_quoted([theme.name for theme in chosen])
        answer = ask(self, question.format(names=names), {**answers, "": _("Cancelar")}, default=-1)
        if not answer or (answer == "all" and not self._accepts_giving_answers_away(own)):
            return
        with reporting(self):
            self._library.set_hidden(chosen, answer == "none")
            (self._library.publish if answer == "all" else self._library.withdraw)(own)
            self._refresh(chosen[0])

    def _accepts_giving_answers_away(self, themes: list[Theme]) -> bool:
        ids, open_tests = {theme.id for theme in themes}, Assignments(self._database).open_tests()
        tests = [test for test, content in open_tests.items() if content.theme_id in ids]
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
                name=theme.name, words=question_count(len(theme.questions))
            )
            if is_built_in(theme):
                tell(self, _("Los temas de Recreo no se eliminan, pero puedes ocultarlos."))
            elif confirm_loss(self, question, _("Eliminar")):
                with reporting(self):
                    self._library.delete(theme)
                    media = {digest for question in theme.questions for digest in question.digests}
                    with self._database.transaction() as connection:
                        delete_unused_blobs(connection, media)
                    self._refresh()

    def _export(self) -> None:
        if not (chosen := self._selected):
            return
        formats = {
            ".recreo": "Recreo",
            ".xlsx": "Excel",
            ".xml": "Moodle XML",
            ".gift": "GIFT",
            ".csv": "CSV",
        }
        name = chosen[0].name if len(chosen) == 1 else _("Temas")
        if len(chosen) == 1:
            formats[".kvtml"] = "KVTML"
        advice = _("Para un colega con Recreo, elige «Recreo»: lleva las imágenes y los sonidos.")
        if export := ask_where_to_export(self, name, formats, advice):
            write = partial(_write, self._database, chosen, export)
            if written := wait_for(self, _("Guardando…"), write):
                tell(self, "\n".join([saved_to(written[0]), *written[1]]))

    def _import(self) -> None:
        kinds = (
            _("Listas y preguntas") + f" ({PATTERNS} *.recreo);;" + _("Todos los archivos") + " (*)"
        )
        if not (path := ask_file_to_open(self, _("Importar…"), kinds)):
            return
        if (listings := read_asking_for_encoding(self, partial(read_themes, path))) is not None:
            self.cover_with(ImportScreen(self._library, listings, self._store, self.uncover))

    def _store(self, themes: Sequence[NewTheme]) -> None:
        work = partial(self._library.import_themes, themes)
        if (changed := run_with_progress(self, _("Importando…"), work)) is not None:
            tell(self, texts.imported(changed))
            self.uncover()
            name = fold(themes[0].name)
            self._refresh(
                next((theme for theme in self._library.all() if fold(theme.name) == name), None)
            )


def _cells(theme: Theme) -> tuple[object, ...]:
    origin = "Recreo" if is_built_in(theme) else _("Propio")
    return theme.name, len(theme.questions), origin, _who_sees(theme)


def _who_sees(theme: Theme) -> str:
    if theme.hidden:
        return _("✗ Nadie")
    is_for_all = is_built_in(theme) or theme.is_published
    return _("✓ Toda la clase") if is_for_all else _("Solo este equipo")


def _write(database: Database, themes: list[Theme], export: Export) -> tuple[Path, list[str]]:
    if export.path.suffix.lower() in (".csv", ".kvtml"):
        return export.path, write_list(themes, export.path, semicolons=export.semicolons)
    return export_themes(database, themes, export.path)
