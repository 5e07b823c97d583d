"""A group's or a pupil's report, as charts beside their tables."""

import re
from functools import partial

from PySide6.QtWidgets import QComboBox, QTabWidget, QWidget

from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.pupils.texts import caption_with_removal
from recreo.teacher.families import family_letters
from recreo.teacher.presentation.pdf_files import local_paper, save_pdf
from recreo.teacher.report_files import write_report
from recreo.teacher.reports import build_report
from recreo.ui import theme
from recreo.ui.charts import bar_chart
from recreo.ui.dialogs import reporting, tell
from recreo.ui.file_dialogs import ask_where_to_export
from recreo.ui.layouts import clear, column, widget_with
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, combo, label


class ReportsScreen(Screen):
    def __init__(self, database: Database, back: Action, pupil: Player | None = None) -> None:
        super().__init__(_("Informes"), back)
        self._database = database
        self._subjects = _subjects(Players(database).with_removed())
        own = (place for place, each in enumerate(self._subjects) if each[1] == [pupil])
        first = max(own, default=0)
        self._report = build_report(database, self._subjects[first][1])
        self._subject = QComboBox()
        self._subject.setAccessibleName(_("De quién"))
        self._subject.setFixedWidth(theme.scaled_if_room(280))
        self._subject.addItems([name for name, _pupils in self._subjects])
        self._subject.setCurrentIndex(first)
        self._subject.currentIndexChanged.connect(self._choose)
        self._tabs = QTabWidget()
        self._pages = [column(margin=8) for _sheet in self._report]
        for sheet, page in zip(self._report, self._pages, strict=True):
            self._tabs.addTab(widget_with(page), sheet.title)
        self._tabs.currentChanged.connect(self._show_page)
        body = column(self._tabs)
        if not theme.has_room():  # The tabs would not fit in one line.
            self._tabs.tabBar().hide()
            body.insertWidget(0, tables := combo(_("Tabla"), (each.title for each in self._report)))
            tables.currentIndexChanged.connect(self._tabs.setCurrentIndex)
        self.header.addWidget(self._subject)
        self.header.addWidget(Button(_("Para las familias…"), self._write_to_families))
        self.header.addWidget(Button(_("Exportar…"), self._export))
        self.fill(body)
        self.setFocusProxy(self._subject)
        self._show_page()

    def _choose(self, index: int) -> None:
        self._report = build_report(self._database, self._subjects[index][1])
        self._show_page()

    def _show_page(self) -> None:
        sheet, page = (
            self._report[self._tabs.currentIndex()],
            self._pages[self._tabs.currentIndex()],
        )
        clear(page)
        if not sheet.rows:
            page.addWidget(
                label(_("Aquí aparecerán los datos cuando hayan jugado."), "lead", centered=True)
            )
            return
        table = Table(sheet.title, sheet.header)
        table.set_rows(sheet.rows)
        table.setMinimumHeight(theme.scaled(150))
        page.addWidget(_chart_of(sheet), 1)
        page.addWidget(table, 1)

    def _write_to_families(self) -> None:
        name, pupils = self._subjects[self._subject.currentIndex()]
        make = partial(family_letters, self._database, pupils, local_paper())
        if pdf := wait_for(self, _("Preparando…"), make):
            save_pdf(self, f"{_('Para las familias')} - {name}", pdf)

    def _export(self) -> None:
        title = self._subject.currentText()
        if export := ask_where_to_export(
            self, title, {".pdf": "PDF", ".xlsx": "Excel", ".csv": "CSV"}
        ):
            with reporting(self):
                write_report(
                    self._report,
                    title,
                    export.path,
                    semicolons=export.semicolons,
                    paper=local_paper(),
                )
                tell(self, saved_to(export.path))


def _subjects(everyone: list[Player]) -> list[tuple[str, list[Player]]]:
    """Lists the whole class, each group, each pupil, and last those who were removed."""
    present = [each for each in everyone if not each.is_removed]
    removed = [each for each in everyone if each.is_removed]
    groups = dict.fromkeys(each.group for each in present if each.group)
    return [
        (_("Toda la clase"), present),
        *((_("Grupo {name}").format(name=group), in_group(group, present)) for group in groups),
        *((caption_with_removal(each), [each]) for each in (*present, *removed)),
    ]


def _chart_of(sheet: Sheet) -> QWidget:
    title = sheet.header[sheet.charted or 0]
    bars = [
        (re.sub(r"^\d{4}-(\d\d)-(\d\d)$", r"\2/\1", name), value, theme.colors().accent)
        for (name, value), row in zip(sheet.bars, sheet.rows, strict=True)
        if row[sheet.charted or 0] is not None
    ]
    if not bars:
        return label(_("Aquí aparecerán los datos cuando hayan jugado."), "lead", centered=True)
    return bar_chart(f"{sheet.title}: {title}", bars, "", title, top=100 if "%" in title else None)
