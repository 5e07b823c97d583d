"""Leads from the choice of a live game to the browser, or through its turns in the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QUrl

from recreo.classroom.address import is_this_computer
from recreo.classroom.errors import Unreachable
from recreo.classroom.link import Link
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.live.match import Match
from recreo.live.plan import Plan
from recreo.live.state import Phase
from recreo.teacher.hosting import HostedServer
from recreo.teacher.live_games import open_live_game, recent_host_url
from recreo.teacher.presentation.host import Host
from recreo.teacher.presentation.live.podium_screen import PodiumScreen
from recreo.teacher.presentation.live.setup_screen import LiveSetupScreen
from recreo.teacher.presentation.live.turn_screens import HangmanScreen, QuizScreen
from recreo.ui.class_sync import ClassSync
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
        link = Link.current()
        self._setup.reopen.setVisible(bool(link and recent_host_url(link)))

    def _play_with_phones(self, plan: Plan, group: str) -> None:
        self._project(lambda link: open_live_game(self._database, link, plan, group).host_url)

    def _reopen(self) -> None:
        def host_url(link: Link) -> str:
            if url := recent_host_url(link):
                return url
            raise RecreoError(_("Esa partida ya no existe."))

        self._project(host_url)

    def _project(self, host_url: Callable[[Link], str]) -> None:
        server = Host.of(self).server
        url = wait_for(self, _("Abriendo la partida…"), lambda: host_url(_teachers_link(server)))
        if not url:
            return
        ClassSync.of(self).now()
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
        self.cover_with(self._screen_of(Match.by_turns(plan)))

    def _screen_of(self, match: Match) -> PodiumScreen | HangmanScreen | QuizScreen:
        if match.state.phase is Phase.ENDED:
            return PodiumScreen(match, self.uncover)
        screen = HangmanScreen if match.plan.is_hangman else QuizScreen
        return screen(match, partial(self._show_turn, match))

    def _show_turn(self, match: Match) -> None:
        self.show_screen(self._screen_of(match))


def _teachers_link(server: HostedServer) -> Link:
    """Uses the server that this computer is the teacher of, and else starts the window's own."""
    if server.is_running and server.link:
        return server.link
    if (link := Link.current()) and link.teacher_token:
        try:
            link.teacher().class_info()
        except Unreachable:
            if not is_this_computer(link.url):
                raise
        else:
            return link
    return server.start()
