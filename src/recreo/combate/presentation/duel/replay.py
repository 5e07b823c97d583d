"""The screen that replays a past duel, move by move."""

from recreo.combate.duel.match import Match
from recreo.combate.presentation.duel.view import THINKING_MILLISECONDS, DuelView
from recreo.core.i18n import _
from recreo.ui.layouts import column
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, shortcut


class ReplayScreen(Screen):
    """Plays back a duel's moves, with buttons to pause and to go one move at a time.

    Pausing lets the current move's animation finish.
    """

    title_role = "heading"

    def __init__(self, match: Match, back: Action) -> None:
        super().__init__(_("Repetición"), back)
        self._duel, self._shown = match.duel, 0
        self._is_paused = self._is_moving = False
        self._view = DuelView(match, match.duel.start)
        self._pause = Button(_("Pausa"), self._toggle_pause, "primary")
        self._pause.setToolTip("P")
        shortcut(self._pause, "P", self._pause.click)
        self._step = Button(_("Siguiente jugada"), self._step_once)
        self._done = Button(_("Listo"), back, "primary")
        self.fill(column(self._view), self._done, self._step, self._pause)
        self._done.hide()
        self._go_on()

    def _toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._pause.setText(_("Continuar") if self._is_paused else _("Pausa"))
        if not self._is_moving:
            self._go_on()

    def _step_once(self) -> None:
        if not self._is_paused:
            self._toggle_pause()
        elif not self._is_moving:
            self._show_next(0)

    def _go_on(self) -> None:
        self._is_moving = False
        if self._shown == len(self._duel.moves):
            self._finish()
        elif not self._is_paused:
            self._show_next(THINKING_MILLISECONDS)

    def _show_next(self, wait: int) -> None:
        move = self._duel.moves[self._shown]
        self._shown += 1
        self._is_moving = True
        self.title.setText(
            _("Repetición · Jugada {number} de {total}").format(
                number=self._shown, total=len(self._duel.moves)
            )
        )
        if not move.before.has_rolled:
            self._view.scene.begin_turn(move.before)
            self._view.scene.hold(move.choice)
        self._view.after(wait, lambda: self._view.show_move(move, self._go_on))

    def _finish(self) -> None:
        if (winner := self._duel.position.winner) is not None:
            self._view.show_winner(winner)
        self._done.show()
        self.setFocusProxy(self._done)
        self.setFocus()
        self._step.hide()
        self._pause.hide()
