"""A practice or a review in the window: an exercise, its verdict, the next, and a summary."""

from collections.abc import Sequence
from random import Random
from uuid import UUID

from PySide6.QtWidgets import QWidget

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.text import some_of
from recreo.exercises.practice import Item, Practice
from recreo.exercises.presentation.done_screen import DoneScreen
from recreo.exercises.presentation.exercise_screen import ExerciseScreen
from recreo.pupils.identity import Player
from recreo.questions.texts import title_of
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
            screen = DoneScreen(self._title, _summary_of(self.practice), self.leave)
        self.show_screen(screen)


def _summary_of(practice: Practice) -> str:
    hard = [title_of(item.question) for item in practice.items if item.misses]
    lines = [
        _("{right} de {total} sin ningún fallo. Tu mejor racha: {streak}.").format(
            right=len(practice.items) - len(hard),
            total=len(practice.items),
            streak=practice.best_streak,
        )
    ]
    if hard:
        lines.append(_("Te costaron, y ya las tienes: {names}.").format(names=some_of(hard, 4)))
    if count := practice.left_out:
        unheard = ngettext(
            "Falta {count} que se escucha: hazla en un equipo con sonido.",
            "Faltan {count} que se escuchan: hazlas en un equipo con sonido.",
            count,
        )
        lines.append(unheard.format(count=count))
    return "\n".join(lines)
