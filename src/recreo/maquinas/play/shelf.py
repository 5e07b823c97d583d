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
    """A stage on a pupil's shelf, with the path of its copy in the data folder."""

    stage: Stage
    copy: Path
    saved_at: Path | None  # Only a stage that the pupil has saved in the editor has this.

    def file_to_edit(self) -> Path:
        """Returns the file to open in the editor.

        That is the pupil's own file if it still holds this stage, and otherwise the shelf's copy.
        """
        with suppress(RecreoError):
            if self.saved_at and BusinessDelegate().open_stage(self.saved_at).id == self.stage.id:
                return self.saved_at
        return self.copy

    def remove(self) -> None:
        """Deletes the shelf's copy of the stage. The pupil's own file is left alone."""
        for path in (self.copy, _note_beside(self.copy)):
            with writing(path):
                path.unlink(missing_ok=True)


def keep_stage(pupil: Player, stage: Stage) -> None:
    """Puts a copy of the stage on the pupil's shelf, in place of any earlier version.

    A failure to write it is ignored, since the stage can still be played from its own file.
    """
    with suppress(RecreoError):
        _write_copy(pupil.id, stage)


def keep_saved_stage(stage: Stage, path: Path) -> None:
    """Puts a stage that the editor has saved to `path` on the current pupil's shelf, if any."""
    for pupil in recent_pupils()[:1]:
        with suppress(RecreoError, ValueError):  # The save itself has gone well.
            copy = _write_copy(UUID(pupil.id), stage)
            write_versioned(_note_beside(copy), FORMAT, {"saved_at": str(path.absolute())})


def kept_paths(pupil: Player) -> list[Path]:
    """Returns the path of each stage on the pupil's shelf.

    If several of the pupil's joined records have the same stage, the main record's copy is used.
    """
    ids = (*sorted(pupil.ids - {pupil.id}), pupil.id)
    return list({path.name: path for id in ids for path in _folder_of(id).glob("*.zip")}.values())


def shelf_of(pupil: Player) -> list[Kept]:
    """Returns the stages on the pupil's shelf: those they made, then the others, each by name."""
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
