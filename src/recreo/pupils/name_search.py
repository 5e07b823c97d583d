"""Searches the list of pupils for a typed name, part of a name or school id code."""

from collections.abc import Sequence
from typing import NamedTuple

from recreo.core.text import fold, spanish_order
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import Details, contradicts, group_key, name_words


class Search(NamedTuple):
    matches: list[Player]  # These go by first name, which is how pupils look for their own.
    choice: Player | None  # This is who is meant, if it can be only one.


def called(typed: str, pupils: Sequence[Player]) -> list[Player]:
    """Returns the pupils to whom a typed name or school code may refer.

    It tries these in turn, and stops at the first that matches anybody: the name with the group, as
    "Ana (5A)", the full name, the code, and a shortened name.
    """
    text, details = fold(typed), Details.from_caption(typed)
    if not text:
        return []
    return (
        [pupil for pupil in pupils if fold(pupil.caption) == text]
        or [pupil for pupil in pupils if _has_name(pupil, details)]
        or [pupil for pupil in pupils if fold(pupil.details.code or "") == text]
        or [pupil for pupil in pupils if _is_short_for(pupil, details)]
    )


def search(typed: str, pupils: Sequence[Player]) -> Search:
    """Returns the pupils to suggest for a name that is still being typed, and the pupil who is
    meant if only one can be.

    It matches a full or shortened name, a school code, or the beginnings of a name's words.
    """
    named, beginnings = called(typed, pupils), _words(typed)
    matches = [pupil for pupil in pupils if pupil in named or _has_words(pupil, beginnings)]
    matches.sort(key=lambda pupil: spanish_order(pupil.caption))
    meant = named or matches
    return Search(matches, meant[0] if len(meant) == 1 and beginnings else None)


def in_group(group: str, pupils: Sequence[Player]) -> list[Player]:
    return [pupil for pupil in pupils if pupil.details.group_key == group_key(group)]


def _has_name(pupil: Player, details: Details) -> bool:
    return pupil.details.name_key == details.name_key and not contradicts(details, pupil.details)


def _is_short_for(pupil: Player, details: Details) -> bool:
    return pupil.is_fitted_by(Details(details.name)) and not contradicts(details, pupil.details)


def _has_words(pupil: Player, beginnings: Sequence[str]) -> bool:
    words = _words(pupil.caption)
    return all(any(word.startswith(beginning) for word in words) for beginning in beginnings)


def _words(text: str) -> tuple[str, ...]:
    return name_words(text.replace("(", " ").replace(")", " "))
