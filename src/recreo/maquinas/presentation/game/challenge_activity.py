"""A pupil's screens for a challenge, a timed class contest for the cheapest winning machine.

They show its rules and countdown, and then the stage to build on.
"""

import math
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.challenges.turn import Turn
from recreo.maquinas.play.attempt import Attempt
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.play.run import require_playable
from recreo.maquinas.presentation.game.challenge_tile import title_of
from recreo.maquinas.presentation.game.scoreboard import format_minutes
from recreo.maquinas.presentation.game.stage_activity import Mode, StageActivity
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.pupils.identity import Player
from recreo.pupils.presentation.sign_in_screen import SignInScreen
from recreo.pupils.sign_in import SignIn
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import STRETCH, column, side_by_side
from recreo.ui.screen import Screen
from recreo.ui.widgets import Button, Notice, card, label
from recreo.ui.window import Activity


class ChallengeActivity(Activity):
    def __init__(self, database: Database, pupil: Player, challenge: Challenge) -> None:
        super().__init__(_("Desafío") + " · Recreo")
        self._title = title_of(challenge)
        self._new_turn = partial(Turn, database, pupil, challenge)
        if (sign_in := SignIn(database)).is_needed_by(pupil):
            self.show_screen(SignInScreen(sign_in, pupil, self._after_signing_in, self.leave))
        else:
            self._take_turn()

    def _after_signing_in(self) -> None:
        with reporting(self):
            self._take_turn()
            ClassService.of(self).sync_now()  # It brings a machine begun on another computer.

    def _take_turn(self) -> None:
        self._turn = self._new_turn()
        require_playable(self._turn.stage)
        self._show_cover()

    def _show_cover(self) -> None:
        turn, countdown = self._turn, self._turn.countdown
        clock, best = label(role="hero", centered=True), Notice()
        if (cost := turn.best_cost()) is not None:
            best.say(_("✓ Tu máquina más barata cuesta ${cost}.").format(cost=cost), "good")
        if not countdown.has_begun:
            action, rule = _("Empezar"), _("El reloj corre desde que empiezas, y no se detiene.")
        elif countdown.left:
            action, rule = _("Seguir"), _("Tu reloj sigue corriendo.")
        else:
            action, rule = _("Ver mi máquina"), _("Se acabó tu tiempo. ¡Atención al desfile!")
        consent = QCheckBox(_("Mostrar mi derrumbe"))
        consent.setChecked(turn.shows_collapse())
        consent.toggled.connect(self._allow_collapse)
        meaning = _(
            "Si la marcas, tu última máquina que falle saldrá en el desfile, con tu nombre."
        )
        rules = card(
            label(_("Gana la máquina más barata"), "heading", centered=True),
            *(STRETCH, clock, label(rule, centered=True), best, STRETCH),
            column(consent, label(meaning, "small"), spacing=0),
        )
        cover = Screen(self._title, self.leave)
        cover.fill(
            side_by_side(StagePoster(turn.stage), rules, shares=(3, 2), spacing=20),
            Button(action, self._build, "primary"),
            width=1200,
            height=520,
        )

        def tick() -> None:
            clock.setText(format_minutes(math.ceil(countdown.left)))

        timer = QTimer(cover)
        timer.timeout.connect(tick)
        timer.start(250)
        tick()
        self.show_screen(cover)

    def _allow_collapse(self, is_agreed: bool) -> None:
        with reporting(self):
            self._turn.allow_collapse(is_agreed)
            ClassService.of(self).sync_now()

    def _build(self) -> None:
        with reporting(self):
            attempt = self._turn.resume()
            playing = StageActivity(
                attempt, _("Desafío"), progress=self._turn.progress, mode=Mode.CHALLENGE
            )
            playing.decided.connect(partial(self._note_run, attempt))
            playing.finished.connect(self._show_cover)
            self.show_screen(playing)
            ClassService.of(self).sync_now()  # The server times the pupil from now.

    def _note_run(self, attempt: Attempt, recording: Recording) -> None:
        with reporting(self):
            won = bool(recording.result and recording.result.won)
            self._turn.note_run(attempt, recording.machine, won=won)
            ClassService.of(self).sync_now()
