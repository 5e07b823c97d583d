"""A class stage's ranking, and the way to the others' machines."""

from functools import partial

from PySide6.QtCore import QTimer

from recreo.classroom.wire import Order, Win
from recreo.core.i18n import _, format_number, ngettext
from recreo.core.text import shortened
from recreo.maquinas.presentation.game.watch_screen import WatchScreen
from recreo.maquinas.sharing import Contest
from recreo.pupils.pupil_details import Details
from recreo.ui import theme
from recreo.ui.background import Task
from recreo.ui.dialogs import reporting
from recreo.ui.join_screen import JoinScreen
from recreo.ui.layouts import column, side_by_side
from recreo.ui.outbox_sender import OutboxSender
from recreo.ui.podium import Podium, Winner
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice, choice
from recreo.ui.window import Activity

_REFRESH_MILLISECONDS = 5000


class Ranking(Activity):
    def __init__(self, contest: Contest, sender: OutboxSender, back: Action) -> None:
        super().__init__("")
        self._contest, self._sender = contest, sender
        self._order = Order.SCORE
        self._wins: list[Win] = []
        self._task: Task | None = None
        self._notice = Notice()
        orders = {Order.SCORE: _("Puntaje"), Order.COST: _("Costo"), Order.TIME: _("Tiempo")}
        self._table = Table(_("Clasificación"), [_("Puesto"), _("Nombre"), *orders.values()])
        self._table.activated.connect(self._watch)
        self._podium = Podium()
        if not theme.has_room():
            self._podium.hide()
        self._watch_button = Button(_("Ver su máquina"), self._watch, "primary")
        self._watch_button.setEnabled(False)
        screen = Screen(shortened(contest.stage.name or _("Clasificación"), 30), back)
        screen.header.addWidget(choice(orders, self._order, self._order_by))
        screen.fill(
            column(
                self._notice, side_by_side(self._table, self._podium, shares=(4, 3), spacing=24)
            ),
            Button(_("Conexión"), lambda: self.cover_with(JoinScreen(self._after_joining))),
            Button(_("Actualizar"), self._refresh),
            self._watch_button,
            width=1100,
        )
        screen.setFocusProxy(self._table)
        self.show_screen(screen)
        self._notice.say(_("Conectando…"), "note")
        sender.tried.connect(self._load)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._load)
        self._refresh()

    def _after_joining(self) -> None:
        self.uncover()
        self._refresh()

    def _order_by(self, order: Order) -> None:
        self._order = order
        self._list([])
        self._load()

    def _refresh(self) -> None:
        self._sender.send()
        self._load()

    def _load(self) -> None:
        if self._task:
            self._task.discard()
        self._timer.stop()
        contest, order = self._contest, self._order
        self._task = Task(
            self,
            lambda _channel: (contest.ranking(order), contest.is_outdated()),
            lambda found: self._show(*found),
            self._say,
        )

    def _show(self, wins: list[Win], is_outdated: bool) -> None:
        if wins != self._wins:
            self._list(wins)
        news = _("Hay una versión nueva, con su propia clasificación: ábrela desde «Mi clase».")
        self._say(self._contest.trouble_among(self._sender.rejections), news if is_outdated else "")

    def _list(self, wins: list[Win]) -> None:
        self._wins = wins
        rows = [
            (
                place,
                _("{name} (tú)").format(name=win.player)
                if self._contest.is_own(win)
                else win.player,
                "—" if win.score is None else win.score,
                f"${win.cost}",
                f"{format_number(win.run_seconds, 2, fixed=True)} s",
            )
            for place, win in enumerate(wins, 1)
        ]
        self._table.set_rows(rows, 0)
        figure = 2 + list(Order).index(self._order)
        winners = [Winner(place) for place in (1, 2, 3)]
        for index, win in enumerate(wins[:3]):
            pupil = Details.from_caption(win.player)
            winners[index] = Winner(index + 1, pupil.name, str(rows[index][figure]), pupil.group)
        self._podium.present(winners)
        self._watch_button.setEnabled(bool(wins))

    def _say(self, trouble: str, news: str = "") -> None:
        self._timer.start(_REFRESH_MILLISECONDS)
        count = len(self._contest.outbox.waiting(self._contest.player))
        waiting = ngettext(
            "Tu máquina está guardada y se enviará sola.",
            "Tus {count} máquinas están guardadas y se enviarán solas.",
            count,
        )
        nothing = "" if self._wins else _("Nadie lo ha ganado todavía.")
        text = f"{trouble} {waiting.format(count=count) if count else ''} {news}".strip()
        self._notice.say(text or nothing, "bad" if trouble else "note")

    def _watch(self) -> None:
        for index in self._table.selected_rows()[:1]:
            win = self._wins[index]
            machine = wait_for(self, _("Abriendo…"), partial(self._contest.machine_of, win))
            if machine is not None:
                with reporting(self):
                    self.cover_with(
                        WatchScreen(
                            self._contest.stage,
                            [(_("La máquina de {name}").format(name=win.player), machine)],
                            self.uncover,
                        )
                    )
