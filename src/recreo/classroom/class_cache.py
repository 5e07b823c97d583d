"""This computer's copy of the class's stages, so that they are listed and played offline."""

from contextlib import suppress
from pathlib import Path

from recreo.classroom.errors import Refusal, Unreachable
from recreo.classroom.link import Link
from recreo.classroom.wire import StageInfo
from recreo.core.files import read_versioned, write_versioned, write_with_folders

FORMAT = 1


class ClassCache:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._folder = link.folder / "stages"
        self._index = link.folder / "stages.json"

    def stages(self) -> list[StageInfo]:
        """Returns the stages as they were at the last refresh."""
        with suppress(TypeError, ValueError):
            stored = read_versioned(self._index, FORMAT).get("stages", [])
            return list(map(StageInfo.model_validate, stored))
        return []

    def refresh(self) -> list[StageInfo]:
        """Fetches the list, and deletes what the server has removed."""
        client = self._link.reader()
        stages = client.stages()
        for info in stages:
            if not (path := self.thumbnail(info)).exists():
                with suppress(Refusal):  # It was removed a moment ago.
                    write_with_folders(path, client.thumbnail(info.id, info.version))
        rows = [info.model_dump(mode="json") for info in stages]
        write_versioned(self._index, FORMAT, {"stages": rows})
        present = {str(info.id) for info in stages}
        for path in self._folder.glob("*_*"):
            if path.name.partition("_")[0] not in present:
                with suppress(OSError):
                    path.unlink()
        return stages

    def thumbnail(self, info: StageInfo) -> Path:
        return self._folder / f"{info.id}_{info.digest}.jpg"

    def downloaded(self, info: StageInfo) -> list[Path]:
        """Lists this stage's bundles that are here, of any version."""
        return list(self._folder.glob(f"{info.id}_*.zip"))

    def bundle(self, info: StageInfo) -> Path:
        """Downloads the stage if it is not here. With no server, an earlier download will do."""
        path = self.thumbnail(info).with_suffix(".zip")
        earlier = self.downloaded(info)
        if path in earlier:
            return path
        try:
            write_with_folders(path, self._link.reader().bundle(info.id, info.version))
        except Unreachable:
            if earlier:
                return earlier[0]
            raise
        for old in earlier:
            with suppress(OSError):
                old.unlink()
        return path
