"""Works out which *records*, the rows of the table of pupils, are the same person.

Each computer makes a record, with an id of its own, for a name that it does not know. Results keep
that id for good. Who is who is worked out from the records each time that they are read, so it
never depends on the order in which computers' data was merged.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple
from uuid import UUID

from recreo.core.i18n import _
from recreo.pupils.pupil_details import (
    Details,
    contradicts,
    fits,
    name_fits,
    name_words,
    nearly_fits,
)


class PupilRecord(NamedTuple):
    id: UUID
    details: Details
    joined_to: UUID | None = None  # With its own id here, it is never joined by name.
    is_removed: bool = False
    group_id: UUID | None = None
    is_of_closed_year: bool = False  # Its group is closed, and no new roll has moved it on.


@dataclass(frozen=True)
class Player:
    """A pupil, who may be stored in several rows (`records`), as when two computers
    each added them.

    The id and the details, such as the name and the group, are those of the first record.
    """

    id: UUID
    details: Details = field(compare=False)
    records: tuple[PupilRecord, ...] = field(default=(), compare=False, repr=False)
    # These records were joined to the pupil because their names fit, with no stored link.
    fitted_ids: frozenset[UUID] = field(default=frozenset(), compare=False, repr=False)
    # This tells namesakes in one group apart: a code, a list number or a count.
    mark: str = field(default="", compare=False)

    def __hash__(self) -> int:
        return self.id.int  # It is several times faster than the default, and gradebooks need that.

    @cached_property
    def ids(self) -> frozenset[UUID]:
        return frozenset((self.id, *(record.id for record in self.records)))

    @property
    def name(self) -> str:
        return self.details.name

    @property
    def group(self) -> str:
        return self.details.group

    @property
    def group_id(self) -> UUID | None:
        return self.records[0].group_id if self.records else None

    @property
    def is_of_closed_year(self) -> bool:
        return self.records[0].is_of_closed_year

    @property
    def marked_name(self) -> str:
        """Returns the pupil's name, with their code or list number if a classmate has the same
        name.
        """
        return f"{self.name} ({self.mark})" if self.mark else self.name

    @property
    def caption(self) -> str:
        """Returns the pupil's name with their group, as "Ana Ruiz (5A)". It is for display only."""
        particulars = " · ".join(filter(None, (self.group, self.mark)))
        return f"{self.name} ({particulars})" if particulars else self.name

    @property
    def is_kept_apart(self) -> bool:
        """Says whether the pupil is marked as a different person from those with similar names, so
        that they are never merged automatically.
        """
        return self.records[0].joined_to == self.id

    @property
    def is_removed(self) -> bool:
        return self.records[0].is_removed

    def is_fitted_by(self, details: Details) -> bool:
        """Says whether a name, with any group, code or list number given, could refer
        to this pupil.

        A pupil who was merged from duplicates answers to the name of any of them.
        """
        return not contradicts(details, self.details) and any(
            name_fits(details, record.details) for record in self.records
        )


class Doubt(NamedTuple):
    """A pupil who may be the same person as one of the `candidates`. The teacher has to decide."""

    pupil: Player
    candidates: list[Player]

    @property
    def is_about_a_code(self) -> bool:
        """Says whether this pupil and all their suspected duplicates have the same
        school id code.
        """
        code = self.pupil.details.school_code
        return bool(code) and all(other.details.school_code == code for other in self.candidates)


def resolve(records: Iterable[PupilRecord]) -> list[Player]:
    """Turns the rows of the table of pupils into one pupil for each person, by merging duplicates.

    Returns them in the order of the class list, the removed ones too.
    """
    linked = _follow_links({record.id: record for record in records})
    pupils = [
        *_join_fitting([pupil for pupil in linked if not pupil.is_removed]),
        *_join_fitting([pupil for pupil in linked if pupil.is_removed]),
    ]
    pupils.sort(key=lambda pupil: (pupil.details.roll_order, pupil.id))
    return _mark_namesakes(_unify_group_names(pupils))


def find_doubts(pupils: Sequence[Player]) -> list[Doubt]:
    """Returns the pupils who may be duplicates of others, for the teacher to review.

    A pupil is suspected if their name is the same as, short for or similar to that of a pupil with
    more complete details, or if they have another pupil's school id code.
    """
    doubts = []
    by_code = defaultdict[str | None, list[Player]](list)
    for pupil in pupils:
        if pupil.is_kept_apart:
            continue
        details = pupil.details
        better_known = [
            other for other in pupils if other.details.known_count > details.known_count
        ]
        candidates = [other for other in better_known if fits(details, other.details)] or [
            other for other in better_known if nearly_fits(details, other.details)
        ]
        if details.school_code:
            candidates = candidates or list(by_code[details.school_code])
            by_code[details.school_code].append(pupil)
        if candidates:
            doubts.append(Doubt(pupil, candidates))
    return doubts


def _follow_links(records: Mapping[UUID, PupilRecord]) -> list[Player]:
    followers = defaultdict(list)
    for id in sorted(records):
        followers[_end_of_links(id, records)].append(records[id])
    return [
        Player(id, records[id].details, tuple(sorted(members, key=lambda record: record.id != id)))
        for id, members in followers.items()
    ]


def _end_of_links(id: UUID, records: Mapping[UUID, PupilRecord]) -> UUID:
    path = [id]
    while (following := records[path[-1]].joined_to) and following in records:
        if following in path:  # Two computers may have linked the same pair in opposite ways.
            return min(path[path.index(following) :])
        path.append(following)
    return path[-1]


def _join_fitting(linked: list[Player]) -> list[Player]:
    """Merges each pupil into another if their name and details could be that one's and
    nobody else's.

    That catches a pupil who was added twice, as "Ana" and "Ana Ruiz". The details kept are those of
    the pupil on the teacher's class list, or else the more complete ones.
    """
    pupils: dict[UUID, Player] = {}
    by_first_word: defaultdict[tuple[str, ...], set[UUID]] = defaultdict(set)
    linked.sort(key=lambda pupil: (-pupil.details.known_count, not pupil.is_kept_apart, pupil.id))
    linked.sort(key=lambda pupil: not pupil.details.on_roll)  # A guest never takes over a pupil.
    for newcomer in linked:
        others = (pupils[id] for id in by_first_word[newcomer.details.name_key[:1]])
        pupil = newcomer
        if not newcomer.is_kept_apart and (found := _only_fit(newcomer.details, others)):
            pupil = replace(
                found,
                records=found.records + newcomer.records,
                fitted_ids=found.fitted_ids | {newcomer.id},
            )
        pupils[pupil.id] = pupil
        for record in newcomer.records:
            by_first_word[record.details.name_key[:1]].add(pupil.id)
            by_first_word[name_words(record.details.surnames)[:1]].add(pupil.id)
    return list(pupils.values())


def _only_fit(details: Details, pupils: Iterable[Player]) -> Player | None:
    fitting = [pupil for pupil in pupils if pupil.is_fitted_by(details)]
    if len(fitting) > 1:  # The same doubtful name from two computers is one question.
        fitting = [
            pupil
            for pupil in fitting
            if pupil.details.known_count == details.known_count and not pupil.is_kept_apart
        ]
    return fitting[0] if len(fitting) == 1 else None


def _unify_group_names(pupils: list[Player]) -> list[Player]:
    spellings: dict[tuple[str, ...], str] = {}
    unified = []
    for pupil in pupils:
        group = spellings.setdefault(pupil.details.group_key, pupil.group)
        if group != pupil.group:
            pupil = replace(pupil, details=replace(pupil.details, group=group))
        unified.append(pupil)
    return unified


def _mark_namesakes(pupils: list[Player]) -> list[Player]:
    namesakes = defaultdict(list)
    for pupil in pupils:
        namesakes[pupil.details.name_key, pupil.details.group_key, pupil.is_removed].append(pupil)
    marks: dict[Player, str] = {}
    for same in namesakes.values():
        if len(same) > 1:
            marks.update(zip(same, _marks_for([pupil.details for pupil in same]), strict=True))
    return [replace(pupil, mark=marks[pupil]) if pupil in marks else pupil for pupil in pupils]


def _marks_for(namesakes: list[Details]) -> list[str]:
    marks = list(map(_own_mark, namesakes))
    if len(set(marks)) == len(marks):
        return marks
    return [f"#{place}" for place in range(1, len(marks) + 1)]


def _own_mark(details: Details) -> str:
    if details.code:
        return details.code
    return "" if details.number is None else _("n.º {number}").format(number=details.number)
