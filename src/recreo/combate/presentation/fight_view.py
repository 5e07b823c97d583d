"""A fight as it happens: the figures, the life bars, the log and the chance of winning."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from recreo.combate import texts
from recreo.combate.fight import FightRun
from recreo.combate.personaje import IJugador, Personaje
from recreo.combate.presentation.arena import Arena
from recreo.combate.presentation.life_bar import FighterPanel
from recreo.combate.win_chance import win_chance
from recreo.core.i18n import _
from recreo.core.text import shortened
from recreo.ui import sound, theme
from recreo.ui.art import pen
from recreo.ui.background import Channel
from recreo.ui.layouts import column, grid

_LEAST_ROUNDS_SHOWN = 20


class ChanceLine(QWidget):
    """The first fighter's chance of winning after each round."""

    def __init__(self) -> None:
        super().__init__()
        self.chances: list[float] = []
        self.name = ""
        self.setAccessibleName(_("Probabilidad de ganar, ronda a ronda"))

    def add(self, chance: float) -> None:
        self.chances.append(chance)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colors = theme.colors()
        plot = QRectF(self.rect()).adjusted(theme.scaled(46), theme.scaled(26), -8, -9)
        text = self.accessibleName()
        if self.chances:
            text = _("{name} gana: {chance}").format(
                name=shortened(self.name, 22), chance=texts.chance(self.chances[-1])
            )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.title_font(theme.scaled(13)))
            for share in (0, 0.5, 1):
                y = plot.bottom() - plot.height() * share
                painter.setPen(pen(colors.border, 1))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(QColor(colors.muted))
                painter.drawText(QPointF(0, y + 4), texts.chance(share))
            painter.setPen(QColor(colors.text))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, self.width())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignHCenter, text)
            step = plot.width() / max(_LEAST_ROUNDS_SHOWN, len(self.chances) - 1)
            points = [
                plot.bottomLeft() + QPointF(step * n, -plot.height() * each)
                for n, each in enumerate(self.chances)
            ]
            painter.setPen(pen(colors.accent, 2.5))
            painter.drawPolyline(points)
            painter.setPen(pen(colors.accent, 8))
            painter.drawPoints(points[-1:])


class FightView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._panels = (FighterPanel(), FighterPanel())
        self._arena = Arena()
        self.chance = ChanceLine()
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
        """Connects handlers that run on the fight's thread, and only pass values to the window."""

        personajes = fight_run.personajes

        def report_chance(next_to_attack: int | None) -> None:
            channel.report(
                self.chance.add, win_chance(personajes[0], personajes[1], next_to_attack)
            )

        def round_started(attacker: IJugador, defender: IJugador) -> None:
            channel.report(sound.play, sound.DICE)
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
