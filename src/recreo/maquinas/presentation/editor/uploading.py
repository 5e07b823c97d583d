"""The steps of uploading: join a class if need be, say who the author is, and send."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from recreo.classroom.client import Client
from recreo.classroom.errors import Refusal
from recreo.classroom.link import Link
from recreo.classroom.signing_in import sign_in
from recreo.classroom.wire import StageInfo
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.serialization.model import Stage
from recreo.maquinas.sharing import describe_upload, upload_stage
from recreo.pupils.players import Player, Players
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.pupils.presentation.player_screen import PlayerScreen
from recreo.ui.dialogs import ask, confirm, confirm_loss, reporting, tell
from recreo.ui.join_screen import JoinScreen
from recreo.ui.progress import wait_for
from recreo.ui.window import Activity


class Uploading:
    def __init__(self, editor: Activity, handler: StageEditorHandler) -> None:
        self._editor = editor
        self._handler = handler
        self._last_author = ""

    def start(self) -> None:
        with reporting(self._editor):
            if link := Link.current():
                self._ask_author(link)
            else:
                self._editor.cover_with(JoinScreen(self._after_joining))

    def _after_joining(self) -> None:
        self._editor.uncover()
        if Link.current():
            self.start()

    def _ask_author(self, link: Link) -> None:
        question = _("¿Quién sube el escenario?")
        answers = {"teacher": _("Docente"), "pupil": _("Estudiante"), "": _("Cancelar")}
        author = ask(self._editor, question, answers) if link.teacher_token else "pupil"
        if author == "pupil":
            chosen = partial(self._send_as_pupil, link)
            self._editor.cover_with(
                PlayerScreen(
                    Players(Database()),
                    chosen,
                    self._editor.uncover,
                    question,
                    self._last_author or None,
                )
            )
        elif author == "teacher" and is_teacher(self._editor):
            self._send(link.teacher)

    def _send_as_pupil(self, link: Link, player: Player) -> None:
        self._editor.uncover()
        self._last_author = player.caption
        self._send(partial(sign_in, link, player))

    def _send(self, connect: Callable[[], Client]) -> None:
        text = _("El servidor está revisando el escenario…")
        outcome = wait_for(self._editor, text, partial(_uploaded, connect, self._handler.stage))
        if isinstance(outcome, StageInfo):
            tell(self._editor, describe_upload(outcome))
        elif outcome and outcome.asks_to_rejoin:
            if confirm(self._editor, str(outcome), _("Escribir el código")):
                self._editor.cover_with(JoinScreen(self._after_joining))
        elif outcome and confirm_loss(self._editor, str(outcome), _("Subirlo como uno nuevo")):
            self._handler.take_new_id()
            self._send(connect)


def _uploaded(connect: Callable[[], Client], stage: Stage) -> StageInfo | Refusal:
    """Returns the refusals that have a way out: a new code, or someone else's stage."""
    try:
        return upload_stage(connect(), stage)
    except Refusal as refusal:
        if refusal.status != HTTPStatus.FORBIDDEN and not refusal.asks_to_rejoin:
            raise
        return refusal
