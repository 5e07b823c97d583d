"""Gives each pupil a number on the class list, to identify the answers that they send from home.

A pupil whose roll gives no number gets the next free one in their group. Once it has been printed
on a card or used for a file, it is kept in the school's settings, so that a pupil who joins or
leaves later changes nobody else's.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import Connection, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.school_settings import SCHOOL_SETTINGS, school_settings
from recreo.pupils.identity import Player
from recreo.pupils.players import read_pupils

_SETTING = "list numbers "  # The group's id follows. The value is "ID=7 ID=8", with pupils' ids.
_Numbers = dict[Player, int]


def list_numbers(connection: Connection) -> _Numbers:
    """Returns each pupil's number on their group's class list, in roll order."""
    pupils = [
        pupil for pupil in read_pupils(connection) if pupil.details.on_roll and not pupil.is_removed
    ]
    kept = _kept_numbers(connection)
    last = defaultdict(int, {name: max(group.values(), default=0) for name, group in kept.items()})
    for pupil in pupils:
        setting = _setting_of(pupil)
        last[setting] = max(last[setting], pupil.details.number or 0)
    numbers = {}
    for pupil in pupils:
        setting, number = _setting_of(pupil), pupil.details.number
        if number is None:
            number = next(
                (
                    kept[setting][record.id]
                    for record in pupil.records
                    if record.id in kept[setting]
                ),
                None,
            )
        if number is None:
            number = last[setting] = last[setting] + 1
        numbers[pupil] = number
    return numbers


def issue_list_numbers(connection: Connection) -> _Numbers:
    """Returns each pupil's number on the class list, by which they identify themselves from home.

    Recreo chooses one for a pupil whose roll gives none, and this stores it so that it never
    changes.
    """
    numbers, kept = list_numbers(connection), _kept_numbers(connection)
    for pupil, number in numbers.items():
        if pupil.details.number is None:
            kept[_setting_of(pupil)][pupil.id] = number
    changes = (
        {"name": name, "value": " ".join(f"{id.hex}={number}" for id, number in group.items())}
        for name, group in kept.items()
    )
    SCHOOL_SETTINGS.edit(connection, changes)
    return numbers


def numbers_for(assignment: Assignment, numbers: _Numbers) -> _Numbers:
    """Filters the pupils' numbers on the class list to this year's pupils who have the assignment.

    Only they can send answers to it from home.
    """
    return {
        pupil: number
        for pupil, number in numbers.items()
        if assignment.is_for(pupil) and not pupil.is_of_closed_year
    }


def _setting_of(pupil: Player) -> str:
    return f"{_SETTING}{pupil.group_id}"


def _kept_numbers(connection: Connection) -> defaultdict[str, dict[UUID, int]]:
    """Reads the numbers on the class list that Recreo gave to pupils whose roll had none.

    Each group's are stored in one school setting, so they are keyed by that setting's name and then
    by pupil id.
    """
    query = select(*school_settings.c["name", "value"])
    kept = defaultdict[str, dict[UUID, int]](dict)
    for name, value in connection.execute(query.where(school_settings.c.name.startswith(_SETTING))):
        pairs: Sequence[tuple[str, str]] = re.findall("([0-9a-f]{32})=([0-9]{1,5})", value)
        kept[name] = {UUID(id): int(number) for id, number in pairs}
    return kept
