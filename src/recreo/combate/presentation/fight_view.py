"""The widget for watching an automatic fight: fighters, lives, a log and the chance of winning."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from recreo.combate import texts
from recreo.combate.fight import FightRun
from recreo.combate.personaje import IJugador, Personaje
from recreo.combate.presentation.arena import Arena
from recreo.combate.presentation.chance_line import ChanceLine
from recreo.combate.presentation.life_bar import FighterPanel
from recreo.combate.win_chance import win_chance
from recreo.core.i18n import _
from recreo.ui import sound, theme
from recreo.ui.background import Channel
from recreo.ui.layouts import column, grid


class FightView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._panels = (FighterPanel(), FighterPanel())
        self._arena = Arena()
        self.chance = ChanceLine(_("Probabilidad de ganar, ronda a ronda"))
        self._log = QPlainTextEdit()
        self._log.setReadOnly(True)
        self._log.setTabChangesFocus(True)
        self._log.setAccessibleName(_("Relato del combate"))
        self._log.setPlaceholderText(_("Aquí se contará el combate, golpe a golpe."))
        self._log.setFixedHeight(theme.scaled_if_room(56) + theme.scaled(40))
        below = grid([self._log, self.chance], 2, spacing=16)
        below.setColumnStretch(0, 2 if theme.has_room() else 1)
        layout = column(grid(self._panels, 2, spacing=28), self._arena, below, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def present(self, personajes: list[Personaje], *, named: bool = False) -> None:
        self._log.clear()
        self._arena.show_fighters(personajes)
        self.chance.chances, self.chance.name = [], personajes[0].nombre
        self.chance.update()
        for panel, personaje in zip(self._panels, personajes, strict=True):
            panel.present(personaje, named=named)

    def follow(self, fight_run: FightRun, channel: Channel, colors: theme.Colors) -> None:
        """Connects this view to a fight's events, so that it shows each attack as it happens.

        The handlers run on the fight's thread, so they reach the widgets only through `channel`.
        """

        personajes = fight_run.personajes

        def report_chance(next_to_attack: int | None) -> None:
            channel.report(
                self.chance.add, win_chance(personajes[0], personajes[1], next_to_attack)
            )

        def round_started(attacker: IJugador, defender: IJugador) -> None:
            channel.report(self._arena.play, sound.DICE)
            channel.report(
                self._append_to_log, texts.round_started(attacker, defender), colors.muted
            )

        def thrown(personaje: Personaje, points: int) -> None:
            channel.report(self._append_to_log, texts.attack_thrown(personaje, points), colors.good)

        def received(personaje: Personaje, points: int) -> None:
            side = personajes.index(personaje)
            channel.report(
                self._append_to_log, texts.attack_received(personaje, points), colors.bad
            )
            channel.report(self._arena.show_hit, side, points)
            channel.report(self._panels[side].show_life, personaje.puntos_de_vida)
            report_chance(side)

        def finished(winner: IJugador) -> None:
            channel.report(self._append_to_log, texts.finished(winner), colors.text)
            channel.report(self._arena.show_winner, 0 if winner is personajes[0] else 1)

        fight_run.combate.ronda_iniciada.connect(round_started)
        fight_run.combate.combate_finalizado.connect(finished)
        for personaje in personajes:
            personaje.ataque_lanzado.connect(thrown)
            personaje.ataque_recibido.connect(received)
        channel.report(self._append_to_log, texts.start(), colors.text)
        report_chance(None)

    def _append_to_log(self, text: str, color: str) -> None:
        style = QTextCharFormat()
        style.setForeground(QColor(color))
        self._log.moveCursor(QTextCursor.MoveOperation.End)
        self._log.setCurrentCharFormat(style)
        self._log.appendPlainText(text)
