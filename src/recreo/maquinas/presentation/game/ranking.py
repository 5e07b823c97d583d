"""Shows the leaderboard of a stage shared with the class, and replays classmates' machines."""

from PySide6.QtCore import QTimer

from recreo.core.i18n import _, format_number, ngettext
from recreo.core.text import shortened
from recreo.maquinas.contest import Contest, Order, Win, why_unranked
from recreo.maquinas.presentation.game.watch_screen import WatchScreen
from recreo.pupils.pupil_details import Details
from recreo.ui import theme
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import reporting
from recreo.ui.layouts import column, side_by_side
from recreo.ui.podium import Podium, Winner
from recreo.ui.screen import Screen
from recreo.ui.table import Table
from recreo.ui.widgets import Action, Button, Notice, choice
from recreo.ui.window import Activity

_REFRESH_MILLISECONDS = 2000


class Ranking(Activity):
    def __init__(self, contest: Contest, service: ClassService, back: Action) -> None:
        super().__init__("")
        self._contest, self._service = contest, service
        self._order = Order.SCORE
        self._wins: list[Win] = []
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
            Button(
                _("Conexión"), lambda: self.cover_with(service.joining_screen(self._after_joining))
            ),
            Button(_("Actualizar"), self._refresh),
            self._watch_button,
            width=1100,
        )
        screen.setFocusProxy(self._table)
        self.show_screen(screen)
        service.tried.connect(self._load)
        timer = QTimer(self)
        timer.timeout.connect(service.sync_now)
        timer.start(_REFRESH_MILLISECONDS)
        self._refresh()

    def _after_joining(self) -> None:
        self.uncover()
        self._refresh()

    def _order_by(self, order: Order) -> None:
        self._order = order
        self._list([])
        self._load()

    def _refresh(self) -> None:
        self._service.sync_now()
        self._load()

    def _load(self) -> None:
        if (wins := self._contest.ranking(self._order)) != self._wins:
            self._list(wins)
        news = _("Hay una versión nueva, con su propia clasificación: ábrela desde «Mi clase».")
        trouble = self._contest.last_verdict() or self._service.problem
        self._say(trouble, news if self._contest.is_outdated() else "")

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
        count = self._contest.count_unchecked()
        waiting = ngettext(
            "Tu máquina está guardada, y entrará cuando el servidor la compruebe.",
            "Tus {count} máquinas están guardadas, y entrarán cuando el servidor las compruebe.",
            count,
        )
        nothing = "" if self._wins else why_unranked(self._contest.ranking(Order.COST))
        text = f"{trouble} {waiting.format(count=count) if count else ''} {news}".strip()
        self._notice.say(text or nothing, "bad" if trouble else "note")

    def _watch(self) -> None:
        for index in self._table.selected_rows()[:1]:
            win = self._wins[index]
            with reporting(self):
                shown = (
                    _("La máquina de {name}").format(name=win.player),
                    self._contest.machine_of(win),
                )
                self.cover_with(WatchScreen(self._contest.stage, [shown], self.uncover))
