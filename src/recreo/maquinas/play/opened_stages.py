"""Copies of the stages that a pupil has opened from files, so that the stick can be taken away."""

from contextlib import suppress
from pathlib import Path

from recreo.core.errors import RecreoError
from recreo.core.files import data_folder, write_with_folders
from recreo.core.text import spanish_order
from recreo.maquinas.serialization import BusinessDelegate
from recreo.maquinas.serialization.model import Stage
from recreo.pupils.identity import Player


def keep_stage(pupil: Player, stage: Stage) -> None:
    """Replaces an earlier version of it. With no room on the disk, the file can still be played."""
    delegate = BusinessDelegate()
    path = data_folder() / "stages" / str(pupil.id) / f"{delegate.identify(stage).id}.zip"
    with suppress(RecreoError):
        write_with_folders(path, delegate.pack(stage))


def kept_paths(pupil: Player) -> list[Path]:
    folders = (data_folder() / "stages" / str(id) for id in pupil.ids)
    return [path for folder in folders for path in folder.glob("*.zip")]


def kept_stages(pupil: Player) -> list[Stage]:
    stages = []
    for path in kept_paths(pupil):
        with suppress(RecreoError):
            stages.append(BusinessDelegate().open_stage(path))
    return sorted(stages, key=lambda stage: spanish_order(stage.name or ""))
