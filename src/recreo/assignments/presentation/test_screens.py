"""The screens of a test: the instructions, one question, and the overview of all the answers."""

import textwrap
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from recreo.assignments.sitting import AnswerSheet
from recreo.assignments.texts import rule_of_accents, rules_of
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened
from recreo.exercises.presentation.asking_view import AskingView
from recreo.questions.asking import Asking, Response
from recreo.questions.question import is_digest
from recreo.questions.texts import question_count
from recreo.ui import theme
from recreo.ui.dialogs import confirm_loss
from recreo.ui.layouts import STRETCH, column, grid, scrolling_list
from recreo.ui.screen import Screen
from recreo.ui.tile import Tile
from recreo.ui.widgets import Action, Button, Notice, card, label, set_role

KEEP_MILLISECONDS = 1000
# Takes the number of the question to show next, then the present question's place and answer.
GoTo = Callable[[int, int, str | None], object]


class InstructionsScreen(Screen):
    title_role = "heading"

    def __init__(self, title: str, sheet: AnswerSheet, begin: Action, leave: Action) -> None:
        super().__init__(title, leave, _("Ahora no"))
        instructions = sheet.assignment.instructions
        content = card(
            label(question_count(len(sheet.order)), "title"),
            *([label(instructions, "note")] if instructions else []),
            *(label(f"•  {rule}", "lead") for rule in rules_of(sheet)),
            margin=22,
        )
        onwards = Button(_("Continuar") if sheet.given else _("Empezar"), begin, "primary")
        self.fill(column(STRETCH, content, STRETCH), onwards, width=860)


class QuestionScreen(Screen):
    title_role = "heading"

    def __init__(
        self, title: str, sheet: AnswerSheet, number: int, go_to: GoTo, leave: Action
    ) -> None:
        super().__init__(title, leave, _("Seguir después"))
        self._sheet, self._go_to, total = sheet, go_to, len(sheet.order)
        self.place = sheet.order[number]
        progress = QProgressBar()
        progress.setRange(0, total)
        progress.setValue(sum(map(bool, sheet.given.values())))
        progress.setFormat(_("Pregunta {number} de {total}").format(number=number + 1, total=total))
        self._view, self._problem = AskingView(asking := sheet.asking_at(self.place)), Notice()
        self._view.panel.show_given(sheet.given.get(self.place, ""))
        if asking.response is Response.TEXT:
            self.header.addWidget(label(rule_of_accents(sheet), "muted", wrap=False))
        self.header.addWidget(Button(_("Ver todas"), partial(self._leave_for, total)))
        body = column(progress, self._view, self._problem, spacing=8)
        body.setStretch(1, 1)
        previous = Button(_("Anterior"), partial(self._leave_for, number - 1))
        previous.setEnabled(number > 0)
        following = Button(_("Siguiente"), partial(self._leave_for, number + 1), "primary")
        self.fill(body, previous, following, width=1100, height=640)
        self.setFocusProxy(self._view)
        self._view.play_soon()
        self._last_seen: str | None = None
        keeping = QTimer(self)
        keeping.timeout.connect(self._keep_if_at_rest)
        keeping.start(KEEP_MILLISECONDS)

    @property
    def answer(self) -> str | None:
        """Returns the answer on the screen, or None if the pupil has only skipped the question."""
        shown = self._view.panel.so_far
        return shown if shown or self.place in self._sheet.given else None

    def _keep_if_at_rest(self) -> None:
        """Saves an answer that has stopped changing, in case the power goes or the test closes."""
        answer, before = self.answer, self._last_seen
        self._last_seen = answer
        if answer is not None and answer == before:
            with suppress(RecreoError):  # Going on from the question will tell the cause.
                self._sheet.keep(self.place, answer)

    def _leave_for(self, number: int) -> None:
        """Saves the answer and goes to the question at index `number`.

        If the answer's form cannot be right, the first call only warns the pupil and stays here.
        """
        if (problem := self._view.panel.problem) and self._problem.isHidden():
            self._problem.say(problem, "note")
            self._view.setFocus()
        else:
            self._go_to(number, self.place, self.answer)


class OverviewScreen(Screen):
    title_role = "heading"

    def __init__(
        self,
        title: str,
        sheet: AnswerSheet,
        show: Callable[[int], object],
        hand_in: Action,
        leave: Action,
    ) -> None:
        super().__init__(title, leave, _("Seguir después"))
        tiles = [
            _answer_tile(
                number, sheet.asking_at(place), sheet.given.get(place, ""), partial(show, number)
            )
            for number, place in enumerate(sheet.order)
        ]
        blank = sum(not sheet.given.get(place) for place in sheet.order)
        left = ngettext(
            "Te queda {count} pregunta sin responder.",
            "Te quedan {count} preguntas sin responder.",
            blank,
        )
        left = left.format(count=blank) if blank else _("Respondiste todas.")

        def confirm() -> None:
            question = _("¿Entregar la prueba? Después ya no podrás cambiarla.")
            if confirm_loss(self, f"{left} {question}", _("Entregar")):
                hand_in()

        advice = label(f"{left} {_('Toca una para cambiarla.')}", "note" if blank else "good")
        answers = scrolling_list(grid(tiles, 3 if theme.has_room() else 1, spacing=8))
        self.fill(column(advice, answers), Button(_("Entregar…"), confirm, "primary"), width=1100)


def _answer_tile(number: int, asking: Asking, given: str, show: Action) -> Tile:
    letters = dict(zip(asking.options, ascii_uppercase, strict=False))
    picked = (
        f"{_('Imagen')} {letters.get(option, '')}"
        if is_digest(option)
        else asking.caption_of(option)
        for option in given.split("\n")
    )
    answer = shortened(", ".join(picked), 34) if given else _("Sin responder")
    asked = label(
        f"{number + 1}. {textwrap.shorten(asking.clue or asking.instruction, 70, placeholder='…')}",
        "small",
    )
    name = _("Pregunta {number}").format(number=number + 1)
    tile = Tile(name, show, asked, label(answer, "name"), margin=10)
    tile.setAccessibleDescription(answer)
    set_role(tile, "card" if given else "due")
    return tile
