"""A pupil's shelf: copies of the stages that they have saved in the editor or opened from files.

The copies are in the data folder, so the stick can be taken away. One that the pupil made has a
small file beside it, which says where the editor saved it.
"""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from recreo.core.errors import RecreoError, writing
from recreo.core.files import data_folder, read_json, write_versioned, write_with_folders
from recreo.core.text import spanish_order
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player
from recreo.pupils.recent_pupils import recent_pupils

FORMAT = 1


class Kept(NamedTuple):
    """A stage that a pupil has saved or opened, with the path of the copy that the game keeps."""

    stage: Stage
    copy: Path
    saved_at: Path | None  # Only a stage that the pupil has saved in the editor has this.

    def file_to_edit(self) -> Path:
        """Returns the file that the editor should open for one of a pupil's saved stages.

        That is the pupil's own file if it still holds this stage, and otherwise the game's copy.
        """
        with suppress(RecreoError):
            if self.saved_at and BusinessDelegate().open_stage(self.saved_at).id == self.stage.id:
                return self.saved_at
        return self.copy

    def remove(self) -> None:
        """Removes the stage from the pupil's list of stages, by deleting the game's copy of it.

        The pupil's own file is left alone.
        """
        for path in (self.copy, _note_beside(self.copy)):
            with writing(path):
                path.unlink(missing_ok=True)


def keep_stage(pupil: Player, stage: Stage) -> None:
    """Saves a copy of the stage on the pupil's shelf, their personal list of stages to play.

    It replaces any earlier version. A failure to write it is ignored, since the stage can still be
    played from its own file.
    """
    with suppress(RecreoError):
        _write_copy(pupil.id, stage)


def keep_saved_stage(stage: Stage, path: Path) -> None:
    """Adds a stage just saved in the editor to the current pupil's personal list of stages.

    It keeps a copy, and notes the `path` of the original. With no current pupil it does nothing.
    """
    for pupil in recent_pupils()[:1]:
        with suppress(RecreoError, ValueError):  # The save itself has gone well.
            copy = _write_copy(UUID(pupil.id), stage)
            write_versioned(_note_beside(copy), FORMAT, {"saved_at": str(path.absolute())})


def kept_paths(pupil: Player) -> list[Path]:
    """Returns the files of the copies that the game keeps of the stages a pupil saved or opened.

    If the pupil has several linked accounts with the same stage, the main account's copy is used.
    """
    ids = (*sorted(pupil.ids - {pupil.id}), pupil.id)
    return list({path.name: path for id in ids for path in _folder_of(id).glob("*.zip")}.values())


def shelf_of(pupil: Player) -> list[Kept]:
    """Returns the stages that the pupil has saved in the editor or opened from files.

    Those that they made come first, and then the others. Each set is sorted by name.
    """
    shelf = []
    for path in kept_paths(pupil):
        saved_at = read_json(_note_beside(path)).get("saved_at")
        with suppress(RecreoError):
            stage = BusinessDelegate().open_stage(path)
            shelf.append(Kept(stage, path, Path(saved_at) if isinstance(saved_at, str) else None))
    return sorted(shelf, key=lambda kept: (not kept.saved_at, spanish_order(kept.stage.name or "")))


def _write_copy(pupil_id: UUID, stage: Stage) -> Path:
    delegate = BusinessDelegate()
    path = _folder_of(pupil_id) / f"{delegate.identify(stage).id}.zip"
    write_with_folders(path, delegate.pack(stage))
    return path


def _folder_of(pupil_id: UUID) -> Path:
    return data_folder() / "stages" / str(pupil_id)


def _note_beside(copy: Path) -> Path:
    return copy.with_suffix(".json")
