"""A test in the window. It gives no help and no verdict, and stores each answer at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QProgressBar

from recreo.ahorcado.presentation.pictures import emoji_picture
from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Words
from recreo.assignments.presentation.done_screen import DoneScreen
from recreo.assignments.word_test import LONGEST_ANSWER, WordTest
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.ui import theme
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, row
from recreo.ui.listen_button import ListenButton, Phrase
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, card, label, picture_label, text_field
from recreo.ui.window import Activity

_HARD_TO_TYPE = "áéíóúüñ"


class WordTestActivity(Activity):
    def __init__(
        self, database: Database, pupil: Player, assignment: Assignment, content: Words
    ) -> None:
        super().__init__("")
        self._pupil, self._assignment, self._content = pupil, assignment, content
        self._test = WordTest(database, assignment, content)
        self._ask_next()

    def _ask_next(self) -> None:
        if places := self._test.places_left(self._pupil):
            title = f"{self._assignment.name} · {self._pupil.marked_name}"
            answered = partial(self._store, places[0])
            self.show_screen(
                _Question(title, self._assignment, self._content, places, answered, self.leave)
            )
        else:
            remark = _("Entregaste la prueba. Tu docente te dirá cómo te fue.")
            self.show_screen(DoneScreen(self._assignment.name, remark, self.leave))

    def _store(self, place: int, typed: str) -> None:
        with reporting(self):
            self._test.answer(self._pupil, place, typed)
            self._ask_next()


class _Question(Screen):
    title_role = "heading"

    def __init__(
        self,
        title: str,
        assignment: Assignment,
        content: Words,
        places_left: list[int],
        answered: Callable[[str], object],
        leave: Action,
    ) -> None:
        super().__init__(title, leave, _("Seguir después"))
        word, total = content.words[places_left[0]], len(content.words)
        progress = QProgressBar()
        progress.setRange(0, total)
        progress.setValue(total - len(places_left))
        progress.setFormat(
            _("Palabra {number} de {total}").format(number=progress.value() + 1, total=total)
        )
        question = column(
            STRETCH,
            label(word.clue, "title" if len(word.clue) < 130 else "lead", centered=True),
            STRETCH,
        )
        if picture := emoji_picture(word.picture, theme.scaled_if_room(96)):
            question.insertWidget(1, picture_label(picture))
        if content.is_spoken:
            self.header.addWidget(listen := ListenButton())
            listen.offer(Phrase(word.text, content.language))
            QTimer.singleShot(0, listen, listen.speak)
        field = text_field(_("Escribe la palabra"), "big", LONGEST_ANSWER)
        keys = [Button(sign, partial(field.insert, sign), "face") for sign in _HARD_TO_TYPE]
        for key in keys:
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            key.setMinimumWidth(40)
        rule = _("Las tildes cuentan.") if assignment.accents_count else _("Las tildes no cuentan.")
        body = column(
            progress,
            card(question),
            field,
            row(*keys, STRETCH, label(rule, "muted", wrap=False), spacing=4),
            spacing=8,
        )
        body.setStretch(1, 1)

        def answer() -> None:
            if field.text().strip():
                answered(field.text())

        self.fill(
            body,
            Button(_("No la sé"), partial(answered, "")),
            Button(_("Siguiente"), answer, "primary"),
            width=1000,
        )
        self.setFocusProxy(field)
