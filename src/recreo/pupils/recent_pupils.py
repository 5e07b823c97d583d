"""Who last played on this computer. It is a small file, so that start-up needs no database."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.files import data_folder, read_json, write_versioned

FORMAT = 1
FILE_NAME = "recent-pupils.json"
MOST_KEPT = 5


class RecentPupil(NamedTuple):
    id: str
    name: str
    avatar: str


def recent_pupils() -> list[RecentPupil]:
    """Returns them with the one who is playing first. A damaged file lists nobody."""
    stored = read_json(data_folder() / FILE_NAME).get("pupils", [])
    try:
        return [RecentPupil(*(str(each[key]) for key in RecentPupil._fields)) for each in stored]
    except (KeyError, TypeError):
        return []


def store_recent(pupils: Iterable[RecentPupil]) -> None:
    kept = list({pupil.id: pupil for pupil in pupils}.values())[:MOST_KEPT]
    if kept != recent_pupils():
        content = {"pupils": [pupil._asdict() for pupil in kept]}
        with suppress(RecreoError):  # Without it, the pupil only has to find their name again.
            write_versioned(data_folder() / FILE_NAME, FORMAT, content)
