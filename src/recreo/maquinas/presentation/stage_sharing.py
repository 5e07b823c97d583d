"""The interface through which the game and the editor share stages on the class's server.

The launcher supplies the class that implements it.
"""

from typing import TYPE_CHECKING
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


class StageSharing(WindowService):
    """Uploads, downloads and removes the class's stages.

    Every method may wait for the network, so call it in a background task. An `author` of None
    means the teacher.
    """

    def upload(self, stage: "Stage", author: "Player | None") -> "ClassStage":
        raise NotImplementedError

    def dare(self, stage: "Stage", author: "Player") -> None:
        """Shares a pupil's stage, daring the class to win it with a cheaper machine than theirs."""
        raise NotImplementedError

    def remove(self, stage: UUID, author: "Player | None") -> None:
        raise NotImplementedError

    def open(self, stage: "ClassStage") -> "Stage":
        """Returns one of the class's stages, and downloads it first if necessary."""
        raise NotImplementedError
