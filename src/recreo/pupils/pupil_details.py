"""Defines a pupil's details (name, group, list number and school id code), and compares two sets of
them to tell whether they may be one person's.
"""

import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from typing import Self

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold, spanish_order

MAX_LIST_NUMBER = 9999
_LEAST_LIKENESS = 0.75  # Anna is like Ana, but Ena is not.
_SHORTEST_NICKNAME = 3
_SHORTEST_SCHOOL_CODE = 4  # A shorter code is a list number, which starts again in every group.


@dataclass(frozen=True)
class Details:
    given_names: str  # Where the surnames are not known apart, this is the whole name.
    surnames: str = ""
    group: str = ""
    number: int | None = None
    code: str | None = None
    on_roll: bool = False  # The teacher entered it, and not a pupil.

    @classmethod
    def from_caption(cls, caption: str) -> Self:
        """Parses a pupil's typed name, which may end in their group: "Ana" or "Ana (5A)"."""
        found = re.fullmatch(r"(.*\w.*?)\s*\(([^()]*\w[^()]*)\)", caption.strip())
        return cls(found[1], group=found[2]) if found else cls(caption)

    def checked(self) -> Self:
        """Returns the pupil's name, group and school id code with stray spaces and characters
        removed.

        Raises RecreoError if one of them, or the number in the class list, is not valid.
        """
        if self.number is not None and not 0 <= self.number <= MAX_LIST_NUMBER:
            message = _("El número de lista puede llegar hasta {limit}.")
            raise RecreoError(message.format(limit=MAX_LIST_NUMBER))
        return replace(
            self,
            given_names=checked_name(self.given_names),
            surnames=checked_if_given(self.surnames),
            group=checked_if_given(self.group),
            code=checked_if_given(self.code or "") or None,
        )

    @property
    def name(self) -> str:
        return f"{self.given_names} {self.surnames}".strip()

    @cached_property
    def name_key(self) -> tuple[str, ...]:
        return name_words(self.name)

    @cached_property
    def group_key(self) -> tuple[str, ...]:
        return group_key(self.group)

    @cached_property
    def code_key(self) -> str | None:
        """Returns the id code that the school gave the pupil, in a form for comparing.

        It is the same however a spreadsheet has written the number: 01001, 1.001 or 1001.0.
        """
        return self.code and (re.sub(r"[.,]00?$|\W", "", fold(self.code)).lstrip("0") or "0")

    @property
    def school_code(self) -> str | None:
        """Returns the id code that the school gave the pupil, normalised for comparing.

        Returns None if there is none, or if it is too short to be unique in a school.
        """
        return self.code_key if len(self.code or "") >= _SHORTEST_SCHOOL_CODE else None

    @cached_property
    def known_count(self) -> int:
        """Counts how much is known of a pupil, to decide which of two duplicates has
        the better details.

        Surnames, a group, a list number, a code and being on the teacher's class list count one
        each. A name that a pupil typed has 0.
        """
        known = (self.surnames, self.group, self.number is not None, self.code, self.on_roll)
        return sum(map(bool, known))

    @property
    def roll_order(self) -> tuple[object, ...]:
        """Returns the key that sorts pupils by group, then by list number or else surname."""
        return (
            spanish_order(" ".join(self.group_key)),
            self.number is None,
            self.number or 0,
            spanish_order(self.surnames or self.given_names),
            spanish_order(self.given_names),
            spanish_order(self.code or ""),
        )


def checked_if_given(text: str) -> str:
    return checked_name(text) if text.strip() else ""


def name_words(name: str) -> tuple[str, ...]:
    return tuple(fold(name).replace(",", " ").split())


def group_key(group: str) -> tuple[str, ...]:
    """Returns a group's name in a form for comparing.

    It is the same for 5A, 5 a and 5.º A, but differs for 1-1 and 11.
    """
    return tuple(re.findall(r"\d+|[^\W\d_ºª]+", fold(group)))


def contradicts(first: Details, other: Details) -> bool:
    """Says whether two descriptions cannot be of one pupil, because they disagree on the group, the
    school id code or the number in the class list.

    A detail that one of them lacks is no disagreement, and equal codes excuse different list
    numbers.
    """
    if first.group_key and other.group_key and first.group_key != other.group_key:
        return True
    if first.code_key and other.code_key:  # A code outlasts a renumbering of the list.
        return first.code_key != other.code_key
    return None not in (first.number, other.number) and first.number != other.number


def fits(record: Details, pupil: Details) -> bool:
    """Says whether two descriptions could be of the same pupil.

    The name in `record` must be `pupil`'s or a short form of it, and their groups, codes and list
    numbers must not disagree.
    """
    return not contradicts(record, pupil) and name_fits(record, pupil)


def name_fits(record: Details, pupil: Details) -> bool:
    """Says whether the name in `record` could be the name of `pupil`.

    It may be the same name, with the surnames first or last. A name that a pupil typed may also
    leave words out, as Ana Ruiz does for Ana María Ruiz Paz.
    """
    if record.name_key == pupil.name_key:
        return True
    if pupil.surnames and record.name_key == name_words(f"{pupil.surnames} {pupil.given_names}"):
        return True
    if record.known_count or not pupil.known_count or record.name_key[:1] != pupil.name_key[:1]:
        return False
    remaining = iter(pupil.name_key)
    return all(word in remaining for word in record.name_key)


def nearly_fits(record: Details, pupil: Details) -> bool:
    """Says whether two pupils' names are alike enough to ask the teacher if they are one person.

    It allows a misspelling, a nickname, extra words and another order, but no detail that
    disagrees.
    """
    if contradicts(record, pupil):
        return False
    shorter, longer = sorted((record.name_key, pupil.name_key), key=len)
    return all(any(_are_alike(word, other) for other in longer) for word in shorter)


@lru_cache(maxsize=100_000)
def _are_alike(first: str, other: str) -> bool:
    short, long = sorted((first.replace("ñ", "n"), other.replace("ñ", "n")), key=len)
    if len(short) >= _SHORTEST_NICKNAME and long.startswith(short):
        return True
    matcher = SequenceMatcher(None, short, long)
    return matcher.quick_ratio() >= _LEAST_LIKENESS and matcher.ratio() >= _LEAST_LIKENESS
