"""Makes arithmetic or spelling questions, and shows them as the choices change."""

from collections.abc import Callable
from random import Random

from PySide6.QtWidgets import QCheckBox

from recreo.core.i18n import _
from recreo.questions import arithmetic
from recreo.questions.arithmetic import Topic
from recreo.questions.library import Library
from recreo.questions.question import Question
from recreo.questions.spelling import Trap, spelling_questions
from recreo.questions.texts import question_count
from recreo.teacher.presentation.fields import ChoiceBox, titled
from recreo.ui.layouts import STRETCH, column, grid, side_by_side, widget_with
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, card, combo, label, number_field

_USUAL_COUNT, _MOST_WORDS = 20, 2000


class GeneratorScreen(Screen):
    def __init__(
        self, library: Library, take: Callable[[list[Question]], object], back: Action
    ) -> None:
        super().__init__(_("Generar preguntas"), back, _("Cancelar"))
        themes = [theme for theme in library.with_questions() if theme.language == "es"]
        self._questions: list[Question] = []
        names = (_("Tablas de multiplicar"), *(topic.caption for topic in Topic), _("Ortografía"))
        self._topic = combo(_("Qué practicar"), names)
        self._tables = {number: QCheckBox(str(number)) for number in arithmetic.TABLES}
        self._level = combo(_("Nivel"), (_("Fácil"), _("Media"), _("Difícil")))
        self._count = number_field(_("Cuántas"), 1, arithmetic.MOST_GENERATED, _USUAL_COUNT)
        self._source = ChoiceBox(
            _("Con las palabras de"), ((theme, theme.name) for theme in themes)
        )
        self._traps = {trap: QCheckBox(trap.caption) for trap in Trap}
        self._traps[Trap.B_V].setChecked(True)
        self._for_tables = widget_with(
            column(label(_("Tablas del"), "section"), grid(self._tables.values(), 4, 2))
        )
        again = Button(_("Otros números"), self._generate)
        self._for_topics = widget_with(
            column(titled(self._level), titled(self._count), again, spacing=4)
        )
        self._for_spelling = widget_with(
            column(titled(self._source), grid(self._traps.values(), 2, 2), spacing=4)
        )
        for box in (self._topic, self._level, self._source):
            box.currentIndexChanged.connect(self._generate)
        for check in (*self._tables.values(), *self._traps.values()):
            check.toggled.connect(self._generate)
        self._count.valueChanged.connect(self._generate)
        self._summary = label(role="note")
        self._list = Table(
            _("Preguntas"), [_("Pregunta"), _("Respuesta"), _("Opciones incorrectas")]
        )
        self._add = Button(_("Agregarlas"), lambda: take(self._questions), "primary")
        panels = (self._for_tables, self._for_topics, self._for_spelling)
        side = card(titled(self._topic), *panels, STRETCH, self._summary, spacing=4)
        self.fill(side_by_side(side, self._list, shares=(2, 3)), self._add, width=1200)
        self.setFocusProxy(self._topic)
        self._generate()

    def _generate(self) -> None:
        place = self._topic.currentIndex()
        is_tables, is_spelling = place == 0, place == self._topic.count() - 1
        self._for_tables.setVisible(is_tables)
        self._for_spelling.setVisible(is_spelling)
        self._for_topics.setVisible(not (is_tables or is_spelling))
        if is_tables:
            ticked = (number for number, box in self._tables.items() if box.isChecked())
            made = arithmetic.times_tables(ticked)
        elif is_spelling:
            words = self._source.value.questions[:_MOST_WORDS]
            made = spelling_questions(
                words, [trap for trap, box in self._traps.items() if box.isChecked()]
            )
        else:
            topic, level = list(Topic)[place - 1], self._level.currentIndex() + 1
            made = arithmetic.arithmetic_questions(topic, level, self._count.value(), Random())
        self._questions = made
        rows = [(new.prompt, new.answer, " · ".join(new.wrong_options)) for new in made]
        self._list.set_rows(rows)
        none = (
            _("Marca las tablas.") if is_tables else _("Ninguna de sus palabras tiene esas letras.")
        )
        self._summary.setText(question_count(len(made)) if made else none)
        self._add.setEnabled(bool(made))
