"""A group's or a pupil's report, as charts beside their tables."""

import re

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QTabBar, QWidget

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.pupils.identity import Player
from recreo.pupils.name_search import in_group
from recreo.pupils.players import Players
from recreo.pupils.texts import caption_with_removal
from recreo.teacher.presentation.families_dialog import ask_for_letters
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.teacher.presentation.sheet_output import save_sheets
from recreo.teacher.reports import build_report
from recreo.ui import theme
from recreo.ui.charts import bar_chart
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, clear, column
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, card, combo, label, picture_label

_MOST_TABS = 5


class ReportsScreen(Screen):
    def __init__(self, database: Database, back: Action, pupil: Player | None = None) -> None:
        super().__init__(_("Informes"), back)
        self._database = database
        subjects = _subjects(Players(database).with_removed())
        self._report: list[Sheet] = []
        self._subject = ChoiceBox(_("De quién"), subjects)
        self._subject.setFixedWidth(theme.scaled_if_room(280))
        self._subject.choose(lambda pupils: pupils == [pupil])
        self._subject.currentIndexChanged.connect(self._show_report)
        self._tabs, self._tables = QTabBar(), combo(_("Tabla"))
        self._tabs.currentChanged.connect(self._show_page)
        self._tables.currentIndexChanged.connect(self._tabs.setCurrentIndex)
        self._page = column()
        self.header.addWidget(self._subject)
        self.header.addWidget(Button(_("Para las familias…"), self._write_to_families))
        self.header.addWidget(Button(_("Exportar…"), self._export))
        body = column(self._tabs, self._tables, self._page, spacing=6)
        body.setStretch(2, 1)
        self.fill(body)
        self.setFocusProxy(self._subject)
        self._show_report()

    def _show_report(self) -> None:
        """Builds the report on the chosen group or pupil, and stays on the same tab if it has that
        tab.
        """
        shown = self._tables.currentText()
        self._report = build_report(self._database, self._subject.value)
        titles = [sheet.title for sheet in self._report]
        with QSignalBlocker(self._tabs), QSignalBlocker(self._tables):
            while self._tabs.count():
                self._tabs.removeTab(0)
            self._tables.clear()
            for title in titles:
                self._tabs.addTab(title)
                self._tables.addItem(title)
            self._tabs.setCurrentIndex(titles.index(shown) if shown in titles else 0)
        fits_a_line = theme.has_room() and len(titles) <= _MOST_TABS
        self._tabs.setVisible(fits_a_line and len(titles) > 1)
        self._tables.setVisible(not fits_a_line and len(titles) > 1)
        self._show_page()

    def _show_page(self) -> None:
        sheet = self._report[self._tabs.currentIndex()]
        self._tables.setCurrentIndex(self._tabs.currentIndex())
        clear(self._page)
        if sheet.charted:
            self._page.addWidget(_chart_of(sheet), 1)
        elif len(self._report) == 1:
            waiting = _("Aquí aparecerán los datos cuando hayan jugado.")
            picture = picture_label(
                glyph("chart-bar", theme.colors().border, 64 if sheet.rows else 150)
            )
            note = card(STRETCH, picture, label(waiting, "lead", centered=True), STRETCH)
            self._page.addWidget(note, int(not sheet.rows))
        if sheet.rows:
            table = Table(sheet.title, sheet.header)
            table.set_rows(sheet.rows)
            table.setMinimumHeight(theme.scaled(150))
            self._page.addWidget(table, 1)

    def _write_to_families(self) -> None:
        ask_for_letters(self, self._database, self._subject.currentText(), self._subject.value)

    def _export(self) -> None:
        save_sheets(self, self._subject.currentText(), self._report)


def _subjects(everyone: list[Player]) -> list[tuple[list[Player], str]]:
    """Returns the choices of whom to report on, each as its pupils and its name.

    They are the whole class, each group, each pupil, and last each removed pupil.
    """
    present = [pupil for pupil in everyone if not pupil.is_removed]
    removed = [pupil for pupil in everyone if pupil.is_removed]
    groups = dict.fromkeys(pupil.group for pupil in present if pupil.group)
    return [
        (present, _("Toda la clase")),
        *((in_group(group, present), _("Grupo {name}").format(name=group)) for group in groups),
        *(([pupil], caption_with_removal(pupil)) for pupil in (*present, *removed)),
    ]


def _chart_of(sheet: Sheet) -> QWidget:
    title = sheet.header[sheet.charted or 0]
    bars = [
        (re.sub(r"^\d{4}-(\d\d)-(\d\d)$", r"\2/\1", name), value, theme.colors().accent)
        for (name, value), row in zip(sheet.bars, sheet.rows, strict=True)
        if row[sheet.charted or 0] is not None
    ]
    return bar_chart(f"{sheet.title}: {title}", bars, "", title, top=100 if "%" in title else None)
