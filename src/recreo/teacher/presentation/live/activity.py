"""Leads the teacher through a live game, a quiz or hangman that the whole class plays at once.

After setting it up, she projects it from a browser while pupils answer on phones, or runs it in
Recreo's window without phones.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QUrl

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.live.by_turns import MatchByTurns
from recreo.live.plan import Plan
from recreo.live.state import Phase
from recreo.pupils.presentation.pin_dialog import offer_pin
from recreo.pupils.roles import Role, role_of
from recreo.replication.address import is_this_computer
from recreo.replication.errors import Unreachable
from recreo.replication.link import link_of
from recreo.replication.syncing import sync
from recreo.teacher.hosting import HostedServer
from recreo.teacher.live_games import open_live_game, recent_host_url
from recreo.teacher.presentation.host import Host
from recreo.teacher.presentation.live.podium_screen import PodiumScreen
from recreo.teacher.presentation.live.setup_screen import LiveSetupScreen
from recreo.teacher.presentation.live.turn_screens import HangmanScreen, QuizScreen
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import ask_text
from recreo.ui.other_programs import open_outside
from recreo.ui.progress import wait_for
from recreo.ui.window import Activity


class LiveActivity(Activity):
    def __init__(self, database: Database, back: Callable[[], object]) -> None:
        super().__init__("")
        self._database = database
        self._setup = LiveSetupScreen(
            database,
            with_phones=self._play_with_phones,
            by_turns=self._play_by_turns,
            reopen=self._reopen,
            back=back,
        )
        self.show_screen(self._setup)
        self._setup.reopen.setVisible(bool(recent_host_url(database)))

    def _play_with_phones(self, plan: Plan, group: str) -> None:
        self._project(lambda: open_live_game(self._database, plan, group).host_url)

    def _reopen(self) -> None:
        def host_url() -> str:
            if url := recent_host_url(self._database):
                return url
            raise RecreoError(_("Esa partida ya no existe."))

        self._project(host_url)

    def _project(self, host_url: Callable[[], str]) -> None:
        server = Host.of(self).server

        def open_game() -> str:
            _ensure_a_server(self._database, server)
            return host_url()

        was_alone = role_of(self._database) is Role.ALONE
        if not (url := wait_for(self, _("Abriendo la partida…"), open_game)):
            return
        ClassService.of(self).sync_now()
        if was_alone:
            offer_pin(self)
        if not open_outside(QUrl(url)):
            ask_text(self, _("Copia esta dirección en un navegador, sin proyectarla."), url)
        self._setup.reopen.show()
        self._setup.notice.say(
            _(
                "La partida está en el navegador. Deja Recreo abierto mientras juegan. "
                "Las respuestas quedan en «Trabajos y notas»."
            ),
            "good",
        )

    def _play_by_turns(self, plan: Plan) -> None:
        self.cover_with(self._screen_of(MatchByTurns(plan)))

    def _screen_of(self, match: MatchByTurns) -> PodiumScreen | HangmanScreen | QuizScreen:
        if match.state.phase is Phase.ENDED:
            return PodiumScreen(match, self.uncover, partial(self._undo, match))
        screen = HangmanScreen if match.plan.is_hangman else QuizScreen
        return screen(match, partial(self._show_turn, match))

    def _undo(self, match: MatchByTurns) -> None:
        match.undo()
        self._show_turn(match)

    def _show_turn(self, match: MatchByTurns) -> None:
        self.show_screen(self._screen_of(match))


def _ensure_a_server(database: Database, server: HostedServer) -> None:
    """Makes sure that a classroom server is running, so that phones can join a live game.

    If this computer has joined a server that answers, that one is used. If it has joined none, or
    its own server is off, `server` is started. A remote server that does not answer raises
    Unreachable.
    """
    if link := link_of(database):
        try:
            sync(database)
        except Unreachable:
            if not is_this_computer(link.url):
                raise
        else:
            return
    server.start(database)
