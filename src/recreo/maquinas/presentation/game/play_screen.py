"""Lays out the screen where a player builds and runs a machine: canvas, tools and pieces on sale.

StageActivity decides what its widgets do.
"""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from recreo.core.i18n import _
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.hints import Hints
from recreo.maquinas.play.loss import Loss
from recreo.maquinas.presentation.game.build_tools import Designs, Shop, ToolBar
from recreo.maquinas.presentation.game.canvas import GameCanvas
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.scoreboard import Scoreboard
from recreo.maquinas.presentation.toolbar import action, action_button
from recreo.ui import theme
from recreo.ui.layouts import (
    STRETCH,
    Item,
    clear,
    column,
    row,
    scrolling,
    scrolling_if_needed,
    stretched,
    wrapping,
)
from recreo.ui.mute_button import MuteButton
from recreo.ui.widgets import Action, Button, card, label, set_role, shortcut

_TALLEST_UNDER_A_HEADER = 0.75  # This is a stage's height over its width.
_SIDE_WIDTH = 304


class PlayScreen(QWidget):
    def __init__(
        self,
        attempt: Attempt,
        back: Button,
        *,
        toggle_run: Action,
        start_afresh: Action,
        analyse: Action,
        show_ranking: Action | None,
        number: int | None,
        shows_clock: bool,
        designs: Designs | None = None,
    ) -> None:
        super().__init__()
        self._attempt = attempt
        builder, stage = attempt.builder, attempt.stage
        width, height = stage.box.right - stage.box.left, stage.box.bottom - stage.box.top
        is_tall = theme.has_room() and height > _TALLEST_UNDER_A_HEADER * width
        self.canvas = GameCanvas(builder)
        self.scoreboard = Scoreboard(attempt, shows_clock=shows_clock, is_narrow=is_tall)
        self.playback = Playback(self.canvas)
        self._shop = Shop(builder, self.canvas, is_wide=is_tall)
        self._shop_side = self._shop_area()
        self._tools = ToolBar(builder, self.canvas, start_afresh, designs)
        self._bars = QStackedWidget()
        self._bars.addWidget(self._tools)
        self._bars.addWidget(self.playback)
        self._message = label(role="note")
        self._hints = Hints(stage)
        hint = action(self, _("Pista (F1)"), self._show_next_hint, "F1; H", "lightbulb-on-outline")
        hint.setToolTip(hint.text())
        hint.setEnabled(self._hints.count > 0)
        self._run_button = Button("", toggle_run, "primary")
        self._run_button.setToolTip(_("Espacio"))
        shortcut(self, "Space", toggle_run)
        self.charts = action(self, _("Gráficas"), analyse, "C", "chart-line")
        self.charts.setEnabled(False)
        self._result = column()
        self._dock = scrolling(self._result)
        self._dock.setFixedWidth(130 + theme.scaled(180))
        self._dock.hide()

        name = _(stage.name) if stage.name else _("Escenario sin nombre")
        title = label(f"{number}. {name}" if number else name, "heading")
        ranking = [Button(_("Clasificación"), show_ranking)] if show_ranking else []
        hints = [action_button(hint, named=True)] if self._hints.count else []
        if is_tall:
            above = self._beside_the_stage(row(back, STRETCH, *hints), title, *ranking)
        else:
            top = wrapping(back, stretched(title), *ranking, self.scoreboard, MuteButton())
            above = self._over_the_stage(top, *hints)
        bottom = row(
            self._bars, action_button(self.charts, named=True), self._run_button, spacing=6
        )
        layout = column(scrolling_if_needed(above), bottom, spacing=6, margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.canvas)

    def _over_the_stage(self, top: QLayout, *hints: QWidget) -> QLayout:
        """Returns the layout for a wide stage, with the title and the message above the canvas."""
        advice = row(stretched(self._message), *hints, spacing=6)
        middle = row(self._shop_side, self.canvas, self._dock, spacing=6)
        middle.setStretch(1, 1)
        layout = column(top, advice, middle, spacing=6)
        layout.setStretch(2, 1)
        return layout

    def _beside_the_stage(self, *top: Item) -> QLayout:
        """Returns the layout for a tall stage, with the texts and the shop beside the canvas."""
        side = scrolling(
            column(*top, self.scoreboard, self._message, self._shop_side, STRETCH, spacing=6)
        )
        side.setFixedWidth(theme.scaled(_SIDE_WIDTH))
        right = column(row(STRETCH, MuteButton()), self._dock, spacing=6)
        right.setStretch(1, 1)
        right.addStretch(0)
        layout = row(side, self.canvas, right, spacing=6)
        layout.setStretch(1, 1)
        return layout

    def _show_next_hint(self) -> None:
        self._hints.show_next(self._attempt.builder.machine, self.canvas.recording)
        self.canvas.show_hinted(self._hints.piece)
        self._show_problem("")

    def _shop_area(self) -> QWidget:
        """Returns the shop, inside its own scroll area if large text leaves too little room."""
        if theme.has_room():
            return self._shop
        area = scrolling(column(self._shop))
        area.setFixedWidth(
            self._shop.sizeHint().width() + area.verticalScrollBar().sizeHint().width()
        )
        return area

    def show_mode(self, *, running: bool) -> None:
        clear(self._result)
        self._dock.hide()
        self._shop_side.show()
        self._shop.setEnabled(not running)
        self._message.show()
        self._bars.setCurrentWidget(self.playback if running else self._tools)
        self._run_button.setText(_("Construir") if running else _("¡Probar!"))
        self._run_button.setEnabled(not self._attempt.time_is_up)
        self.canvas.setFocus()

    def refresh(self) -> None:
        builder = self._attempt.builder
        self._shop.refresh()
        self._tools.refresh()
        self.canvas.update()
        violations = (
            f"{builder.machine[i].kind.label}: {cause}"
            for i, cause in builder.machine_problems.violations
        )
        self._show_problem(builder.problem or next(violations, ""))
        if builder.awaits_second_click and not builder.problem:
            self._message.setText(_("Ahora haz clic donde termina la pieza."))
        elif builder.is_bending and not builder.problem:
            self._message.setText(_("Mueve el puntero para curvar el arco, y haz clic."))

    def forget_run(self) -> None:
        self.canvas.recording = self.canvas.loss = None
        self.charts.setEnabled(False)

    def show_loss(self, loss: Loss) -> None:
        """Says why the run was lost and marks the place, without covering the canvas."""
        self._show_problem(loss.text)
        self.canvas.show_loss(loss)
        self._shop.setEnabled(not self._attempt.time_is_up)
        self.scoreboard.clear_possible_score()
        self._run_button.setFocus()

    def _show_problem(self, problem: str) -> None:
        if problem:  # Keep the label's height, so that the canvas does not jump in mid-drag.
            self._message.setMinimumHeight(self._message.height())
        self._message.setText(f"✗ {problem}" if problem else self._hints.text)
        set_role(self._message, "bad" if problem else "note")

    def show_note(self, text: str) -> None:
        """Shows a message beside or above the canvas, until the machine is next edited."""
        self._message.setText(text)

    def show_card(self, items: list[Item], buttons: list[Button]) -> None:
        """Shows a panel of widgets, such as a win's results, in place of the pieces on sale.

        The last of the `buttons` gets the keyboard focus.
        """
        clear(self._result)
        self._result.addWidget(card(*items, STRETCH, *buttons, spacing=6, margin=10))
        self._shop_side.hide()
        self._dock.show()
        self._message.setVisible(theme.has_room())
        buttons[-1].setFocus()
        QTimer.singleShot(0, buttons[-1], partial(self._dock.ensureWidgetVisible, buttons[-1]))
