"""The screen where a pupil guesses, among four options, which strategy a computer rival follows."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup

from recreo.combate.duel.guessing import options_for
from recreo.combate.duel.rivals import Rival
from recreo.combate.duel.texts import guess_verdict
from recreo.combate.presentation.duel.wardrobe import FighterPicture
from recreo.core.i18n import _
from recreo.ui import sound
from recreo.ui.confetti import throw_confetti
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.tile import Option
from recreo.ui.widgets import Action, Button, Notice, card, label


class HabitScreen(Screen):
    """Lets a pupil make one guess at the strategy that a computer rival follows, and marks it.

    `guess` is called with the chosen option's index. It stores the guess, and returns whether it
    was right.
    """

    def __init__(self, rival: Rival, guess: Callable[[int], bool], back: Action) -> None:
        super().__init__(_("¿Cuál es la manía de {name}?").format(name=rival.fighter.name), back)
        self._guess, self._verdict, self._chosen = guess, Notice(), 0
        self._check = Button(_("Comprobar"), self._answer, "primary")
        self._done = Button(_("Listo"), back, "primary")
        group = QButtonGroup(self)
        self._options = [
            Option(text, group, partial(self._choose, place), label(text, "lead"), is_chosen=False)
            for place, text in enumerate(map(_, options_for(rival)))
        ]
        motto = label(f"«{_(rival.motto)}»", centered=True)
        choices = column(*self._options, self._verdict, spacing=8)
        body = side_by_side(card(FighterPicture(rival.fighter), motto), choices, shares=(1, 2))
        self.fill(body, self._done, self._check, width=1100, height=560)
        self._done.hide()
        self._check.setEnabled(False)
        self.setFocusProxy(self._options[0])

    def _choose(self, place: int) -> None:
        self._chosen = place
        self._check.setEnabled(True)

    def _answer(self) -> None:
        with reporting(self):
            is_right = self._guess(self._chosen)
            role = "right-answer" if is_right else "wrong-answer"
            self._verdict.say(guess_verdict(is_right=is_right), role)
            sound.play(sound.FANFARE if is_right else sound.WRONG)
            if is_right:
                throw_confetti(self)
            self._done.show()
            self._done.setFocus()
            self._check.hide()
            for option in self._options:
                option.setEnabled(False)
