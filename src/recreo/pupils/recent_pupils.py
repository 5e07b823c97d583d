"""The pupils who last played on this computer, in a small file that the launcher reads quickly."""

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
    """Returns the pupils who last played here, the current one first. A damaged file gives none."""
    stored = read_json(data_folder() / FILE_NAME).get("pupils", [])
    try:
        return [RecentPupil(*(str(pupil[key]) for key in RecentPupil._fields)) for pupil in stored]
    except (KeyError, TypeError):
        return []


def last_change_of_pupil() -> str:
    """Returns a random text that changes whenever another pupil is picked on this computer.

    A sign-in remembers the text, and ends when it changes.
    """
    return str(read_json(data_folder() / FILE_NAME).get("turn", ""))


def store_recent(pupils: Iterable[RecentPupil]) -> None:
    kept = list({pupil.id: pupil for pupil in pupils}.values())[:MOST_KEPT]
    before = recent_pupils()
    if kept != before:
        is_same_pupil = [pupil.id for pupil in kept[:1]] == [pupil.id for pupil in before[:1]]
        turn = last_change_of_pupil() if is_same_pupil else os.urandom(8).hex()
        content = {"pupils": [pupil._asdict() for pupil in kept], "turn": turn}
        with suppress(RecreoError):  # Without it, the pupil only has to find their name again.
            write_versioned(data_folder() / FILE_NAME, FORMAT, content)
