"""The pupils' names from which a player picks their own, to join a class game on a phone."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from recreo.core.text import fold
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import group_key


class Names(NamedTuple):
    full: str  # Shown in the list from which the pupil chooses.
    short: str  # Shown on the projector.


def roll_of(everyone: Iterable[Player], group: str) -> dict[UUID, Names]:
    """Returns the names of a group's pupils by id, in roll order. An empty `group` means all."""
    wanted = group_key(group)
    pupils = [
        pupil
        for pupil in sorted(everyone, key=lambda pupil: (pupil.details.roll_order, pupil.id))
        if not pupil.is_removed and (not wanted or pupil.details.group_key == wanted)
    ]
    uses = Counter(fold(name) for pupil in pupils for name in set(_short_forms(pupil)))
    roll = {}
    for pupil in pupils:
        full = pupil.marked_name if wanted else pupil.caption
        unique = (name for name in _short_forms(pupil) if uses[fold(name)] == 1)
        roll[pupil.id] = Names(full, next(unique, full))
    return roll


def resembles(typed: str, names: Names) -> bool:
    """Says whether a typed name could be this pupil's.

    It could if each typed word begins a word of the pupil's name, or if two whole words match.
    """
    parts, own = fold(typed).replace(",", " ").split(), fold(names.full).split()
    is_part = bool(parts) and all(any(word.startswith(part) for word in own) for part in parts)
    return is_part or len({part for part in parts if len(part) > 2} & set(own)) > 1


def _short_forms(pupil: Player) -> tuple[str, ...]:
    given, surnames = pupil.details.given_names, pupil.details.surnames.split()
    initials = "".join(f" {surname[0]}." for surname in surnames if surname[0].isupper())
    return given, given + initials
