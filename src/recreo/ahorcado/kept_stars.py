"""Stores the stars that a pupil has earned, so that editing a theme cannot take them away.

A step's stars are worked out from its words, and an edit can change which words those are. So each
new record of a step is stored as one of the pupil's preferences, which travel with their results.
The stars are in the preference's name, so merging two computers' data keeps the higher record.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from uuid import UUID

from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.pupils.identity import Player
from recreo.pupils.preferences import store_preferences

StarsByStep = Mapping[tuple[UUID, int], int]  # The key is a theme's id and a step's number.

_NAME = re.compile(r"ahorcado\.stars\.([0-9a-f]{32})\.([0-9]{1,6})\.([123])")


def kept_stars(preferences: Mapping[str, str]) -> StarsByStep:
    """Returns the most stars that have been stored for each step, given a pupil's preferences."""
    records = filter(None, map(_NAME.fullmatch, sorted(preferences)))
    return {(UUID(record[1]), int(record[2])): int(record[3]) for record in records}


def keep_stars(database: Database, pupil: Player, stars: StarsByStep) -> None:
    """Saves the stars that a pupil has earned in each set of words, so that they are never lost.

    A later edit of the theme could otherwise take them away.

    If the disk is full or read-only it does nothing, since the stars can still be shown, and they
    are stored the next time that they are counted.
    """
    names = [f"ahorcado.stars.{id.hex}.{step}.{count}" for (id, step), count in stars.items()]
    if names:
        with suppress(RecreoError):
            store_preferences(database, pupil, dict.fromkeys(names, "1"))
