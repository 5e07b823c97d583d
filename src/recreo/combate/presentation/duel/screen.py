"""The screen on which a duel is played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from recreo.combate.duel import texts
from recreo.combate.duel.match import Match
from recreo.combate.duel.rules import ROLL
from recreo.combate.presentation.duel.controls import Controls
from recreo.combate.presentation.duel.solving import Solving
from recreo.combate.presentation.duel.view import THINKING_MILLISECONDS, DuelView
from recreo.core.i18n import _
from recreo.ui import sound
from recreo.ui.confetti import throw_confetti
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, Notice, shortcut

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay

_CHEER_MILLISECONDS = 2400
_BETWEEN_ROLLS_MILLISECONDS = 200  # A rival's long turn is dull to watch at a thinking pace.


class DuelScreen(Screen):
    title_role = "heading"

    def __init__(self, match: Match, ended: Callable[["BestPlay"], object], back: Action) -> None:
        super().__init__("", back)
        self.match, self._ended = match, ended
        self.solving = Solving(self, match.duel.start.sides)
        self.is_choosing = self._is_paused = False
        self._view = DuelView(match, match.duel.position)
        self._controls = Controls(match.duel.position)
        self._controls.chosen.connect(self._choose)
        self._controls.hand_changed.connect(self._show_hand)
        self._advice = Notice()
        self._coach = Button(_("Consejo (F2)"), self._advise)
        self._coach.setCheckable(True)
        self._coach.setToolTip(
            _("Muestra tus probabilidades. Así no ganas la estrella de elegir bien.")
        )
        for key in ("F2", "C"):
            shortcut(self, key, self._coach.click)
        self.header.addWidget(self._coach)
        body = column(self._view, self._advice, self._controls, spacing=6)
        body.setStretch(0, 1)
        self.fill(body)
        self.setFocusProxy(self._controls)
        if match.duel.position.has_rolled:  # It was left in the middle of a turn.
            self._view.message.setText(texts.told(match.duel.moves[-1], match.to_move.name))
        self._go_on()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stops the computer rival from moving during the `with` block, as behind a dialog."""
        self._is_paused = True
        yield
        self._is_paused = False

    def _go_on(self) -> None:
        position, duelist = self.match.duel.position, self.match.to_move
        if position.winner is not None:
            self._cheer(position.winner)
            return
        self.title.setText(_("Turno de {name}").format(name=duelist.name))
        if not position.has_rolled:
            self._view.scene.begin_turn(position)
            has_moved = any(move.side == position.turn for move in self.match.duel.moves)
            if not duelist.rival:
                self._view.message.setText(texts.rule_of(position.kind, is_plain=position.is_plain))
            elif not (has_moved or duelist.sign):
                self._view.message.setText(f"{duelist.name}: «{_(duelist.rival.motto)}»")
        if duelist.rival:
            self._controls.setEnabled(False)
            wait = _BETWEEN_ROLLS_MILLISECONDS if position.has_rolled else THINKING_MILLISECONDS
            self._view.after(wait, lambda: self.solving.when_done(self._play_rival))
        else:
            self.is_choosing = True
            self._controls.offer(position)
            self._show_hand()

    def _play_rival(self, best_play: "BestPlay") -> None:
        if self._is_paused:
            self._view.after(THINKING_MILLISECONDS, lambda: self._play_rival(best_play))
        elif rival := self.match.to_move.rival:
            self._play(rival.choose(self.match.duel, best_play))

    def _show_hand(self) -> None:
        if self.is_choosing and (hand := self._controls.hand):
            self._view.scene.hold(hand)
        self._advise()

    def _advise(self) -> None:
        self._advice.setVisible(self._coach.isChecked())
        if self._coach.isChecked():
            self._advice.say(" ", "note")
            self.solving.when_done(self._show_advice)
        if self.is_choosing:
            self._controls.setFocus()

    def _show_advice(self, best_play: "BestPlay") -> None:
        if self.is_choosing and self._coach.isChecked():
            position = self.match.duel.position
            with reporting(self):
                self.match.note_advice()
                options = best_play.options(position)
                self._advice.say(texts.advice(position, options, self._controls.hand), "note")

    def _choose(self, choice: int) -> None:
        if self.is_choosing:
            self.is_choosing = False
            if choice != ROLL or self._controls.hand:  # The buttons do not blink at each roll.
                self._controls.setEnabled(False)
            self._play(choice)

    def _play(self, choice: int) -> None:
        if self.match.winner is None:
            self._advise()
            with reporting(self):
                self._view.show_move(self.match.play(choice), self._go_on)

    def _cheer(self, winner: int) -> None:
        self._controls.setEnabled(False)
        self._view.show_winner(winner)
        self.title.setText(self._view.message.text())
        if self.match.duelists[winner].pupil:
            throw_confetti(self)
        sound.play(sound.FANFARE if self.match.duelists[winner].pupil else sound.LOSE)
        self._view.after(_CHEER_MILLISECONDS, lambda: self.solving.when_done(self._ended))
