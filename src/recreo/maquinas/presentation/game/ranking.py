"""A class stage's ranking, and the way to the others' machines."""

from collections.abc import Callable
from functools import partial

from recreo.classroom.wire import Order, Win
from recreo.core.i18n import _, format_number, ngettext
from recreo.core.text import fold
from recreo.maquinas.presentation.game.watch_screen import WatchScreen
from recreo.maquinas.sharing import Contest
from recreo.ui.background import Task
from recreo.ui.courier import Courier
from recreo.ui.dialogs import reporting
from recreo.ui.progress import wait_for
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Button, Notice, choice, column
from recreo.ui.window import Activity


class Ranking(Activity):
    def __init__(self, contest: Contest, courier: Courier, back: Callable[[], object]) -> None:
        super().__init__("")
        self._contest, self._courier = contest, courier
        self._order = Order.SCORE
        self._wins: list[Win] = []
        self._task: Task | None = None
        self._notice = Notice()
        orders = {Order.SCORE: _("Puntaje"), Order.COST: _("Costo"), Order.TIME: _("Tiempo")}
        self._table = Table(_("Clasificación"), [_("Puesto"), _("Nombre"), *orders.values()])
        self._table.activated.connect(self._watch)
        self._watch_button = Button(_("Ver su máquina"), self._watch, "primary")
        self._watch_button.setEnabled(False)
        screen = Screen(_("Clasificación"), back)
        screen.header.addWidget(choice(orders, self._order, self._order_by))
        screen.fill(
            column(self._notice, self._table),
            Button(_("Actualizar"), self._refresh),
            self._watch_button,
            width=900,
        )
        screen.setFocusProxy(self._table)
        self.show_screen(screen)
        self._notice.say(_("Conectando…"), "note")
        courier.tried.connect(self._load)
        self._refresh()

    def _order_by(self, order: Order) -> None:
        self._order = order
        self._load()

    def _refresh(self) -> None:
        self._courier.send()
        self._load()

    def _load(self) -> None:
        if self._task:
            self._task.cancel()
        contest, order = self._contest, self._order
        self._task = Task(self, lambda _channel: contest.ranking(order), self._show, self._say)

    def _show(self, wins: list[Win]) -> None:
        self._wins = wins
        names = [fold(win.player) for win in wins]
        own = fold(self._contest.player)
        rows = [
            (
                place,
                _("{name} (tú)").format(name=win.player) if name == own else win.player,
                "—" if win.score is None else win.score,
                f"${win.cost}",
                f"{format_number(win.run_seconds, 2, fixed=True)} s",
            )
            for place, (win, name) in enumerate(zip(wins, names, strict=True), 1)
        ]
        self._table.set_rows(rows, 0)
        self._watch_button.setEnabled(bool(wins))
        self._say(self._courier.problems.get(self._contest.player, ""))

    def _say(self, trouble: str) -> None:
        count = len(self._contest.outbox.waiting(self._contest.player))
        waiting = ngettext(
            "Tu máquina está guardada y se enviará sola.",
            "Tus {count} máquinas están guardadas y se enviarán solas.",
            count,
        )
        nothing = "" if self._wins else _("Nadie lo ha ganado todavía.")
        text = f"{trouble} {waiting.format(count=count) if count else ''}".strip()
        self._notice.say(text or nothing, "bad" if trouble else "note")

    def _watch(self) -> None:
        for index in self._table.selected_rows()[:1]:
            win = self._wins[index]
            machine = wait_for(self, _("Abriendo…"), partial(self._contest.machine_of, win))
            if machine is not None:
                with reporting(self):
                    self.cover_with(
                        WatchScreen(win.player, self._contest.stage, machine, self.uncover)
                    )
