"""Shows a pupil their mark in a test and each mistake, and lets them practise the mistakes."""

import textwrap
from fractions import Fraction
from uuid import uuid4

from PySide6.QtWidgets import QWidget

from recreo.assignments.results import Mistake, Result
from recreo.assignments.texts import describe_result
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.exercises.practice import UNRECORDED, Item
from recreo.exercises.presentation.pictures import square_picture
from recreo.exercises.presentation.practice_activity import PracticeActivity
from recreo.pupils.identity import Player
from recreo.pupils.roles import Role, role_of
from recreo.questions.question import is_digest
from recreo.questions.texts import in_words, solution_of, wording_of
from recreo.ui.confetti import throw_confetti
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row, scrolling_list, stretched, widget_with
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, card, label, picture_label
from recreo.ui.window import Activity

_LINE_LENGTH = 50


class ResultActivity(Activity):
    def __init__(
        self, database: Database, pupil: Player | None, title: str, result: Result
    ) -> None:
        """Shows a test's result. `pupil` is None in a teacher's preview, which has no practice."""
        super().__init__("")
        self._database, self._title, self._result = database, title, result
        screen = _ResultScreen(title, self.leave)
        headline = label(describe_result(result), "title", centered=True)
        if not result.mistakes:
            is_perfect = result.right == result.total
            praise = label(_("¡Ni un error!") * is_perfect, "hero", centered=True)
            body = column(STRETCH, praise, headline, STRETCH)
        else:
            cards = column(*map(_card_of, result.mistakes), spacing=8)
            body = column(headline, scrolling_list(cards), spacing=8)
        actions = [Button(_("Listo"), self.leave, "" if pupil and result.mistakes else "primary")]
        if pupil and result.mistakes:
            actions.append(
                Button(_("Practicar mis errores"), lambda: self._practise(pupil), "primary")
            )
        screen.fill(body, *actions, width=960)
        self.show_screen(screen)
        if (
            result.right == result.total
            and result.mark
            and result.scale.passes(Fraction(result.mark))
        ):
            throw_confetti(screen)

    def _practise(self, pupil: Player) -> None:
        theme = self._result.theme
        items = [Item(theme, question) for question in theme.questions]
        with reporting(self):
            work_id = UNRECORDED if role_of(self._database) is Role.PUPIL else uuid4()
            practice = PracticeActivity(self._database, pupil, work_id, self._title, items)
            practice.finished.connect(self.leave)
            self.show_screen(practice)


class _ResultScreen(Screen):
    title_role = "heading"


def _card_of(mistake: Mistake) -> QWidget:
    question, given = mistake.question, in_words(mistake.question, mistake.given)
    response = _("✗ Respondiste: {answer}").format(answer=given) if given else _("✗ Sin responder")
    words = column(
        label(wording_of(question), "name"),
        label(
            "\n".join(textwrap.wrap(response, _LINE_LENGTH)), "bad"
        ),  # One long word would not wrap.
        label(f"✓ {solution_of(question)}", "good"),
        *([label(question.explanation)] if question.explanation else []),
        spacing=4,
    )
    content = row(stretched(widget_with(words)))
    picture = question.answer if is_digest(question.answer) else question.picture
    if pixmap := square_picture(picture, 84):
        content.insertWidget(0, picture_label(pixmap))
    return card(content, margin=10)
