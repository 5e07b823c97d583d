"""The interface through which the game and the editor share stages on the class's server.

The launcher supplies the class that implements it.
"""

from typing import TYPE_CHECKING, Protocol
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.ui.window import WindowService

if TYPE_CHECKING:
    from recreo.maquinas.class_stages import ClassStage
    from recreo.maquinas.serialization.model import Stage
    from recreo.pupils.identity import Player


class MustJoinAgain(RecreoError):
    """Raised when the teacher has disconnected this computer from the class's server.

    Somebody has to type the class's new joining code before it can share stages again.
    """


class StageCalls(Protocol):
    """Uploads, downloads and removes the class's stages.

    Every method may wait for the network, so call it in a background task. An `author` of None
    means the teacher. A pupil's `dare` shares a stage for the class to win more cheaply than they
    did.
    """

    def upload(self, stage: "Stage", author: "Player | None") -> "ClassStage": ...
    def dare(self, stage: "Stage", author: "Player") -> None: ...
    def remove(self, stage: UUID, author: "Player | None") -> None: ...
    def open_stage(self, stage: "ClassStage") -> "Stage": ...


class StageSharing(WindowService):
    """Gives a window's screens the calls that share stages, which are slow to import."""

    def calls(self) -> StageCalls:
        raise NotImplementedError
