"""What Máquinas may ask of the class's server. The launcher supplies the real service."""

from typing import TYPE_CHECKING
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.ui.window import WindowService

if TYPE_CHECKING:
    from recreo.maquinas.class_stages import ClassStage
    from recreo.maquinas.serialization.model import Stage
    from recreo.pupils.identity import Player


class MustJoinAgain(RecreoError):
    """The teacher has disconnected this computer, so somebody has to type the new code."""


class StageSharing(WindowService):
    """Its methods wait for the network, so they belong in a task. No author means the teacher."""

    def upload(self, stage: "Stage", author: "Player | None") -> "ClassStage":
        raise NotImplementedError

    def dare(self, stage: "Stage", author: "Player") -> None:
        raise NotImplementedError

    def remove(self, stage: UUID, author: "Player | None") -> None:
        raise NotImplementedError

    def open(self, stage: "ClassStage") -> "Stage":
        raise NotImplementedError
