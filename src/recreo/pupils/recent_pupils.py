"""Who last played on this computer. It is a small file, so that start-up needs no database."""

import os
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


def last_change_of_pupil() -> str:
    """Returns a random text that changes whenever another pupil is picked, ending any sign-in."""
    return str(read_json(data_folder() / FILE_NAME).get("turn", ""))


def store_recent(pupils: Iterable[RecentPupil]) -> None:
    kept = list({pupil.id: pupil for pupil in pupils}.values())[:MOST_KEPT]
    before = recent_pupils()
    if kept != before:
        is_same_pupil = [each.id for each in kept[:1]] == [each.id for each in before[:1]]
        turn = last_change_of_pupil() if is_same_pupil else os.urandom(8).hex()
        content = {"pupils": [pupil._asdict() for pupil in kept], "turn": turn}
        with suppress(RecreoError):  # Without it, the pupil only has to find their name again.
            write_versioned(data_folder() / FILE_NAME, FORMAT, content)
