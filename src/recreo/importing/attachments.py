"""Imports the pictures and sounds of a word list, whether embedded in its file or in its folder."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from recreo.core.archives import refusing_damage
from recreo.core.blobs import digest_of
from recreo.core.errors import RecreoError
from recreo.core.files import read_limited, size_of
from recreo.core.i18n import _
from recreo.core.text import fold, some_quoted
from recreo.questions import media as limits
from recreo.questions.media import SOUND_SUFFIXES, Media, photo_from, recording_from


class Attached(NamedTuple):
    """The picture and the recording of one imported word or question.

    Each is given as the hash under which its file is stored, or "" if there is none.
    """

    picture: str = ""
    recording: str = ""


class Attachments:
    """Collects the pictures and sounds of a word list being imported, converted to JPEG and MP3.

    The results are in `media`, by the hash of their content. Files that cannot be used are reported
    in `notes`.
    """

    def __init__(self, folder: Path | None = None) -> None:
        """Takes the folder of the file being imported.

        No attachment is ever read from outside it.
        """
        self.media: Media = {}
        self._folder, self._size = folder and folder.resolve(), 0
        self._digests: dict[object, str] = {}
        self._problems = defaultdict[str, dict[str, None]](dict)
        self._files_by_folded_name: dict[Path, dict[str, Path]] = {}

    @property
    def notes(self) -> list[str]:
        note = _("Imágenes o sonidos que se omiten: {names}. {cause}")
        problems = self._problems.items()
        return [note.format(names=some_quoted(list(names)), cause=why) for why, names in problems]

    def leave_out(self, name: str, cause: str) -> None:
        self._problems[cause][name] = None

    def take(self, name: str, size: int, read: Callable[[], bytes], key: object = None) -> str:
        """Adds a picture or sound file to the import, converted to JPEG or MP3.

        Returns the hash by which questions refer to it, or "" if it cannot be used. `read` returns
        the file's content, and is called once for each name. `key` tells apart two files that have
        the same name.
        """
        if (name, key) not in self._digests:
            self._digests[name, key] = ""
            try:
                limits.check_media_size(size)
                if self._size > limits.MAX_TOTAL_SIZE * 0.9:
                    raise limits.too_much_media()
                with refusing_damage():
                    data = read()
                blob = recording_from(data) if is_sound(name) else photo_from(data)
            except RecreoError as error:
                self.leave_out(name, str(error))
            else:
                self._digests[name, key] = digest_of(blob)
                self.media[digest_of(blob)] = blob
                self._size += len(blob)
        return self._digests[name, key]

    def take_from_beside(self, name: str) -> str:
        """Imports a picture or sound file that a word list names, from the folder that
        the list is in.

        Returns the hash by which questions refer to it, or "" if it is missing or cannot be used.
        """
        if "://" in name:
            self.leave_out(name, _("Están en internet. Guárdalos junto a la lista, y nómbralos."))
            return ""
        if (path := self._find(name) or self._find(unquote(name))) is None:
            self.leave_out(name, _("No están en la carpeta de la lista."))
            return ""
        return self.take(name, size_of(path) or 0, lambda: read_limited(path, limits.MAX_FILE_SIZE))

    def _find(self, name: str) -> Path | None:
        """Returns the path of the named file inside the list's folder, or None if it is not there.

        Case and accents are ignored, as they may have been on the computer where the list was made.
        """
        if (path := self._folder) is None:
            return None
        for part in PurePosixPath(name.replace("\\", "/")).parts:
            found = self._files_in(path)
            if (path := found.get(part) or found.get(fold(part))) is None:
                return None
        return (
            path if path.is_file() and path.resolve().is_relative_to(self._folder or "") else None
        )

    def _files_in(self, folder: Path) -> dict[str, Path]:
        if folder not in self._files_by_folded_name:
            paths = sorted(folder.glob("*"))
            named = {fold(path.name): path for path in paths} | {path.name: path for path in paths}
            self._files_by_folded_name[folder] = named
        return self._files_by_folded_name[folder]


def is_sound(name: str) -> bool:
    return name.lower().endswith((*SOUND_SUFFIXES, ".m4a", ".aac", ".wma"))


def first_of_each(names: list[str], take: Callable[[str], str]) -> Attached:
    """Imports the first picture and the first sound among the files that one word or
    question names.

    A question holds only one of each. `take` imports a file by name, and returns its content's
    hash.
    """
    pictures, sounds = (
        [name for name in names if is_sound(name) == kind] for kind in (False, True)
    )
    return Attached(*(take(found[0]) if found else "" for found in (pictures, sounds)))
