"""A past duel, played again from its seed and its choices."""

from collections.abc import Callable, Sequence

from recreo.combate.duel.match import Corner
from recreo.combate.duel.rules import Duel
from recreo.combate.presentation.duel.view import THINKING_MILLISECONDS, DuelView
from recreo.core.i18n import _
from recreo.ui.layouts import column
from recreo.ui.screen import Screen


class ReplayScreen(Screen):
    title_role = "heading"

    def __init__(self, corners: Sequence[Corner], duel: Duel, back: Callable[[], object]) -> None:
        super().__init__(_("Repetición"), back)
        self._duel, self._moves = duel, iter(duel.moves)
        self._view = DuelView(corners, duel.start)
        self.fill(column(self._view))
        self._go_on()

    def _go_on(self) -> None:
        if move := next(self._moves, None):
            if not move.before.charge:
                self._view.scene.begin_turn(move.before)
                self._view.scene.hold(move.choice)
            self._view.after(THINKING_MILLISECONDS, lambda: self._view.show_move(move, self._go_on))
        elif (winner := self._duel.position.winner) is not None:
            self._view.show_winner(winner)
