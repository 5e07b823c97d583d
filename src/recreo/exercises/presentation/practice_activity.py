"""Runs a practice or a review in the window, one exercise after another, and then a summary."""

from collections.abc import Sequence
from random import Random
from uuid import UUID

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.exercises.practice import Item, Practice
from recreo.exercises.presentation.done_screen import DoneScreen
from recreo.exercises.presentation.exercise_screen import ExerciseScreen
from recreo.exercises.texts import summary_of
from recreo.pupils.identity import Player
from recreo.ui import sound
from recreo.ui.listen_button import can_speak
from recreo.ui.window import Activity


class PracticeActivity(Activity):
    def __init__(
        self, database: Database, pupil: Player, work_id: UUID, title: str, items: Sequence[Item]
    ) -> None:
        super().__init__(f"{title} · Recreo")
        self._title, can_play = title, sound.speaker().is_on
        self.practice = Practice(
            database, pupil, work_id, items, Random(), can_play=can_play, has_voice=can_speak
        )
        if not self.practice.items:
            raise RecreoError(_("Esas preguntas se escuchan, y este equipo no tiene sonido."))
        self._go_on()

    def _go_on(self) -> None:
        if exercise := self.practice.exercise:
            screen: QWidget = ExerciseScreen(
                self._title, self.practice, exercise, self._go_on, self.leave
            )
        else:
            screen = DoneScreen(self._title, summary_of(self.practice), self.leave)
        self.show_screen(screen)
