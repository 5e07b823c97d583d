"""The tab where a pupil picks two fighters, predicts the winner, and watches them fight.

It also shows each one's chance of winning.
"""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QCompleter, QWidget

from recreo.combate import texts
from recreo.combate.character import Character
from recreo.combate.fight import FightResult, FightRun, FightSetup, SpeedControl, new_seed
from recreo.combate.history import FightHistory
from recreo.combate.presentation.fight_view import FightView
from recreo.combate.win_chance import win_chance
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH, shortened
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.ui import sound, theme
from recreo.ui.background import Channel, Task
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import clear, column, grid, row, side_by_side, widget_with, wrapping
from recreo.ui.widgets import Button, choice, combo, label, text_field


class ArenaPage(QWidget):
    def __init__(self, database: Database, seed: int | None) -> None:
        super().__init__()
        self._database, self._seed = database, seed
        self._roster: list[Character] = []
        self._speed_control = SpeedControl()
        self._task: Task | None = None
        self._is_under_way = False
        self._newer_roster: list[Character] | None = None
        self._name = text_field(_("Tu nombre"), longest=MAX_NAME_LENGTH)
        self._name.setCompleter(
            QCompleter([player.caption for player in Players(database).all()], self)
        )
        if current := Players(database).current():
            self._name.setText(current.caption)
        self._name.setFixedWidth(theme.scaled_if_room(200))
        self.player_bar = widget_with(
            row(label(_("Para contar tus aciertos:"), "small", wrap=False), self._name)
        )
        self._choosers = (combo(_("Primer personaje")), combo(_("Segundo personaje")))
        for chooser in self._choosers:
            chooser.currentIndexChanged.connect(self._prepare)
        self._view = FightView()
        self._message = label(_("Cargando…"))
        self._buttons = wrapping(spacing=6)
        bottom = side_by_side(self._message, self._buttons, shares=(1, 0))
        layout = column(
            grid(self._choosers, 2, spacing=28), self._view, bottom, spacing=5, margin=10
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._view.hide()

    def show_roster(self, roster: list[Character]) -> None:
        if self._is_under_way:  # A fight keeps its fighters as they were.
            self._newer_roster = roster
            return
        before = [character.id for character in self._chosen()]
        self._roster = roster
        ids = [character.id for character in roster]
        for place, chooser in enumerate(self._choosers):
            with QSignalBlocker(chooser):
                chooser.clear()
                chooser.addItems(
                    [
                        ", ".join(filter(None, (character.nombre, character.titulo)))
                        for character in roster
                    ]
                )
                is_kept = place < len(before) and before[place] in ids
                chooser.setCurrentIndex(
                    ids.index(before[place]) if is_kept else min(place, len(ids) - 1)
                )
        self._prepare()

    def _chosen(self) -> list[Character]:
        indexes = (chooser.currentIndex() for chooser in self._choosers)
        return [self._roster[index] for index in indexes if index >= 0]

    def stop_fight(self) -> None:
        if self._task:
            self._task.cancel()
        self._speed_control.stop()

    def _show_prompt(self, message: str, *widgets: QWidget) -> None:
        self._message.setText(message)
        clear(self._buttons)
        for widget in widgets:
            self._buttons.addWidget(widget)
            widget.show()
        if widgets:
            self.setFocusProxy(widgets[-1])
            if self.isVisible() and not any(chooser.hasFocus() for chooser in self._choosers):
                widgets[-1].setFocus()

    def _prepare(self) -> None:
        self.stop_fight()
        self._is_under_way = False
        if (roster := self._newer_roster) is not None:
            self._newer_roster = None
            self.show_roster(roster)
            return
        fighters = self._chosen()
        for chooser in self._choosers:
            chooser.setEnabled(True)
            chooser.show()
        self._view.setVisible(len(set(fighters)) == 2)
        if len(set(fighters)) < 2:
            self._show_prompt(
                _("Elige dos personajes distintos. Puedes crear más en la pestaña Personajes.")
            )
            return
        setup = FightSetup(
            (fighters[0], fighters[1]), new_seed() if self._seed is None else self._seed
        )
        self._view.present([fighter.build() for fighter in fighters])
        watch = Button(_("Solo mirar"), partial(self._predict, setup, None))
        guesses = (
            Button(shortened(fighter.nombre, 22), partial(self._predict, setup, side), "primary")
            for side, fighter in enumerate(fighters)
        )
        self._show_prompt(_("¿Quién crees que ganará?"), watch, *guesses)

    def _predict(self, setup: FightSetup, side: int | None) -> None:
        with reporting(self):
            name = self._name.text().strip()
            players = Players(self._database)
            player = players.find_or_add(name) if name else None
            if player:
                players.make_current(player)
            first, second = (fighter.build() for fighter in setup.fighters)
            chance = win_chance(first, second)
            self._view.chance.add(chance)
            start = partial(self._start, setup, partial(self._record_result, setup, player, side))
            self._show_prompt(
                texts.chances(setup.fighters, (chance, 1 - chance)),
                Button(_("¡A combatir!"), start, "primary"),
            )

    def replay(self, setup: FightSetup) -> None:
        self._start(
            setup, lambda _outcome: self._show_ending(_("Fin de la repetición.")), is_replay=True
        )

    def _start(
        self, setup: FightSetup, done: Callable[[FightResult], object], *, is_replay: bool = False
    ) -> None:
        self.stop_fight()
        self._is_under_way = True
        self._speed_control = SpeedControl()
        fight_run, view, colors = FightRun(setup, self._speed_control), self._view, theme.colors()
        view.show()
        view.present(fight_run.personajes, named=is_replay)
        for chooser in self._choosers:
            chooser.setEnabled(False)
            chooser.setVisible(not is_replay)

        def fight(channel: Channel) -> FightResult:
            view.follow(fight_run, channel, colors)
            if is_replay:
                fight_run.replay()
            else:
                fight_run.combate.combatir()
            return fight_run.result()

        speeds = {1: _("Normal"), 5: _("Rápido"), math.inf: _("Al instante"), 0: _("Pausa")}

        # Detener is not where ¡A combatir! was, or a double click would stop the fight.
        self._show_prompt(
            "",
            Button(_("Detener"), self._prepare),
            choice(speeds, 1, self._speed_control.set_speed),
        )
        self._task = Task(self, fight, done, self._show_ending)

    def _record_result(
        self, setup: FightSetup, player: Player | None, side: int | None, result: FightResult
    ) -> None:
        sentences = [
            _("Ganó {name} en {rounds} rondas.").format(
                name=setup.fighters[result.winner], rounds=result.rounds
            )
        ]
        sound.play(sound.LOSE if side == 1 - result.winner else sound.WIN)
        if side is not None:
            sentences.append(
                _("¡Acertaste!") if side == result.winner else _("Esta vez no acertaste.")
            )
        with reporting(self):
            history = FightHistory(self._database)
            history.record(setup, result, player, side)
            if player:
                right, made = history.predictions_of(player)
                sentences.append(
                    _("Aciertos de {name}: {right} de {made}.").format(
                        name=player.name, right=right, made=made
                    )
                )
        self._show_ending(" ".join(sentences))

    def _show_ending(self, message: str) -> None:
        self._show_prompt(message, Button(_("Otro combate"), self._prepare, "primary"))
