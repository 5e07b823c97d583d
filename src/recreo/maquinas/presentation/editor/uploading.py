"""The dialogs that lead an author through uploading a stage to the class's server.

The author joins a class if need be and says who they are, and then the stage is sent.
"""

from functools import partial

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.maquinas.class_stages import ClassStage, SomeoneElsesStage, describe_upload
from recreo.maquinas.presentation.editor.handler import StageEditorHandler
from recreo.maquinas.presentation.stage_sharing import MustJoinAgain, StageSharing
from recreo.pupils.identity import Player
from recreo.pupils.players import Players
from recreo.pupils.presentation.pin_dialog import is_teacher
from recreo.pupils.presentation.player_screen import PlayerScreen
from recreo.pupils.presentation.sign_in_screen import once_signed_in
from recreo.pupils.roles import Role, role_of
from recreo.ui.class_service import ClassService
from recreo.ui.dialogs import ask, confirm, confirm_loss, reporting, tell
from recreo.ui.progress import outcome_of
from recreo.ui.window import Activity


class Uploading:
    """Leads the author through the dialogs that upload the editor's stage to the class's server."""

    def __init__(self, editor: Activity, handler: StageEditorHandler) -> None:
        self._editor = editor
        self._handler = handler
        self._last_author = ""

    def start(self) -> None:
        with reporting(self._editor):
            if ClassService.of(self._editor).has_server:
                self._ask_author(Database())
            else:
                self._join()

    def _join(self) -> None:
        self._editor.cover_with(ClassService.of(self._editor).joining_screen(self._after_joining))

    def _after_joining(self) -> None:
        self._editor.uncover()
        if ClassService.of(self._editor).has_server:
            self.start()

    def _ask_author(self, database: Database) -> None:
        question = _("¿Quién sube el escenario?")
        answers = {"teacher": _("Docente"), "pupil": _("Estudiante"), "": _("Cancelar")}
        is_teachers = role_of(database) is Role.TEACHER
        author = ask(self._editor, question, answers) if is_teachers else "pupil"
        if author == "pupil":
            chosen, back = partial(self._send_as_pupil, database), self._editor.uncover
            self._editor.cover_with(
                PlayerScreen(
                    Players(database),
                    chosen,
                    back,
                    question,
                    self._last_author or None,
                    offers_avatar=False,
                )
            )
        elif author == "teacher" and is_teacher(self._editor):
            self._send(None)

    def _send_as_pupil(self, database: Database, player: Player) -> None:
        self._editor.uncover()
        self._last_author = player.caption
        once_signed_in(self._editor, database, player, partial(self._send, player))

    def _send(self, author: Player | None) -> None:
        text = _("El servidor está revisando el escenario…")
        upload = partial(StageSharing.of(self._editor).calls().upload, self._handler.stage, author)
        match outcome := outcome_of(self._editor, text, upload, RecreoError):
            case SomeoneElsesStage():
                if confirm_loss(self._editor, str(outcome), _("Subirlo como uno nuevo")):
                    self._handler.take_new_id()
                    self._send(author)
            case MustJoinAgain():
                if confirm(self._editor, str(outcome), _("Escribir el código")):
                    self._join()
            case RecreoError():
                tell(self._editor, str(outcome))
            case ClassStage():
                tell(self._editor, describe_upload(outcome))
