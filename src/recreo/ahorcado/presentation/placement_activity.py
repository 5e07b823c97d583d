"""The screens of the short quiz that finds a pupil's level."""

from random import Random

from PySide6.QtCore import QTimer

from recreo.ahorcado.placement import TOP_LEVEL, Placement
from recreo.core.i18n import _
from recreo.exercises.presentation.asking_view import AskingView
from recreo.questions.asking import shuffled_asking
from recreo.questions.question import Question
from recreo.ui import sound, theme
from recreo.ui.icons import glyph
from recreo.ui.layouts import STRETCH, column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, label, picture_label
from recreo.ui.window import Activity


class PlacementActivity(Activity):
    """Asks the placement quiz's questions, and then shows the level that the pupil reached.

    After it emits `finished`, the level is in `placement.level`. If the pupil skipped the quiz,
    `placement.question` is not None.
    """

    def __init__(self, placement: Placement) -> None:
        super().__init__("")
        self.placement = placement
        self._go_on()

    def _go_on(self) -> None:
        if question := self.placement.question:
            self.show_screen(self._screen_of(question))
        else:
            self.show_screen(_LevelScreen(self.placement.level, self.leave))

    def _screen_of(self, question: Question) -> Screen:
        """Returns the screen that asks one question.

        It does not say whether the answer was right, since many of the words are meant to be too
        hard.
        """
        screen = Screen(_("Busquemos tu nivel"), self.leave, _("Saltar"))
        view = AskingView(shuffled_asking(question, Random()))

        def answer(given: str) -> None:
            if self.placement.question is question:
                self.placement.answer(given)
                QTimer.singleShot(0, screen, self._go_on)

        view.panel.picked.connect(lambda: answer(view.panel.given))
        about = _("Palabra {number}. Son ocho como mucho, y no pasa nada si no las sabes.")
        body = column(label(about.format(number=self.placement.answered + 1), "lead"), view)
        body.setStretch(1, 1)
        screen.fill(body, Button(_("No la sé"), lambda: answer("")), width=1100, height=560)
        screen.setFocusProxy(view)
        return screen


class _LevelScreen(Screen):
    def __init__(self, level: int, go_on: Action) -> None:
        super().__init__(_("Busquemos tu nivel"), go_on)
        icon = ("sprout", "hiking", "rocket-launch")[level - 1]
        headline = _("Empiezas en el nivel {level} de {top}").format(level=level, top=TOP_LEVEL)
        body = column(
            STRETCH,
            picture_label(glyph(icon, theme.colors().good, 190 if theme.has_room() else 90)),
            label(headline, "hero", centered=True),
            label(
                _("Puedes jugar cualquier paso, más fácil o más difícil."), "lead", centered=True
            ),
            STRETCH,
        )
        self.fill(body, Button(_("¡A jugar!"), go_on, "primary"), width=820)
        sound.play(sound.WIN)
