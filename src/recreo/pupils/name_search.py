"""Finds pupils by what somebody types."""

from collections.abc import Sequence
from typing import NamedTuple

from recreo.core.text import fold, spanish_order
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import Details, contradicts, group_key, name_words


class Search(NamedTuple):
    matches: list[Player]  # These go by first name, which is how pupils look for their own.
    choice: Player | None  # This is who is meant, if it can be only one.


def called(typed: str, pupils: Sequence[Player]) -> list[Player]:
    """Finds the pupils with that caption, else that name, else that code, else whom it fits."""
    text, details = fold(typed), Details.from_caption(typed)
    if not text:
        return []
    return (
        [each for each in pupils if fold(each.caption) == text]
        or [each for each in pupils if _has_name(each, details)]
        or [each for each in pupils if fold(each.details.code or "") == text]
        or [each for each in pupils if _is_short_for(each, details)]
    )


def search(typed: str, pupils: Sequence[Player]) -> Search:
    """Also matches the beginnings of words, for a name that is still being typed."""
    named, beginnings = called(typed, pupils), _words(typed)
    matches = [each for each in pupils if each in named or _has_words(each, beginnings)]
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
    return all(any(word.startswith(each) for word in words) for each in beginnings)


def _words(text: str) -> tuple[str, ...]:
    return name_words(text.replace("(", " ").replace(")", " "))
