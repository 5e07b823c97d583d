"""The console's fight, from the same events, with life bars."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from recreo.combate import messages
from recreo.combate.combate import Combate
from recreo.combate.duel import Duel, Pace
from recreo.combate.personaje import IJugador, Personaje
from recreo.combate.presentation.arena import Arena
from recreo.combate.presentation.life_bar import FighterPanel
from recreo.core.i18n import _
from recreo.ui import theme
from recreo.ui.background import Channel, Task
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, choice, column, grid, label
from recreo.ui.window import Activity


class CombateActivity(Activity):
    def __init__(self, duel: Duel | None = None) -> None:
        super().__init__(_("Combate") + " · Recreo")
        self._duel = duel or Duel()
        self._speed = 1.0
        self._pace = Pace()
        self._task: Task | None = None
        self._panels = (FighterPanel(), FighterPanel())
        for panel in self._panels:
            panel.hide()
        self._arena = Arena()
        self._problem = label(role="bad")
        self._log = QPlainTextEdit()
        self._log.setReadOnly(True)
        self._log.setTabChangesFocus(True)
        self._log.setAccessibleName(_("Relato del combate"))
        self._log.setPlaceholderText(_("Aquí se contará el combate, golpe a golpe."))
        self._log.setFixedHeight(theme.scaled(104))
        self._button = Button("", role="primary")
        self._button.clicked.connect(lambda: self._act())
        self._act: Callable[[], None] = self._load

        screen = Screen(_("Combate"), self.leave, _("Salir"))
        speeds = {1.0: _("Normal"), 5.0: _("Rápido"), math.inf: _("Al instante")}
        screen.header.addWidget(choice(speeds, self._speed, self._set_speed))
        body = column(
            self._problem, grid(self._panels, 2, spacing=28), self._arena, self._log, spacing=8
        )
        screen.fill(body, self._button)
        self.show_screen(screen)
        self._load()

    def may_leave(self) -> bool:
        self._halt()
        return True

    def _halt(self) -> None:
        if self._task:
            self._task.cancel()
        self._pace.stop()

    def _offer(self, text: str, action: Callable[[], None]) -> None:
        self._button.setText(text)
        self._act = action

    def _set_speed(self, speed: float) -> None:
        self._speed = speed
        self._pace.set_speed(speed)

    def _load(self, *, then_fight: bool = False) -> None:
        self._halt()
        self._problem.hide()
        self._offer(_("Cargando…"), lambda: None)
        duel, pace = self._duel, Pace(self._speed)
        self._pace = pace
        self._task = Task(
            self,
            lambda _channel: duel.prepare(pace),
            lambda prepared: self._present(*prepared, then_fight),
            self._fail,
        )

    def _present(self, combate: Combate, fighters: list[Personaje], fight_now: bool) -> None:
        self._log.clear()
        self._arena.enter(fighters)
        for panel, fighter in zip(self._panels, fighters, strict=True):
            panel.present(fighter)
            panel.show()
        self._offer(_("¡A combatir!"), partial(self._fight, combate, fighters))
        if fight_now:
            self._act()

    def _fight(self, combate: Combate, fighters: list[Personaje]) -> None:
        shades = theme.colors()

        def narrate(channel: Channel) -> None:
            # These handlers run on the fight's thread, so they only pass values to the window.
            def round_started(attacker: IJugador, defender: IJugador) -> None:
                channel.report(self._tell, messages.round_started(attacker, defender), shades.muted)

            def thrown(fighter: Personaje, points: int) -> None:
                channel.report(self._tell, messages.attack_thrown(fighter, points), shades.good)

            def received(fighter: Personaje, points: int) -> None:
                channel.report(self._tell, messages.attack_received(fighter, points), shades.bad)
                channel.report(self._hit, fighters.index(fighter), points, fighter.puntos_de_vida)

            def finished(winner: IJugador) -> None:
                channel.report(self._tell, messages.finished(winner), shades.text)
                channel.report(self._arena.crown, 0 if winner is fighters[0] else 1)

            combate.ronda_iniciada.connect(round_started)
            combate.combate_finalizado.connect(finished)
            for fighter in fighters:
                fighter.ataque_lanzado.connect(thrown)
                fighter.ataque_recibido.connect(received)
            combate.combatir()

        self._tell(messages.start(), shades.text)
        self._offer(_("Detener"), self._load)
        again = partial(self._load, then_fight=True)
        self._task = Task(
            self, narrate, lambda _none: self._offer(_("Otro combate"), again), self._fail
        )

    def _hit(self, side: int, damage: int, life: int) -> None:
        self._arena.hit(side, damage)
        self._panels[side].show_life(life)

    def _tell(self, text: str, color: str) -> None:
        style = QTextCharFormat()
        style.setForeground(QColor(color))
        self._log.moveCursor(QTextCursor.MoveOperation.End)
        self._log.setCurrentCharFormat(style)
        self._log.appendPlainText(text)

    def _fail(self, message: str) -> None:
        self._problem.setText(message)
        self._problem.show()
        self._offer(_("Reintentar"), self._load)
