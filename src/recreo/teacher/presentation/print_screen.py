"""The screen where the teacher makes a worksheet, and sees its pages before saving it as a PDF."""

from dataclasses import replace
from functools import partial
from random import Random

import pypdfium2
from PIL.ImageQt import ImageQt
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QCheckBox

from recreo.assignments.school_settings import change_settings, settings_of
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH
from recreo.paper.worksheets import (
    KINDS,
    MOST_WORDS,
    USUAL_WORDS,
    Printing,
    Worksheet,
    make_worksheet,
)
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.texts import summary_of
from recreo.teacher.presentation.fields import ChoiceBox
from recreo.teacher.presentation.pdf_files import local_paper, save_pdf
from recreo.teacher.presentation.work.tick_list import TickList
from recreo.ui import theme
from recreo.ui.art import Drawing, pen
from recreo.ui.background import Task
from recreo.ui.dialogs import ask_with, reporting
from recreo.ui.layouts import STRETCH, clear, column, row, side_by_side, widget_with, wrapping
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, choice, label, number_field, text_field

_SIDE_BY_SIDE, _MOST_LISTED = 2, 2000


class _Page(Drawing):
    def __init__(self, image: QImage, number: int) -> None:
        super().__init__(image.width(), image.height())
        self._image = image
        self.setAccessibleName(_("Página {number}").format(number=number))
        self.setMinimumHeight(300)

    def draw(self, painter: QPainter) -> None:
        # Scaling while drawing would skip the thin lines.
        size = painter.deviceTransform().mapRect(self.frame).size().toSize()
        painter.drawImage(
            self.frame, self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        )
        painter.setPen(pen(theme.colors().outline, 4))
        painter.drawRect(self.frame.adjusted(2, 2, -2, -2))


class PrintScreen(Screen):
    def __init__(self, database: Database, back: Action) -> None:
        super().__init__(_("Fichas en papel"), back)
        self._database, self._library = database, Library(database)
        self._picked: tuple[Question, ...] = ()  # With none, they are taken at random.
        themes = self._library.with_questions()
        self._paper, self._seed, self._first_page = local_paper(), 0, 0
        self._sheet: Worksheet | None = None
        self._task: Task | None = None
        self._kind = ChoiceBox(_("Ficha"), ((kind, _(name)) for kind, name in KINDS.items()))
        self._theme = ChoiceBox(_("Tema"), ((listed, listed.name) for listed in themes))
        self._count = number_field(_("Preguntas"), 2, MOST_WORDS, USUAL_WORDS)
        self._count.setKeyboardTracking(False)
        self._notice, self._pages = Notice(), row()
        self._turn = Button("", self._turn_pages)
        self._save = Button(_("Guardar el PDF…"), self._save_sheet, "primary")
        self._heading = text_field(_("Encabezado del colegio"), longest=MAX_NAME_LENGTH)
        self._heading.setText(settings_of(database).name)
        self._heading.editingFinished.connect(self._change_heading)
        self._two, self._apart = QCheckBox(_("Dos por hoja")), QCheckBox(_("La solución aparte"))
        self._pick = Button(_("Elegir…"), self._pick_questions)
        how_many = row(
            label(self._count.accessibleName(), "section"), self._count, self._pick, spacing=6
        )
        form = column(
            self._kind, self._theme, how_many, self._heading, self._two, self._apart, spacing=6
        )
        for changed in (self._theme.currentIndexChanged, self._count.valueChanged):
            changed.connect(self._forget_picks)
        for changed in (
            self._kind.currentIndexChanged,
            self._theme.currentIndexChanged,
            self._count.valueChanged,
            self._two.toggled,
            self._apart.toggled,
        ):
            changed.connect(self._remake)
        papers = choice({"a4": "A4", "letter": _("Carta")}, self._paper, self._choose_paper)
        side = column(
            form,
            wrapping(papers, Button(_("Mezclar"), self._shuffle), spacing=6),
            self._notice,
            STRETCH,
            self._turn,
            self._save,
            spacing=8,
        )
        self.fill(side_by_side(widget_with(side), self._pages, shares=(1, 2), spacing=16))
        self.setFocusProxy(self._kind)
        self._shuffle()

    def _forget_picks(self) -> None:
        self._picked = ()

    def _pick_questions(self) -> None:
        questions = self._theme.value.questions[:_MOST_LISTED]
        listed = TickList(_("Preguntas"))
        listed.show_lines(map(summary_of, questions))
        listed.tick(place for place, question in enumerate(questions) if question in self._picked)
        listed.setMinimumSize(600, 320)

        def read() -> tuple[Question, ...]:
            if not 2 <= len(listed.ticked) <= MOST_WORDS:
                raise RecreoError(_("Marca entre 2 y {limit} preguntas.").format(limit=MOST_WORDS))
            return tuple(questions[place] for place in listed.ticked)

        if picked := ask_with(
            self, _("Marca las que van en la ficha."), listed, read, _("Aceptar")
        ):
            with QSignalBlocker(self._count):
                self._count.setValue(len(picked))
            self._picked = picked
            self._remake()

    def _change_heading(self) -> None:
        """Remakes the worksheet with the typed heading.

        If the school has no name yet, the heading is stored as its name, and so is offered next
        time.
        """
        if self._heading.isModified():
            self._heading.setModified(False)
            with reporting(self):
                if not settings_of(self._database).name:
                    change_settings(self._database, name=self._heading.text())
            self._remake()

    def _choose_paper(self, paper: str) -> None:
        self._paper = paper
        self._remake()

    def _shuffle(self) -> None:
        self._seed = Random().getrandbits(32)
        self._remake()

    def _remake(self) -> None:
        if self._task:
            self._task.discard()
            self._task.wait()  # ReportLab's fonts serve one document at a time.
        chosen = self._theme.value
        make = partial(
            make_worksheet,
            self._kind.value,
            replace(chosen, questions=self._picked or chosen.questions),
            self._count.value(),
            self._seed,
            Printing(
                self._paper, self._heading.text(), self._two.isChecked(), self._apart.isChecked()
            ),
            self._library.media_of,
        )
        self._save.setEnabled(False)
        self._task = Task(self, lambda _channel: make(), self._show, self._show_problem)

    def _show(self, sheet: Worksheet) -> None:
        self._sheet, self._first_page = sheet, 0
        self._notice.say(sheet.notice, "note")
        self._save.setEnabled(True)
        self._show_pages()

    def _show_problem(self, cause: str) -> None:
        clear(self._pages)
        self._pages.addStretch(1)
        self._turn.hide()
        self._notice.say(cause)

    def _turn_pages(self) -> None:
        self._first_page += _SIDE_BY_SIDE
        self._show_pages()

    def _show_pages(self) -> None:
        if self._sheet is None:
            return
        clear(self._pages)
        document = pypdfium2.PdfDocument(self._sheet.pdf)
        count = len(document)
        first = self._first_page = self._first_page if self._first_page < count else 0
        for place in range(first, min(first + _SIDE_BY_SIDE, count)):
            image = ImageQt(document[place].render(scale=2).to_pil()).copy()
            self._pages.addWidget(_Page(image, place + 1))
        document.close()
        self._turn.setVisible(count > _SIDE_BY_SIDE)
        self._turn.setText(_("Ver más páginas ({count})").format(count=count))

    def _save_sheet(self) -> None:
        if self._sheet:
            save_pdf(
                self,
                f"{self._kind.currentText()} - {self._theme.currentText()}",
                self._sheet.pdf,
                self._sheet.key,
            )
