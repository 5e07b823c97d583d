"""Plays the pupils' machines one by one after a Máquinas challenge, and celebrates the cheapest."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from recreo.core.i18n import _, ngettext
from recreo.core.text import shortened, some_of
from recreo.maquinas.challenges.judging import Exhibit, Standings
from recreo.maquinas.play.recording import Recording
from recreo.maquinas.presentation.game.playback import Playback
from recreo.maquinas.presentation.game.run_view import RunView
from recreo.maquinas.presentation.stage_poster import StagePoster
from recreo.maquinas.serialization.model import Stage
from recreo.ui import sound
from recreo.ui.confetti import throw_confetti
from recreo.ui.layouts import column, row, scrolling_if_needed, side_by_side, stretched, wrapping
from recreo.ui.mute_button import MuteButton
from recreo.ui.podium import Podium, Winner
from recreo.ui.screen import Screen
from recreo.ui.widgets import Action, Button, back_button, label, shortcut
from recreo.ui.window import Activity

_PAUSE_MILLISECONDS = 2500  # The class has this long to cheer before the next machine.
_STEPS, _LAST_PLACE = 5, 3  # The podium has room for some ties.


class Parade(Activity):
    def __init__(self, stage: Stage, standings: Standings, back: Action) -> None:
        super().__init__("")
        self._stage, self._standings, self._back = stage, standings, back
        self._show(0)

    def _show(self, place: int) -> None:
        exhibits = self._standings.parade
        if place == len(exhibits):
            self.show_screen(self._celebration())
            return
        exhibit = exhibits[place]
        rank = _("Derrumbe")
        if exhibit.won:
            rank = _("Puesto {place}").format(place=self._standings.place_of(exhibit))
        if exhibit.is_late:
            rank += " · " + _("Llegó tarde")
        previous = Button(_("Anterior"), partial(self._show, place - 1))
        previous.setEnabled(place > 0)
        progress = f"{rank} · {place + 1}/{len(exhibits)}"
        go_on = partial(self._show, place + 1)
        self.show_screen(_Showing(self._stage, exhibit, progress, previous, go_on, self._back))

    def _celebration(self) -> Screen:
        standings, screen = self._standings, Screen(_("¡Bien construido!"), self._back)
        actions = (
            Button(_("Otra vez"), partial(self._show, 0)),
            Button(_("Listo"), self._back, "primary"),
        )
        if not standings.winners:
            comfort = _("Nadie ganó esta vez, pero de cada derrumbe se aprende.")
            screen.fill(column(label(comfort, "heading", centered=True)), *actions)
            return screen
        best = standings.winners[0]
        names = [
            winner.author.marked_name for winner in standings.winners if winner.cost == best.cost
        ]
        headline = ngettext(
            "¡Gana {names}, con ${cost}!", "¡Ganan {names}, con ${cost}!", len(names)
        )
        steps = [
            Winner(place, winner.author.details.given_names, f"${winner.cost}")
            for winner in standings.winners[:_STEPS]
            if (place := standings.place_of(winner)) <= _LAST_PLACE
        ]
        body = column(
            label(
                headline.format(names=some_of(names, 12), cost=best.cost), "heading", centered=True
            ),
            side_by_side(Podium(steps), StagePoster(self._stage, best.machine), spacing=24),
        )
        body.setStretch(1, 1)
        if standings.remarks:
            body.addWidget(label(standings.remarks, "small", centered=True))
        screen.fill(body, *actions)
        sound.play(sound.FANFARE)
        throw_confetti(screen)
        return screen


class _Showing(QWidget):
    """Plays one pupil's machine for the class to watch, in the show that ends a Máquinas challenge.

    It calls `go_on` shortly after the machine's run ends, unless the teacher has paused or rewound
    it.
    """

    def __init__(
        self,
        stage: Stage,
        exhibit: Exhibit,
        progress: str,
        previous: Button,
        go_on: Action,
        back: Action,
    ) -> None:
        super().__init__()
        self._recording, view = Recording(stage, exhibit.machine, may_lag=True), RunView(stage)
        self._playback = Playback(view)
        self._playback.moved.connect(self._wait_at_the_end)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(go_on)
        caption = f"{shortened(exhibit.author.marked_name, 26)} · ${exhibit.cost}"
        following = Button(_("Siguiente"), go_on, "primary")
        top = wrapping(
            back_button(_("Volver"), back),
            stretched(label(caption, "title")),
            label(progress, "heading", wrap=False),
            MuteButton(),
        )
        bottom = row(self._playback, previous, following, spacing=6)
        layout = column(top, view, bottom, spacing=6, margin=8)
        layout.setStretch(1, 1)
        self.setLayout(scrolling_if_needed(layout))
        self.setFocusProxy(following)
        shortcut(self, "Esc", back)
        self._playback.play(self._recording)

    def _wait_at_the_end(self) -> None:
        if self._recording.is_over and self._playback.time >= self._recording.duration:
            self._pause.start(_PAUSE_MILLISECONDS)
        else:
            self._pause.stop()
