"""Works out which records are one pupil.

Each computer makes a record, with an id of its own, for a name that it does not know. Results
keep that id for good. Who is who is worked out from the records each time that they are read, so
it never depends on the order of merges.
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
    joined_to: UUID | None = None  # Its own id means that it joins nobody by itself.
    is_removed: bool = False
    group_id: UUID | None = None
    is_of_closed_year: bool = False  # Its group is closed, and no new roll has moved it on.


@dataclass(frozen=True)
class Player:
    """A pupil, who has the id and the details of the first of their records."""

    id: UUID
    details: Details = field(compare=False)
    records: tuple[PupilRecord, ...] = field(default=(), compare=False, repr=False)
    # These records joined by fitting, and no stored link holds them.
    fitted_ids: frozenset[UUID] = field(default=frozenset(), compare=False, repr=False)
    # This tells namesakes in one group apart: a code, a list number or a count.
    mark: str = field(default="", compare=False)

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
        """Returns what names the pupil within their group."""
        return f"{self.name} ({self.mark})" if self.mark else self.name

    @property
    def caption(self) -> str:
        """Returns what names the pupil within the school. It is for showing, never a key."""
        particulars = " · ".join(filter(None, (self.group, self.mark)))
        return f"{self.name} ({particulars})" if particulars else self.name

    @property
    def is_kept_apart(self) -> bool:
        return self.records[0].joined_to == self.id

    @property
    def is_removed(self) -> bool:
        return self.records[0].is_removed

    def is_fitted_by(self, details: Details) -> bool:
        """Accepts any name that has been joined to this pupil."""
        return not contradicts(details, self.details) and any(
            name_fits(details, record.details) for record in self.records
        )


class Doubt(NamedTuple):
    """A question for the teacher: is this pupil one of those?"""

    pupil: Player
    candidates: list[Player]

    @property
    def is_about_a_code(self) -> bool:
        code = self.pupil.details.school_code
        return bool(code) and all(each.details.school_code == code for each in self.candidates)


def resolve(records: Iterable[PupilRecord]) -> list[Player]:
    """Returns every pupil, the removed ones too, in roll order."""
    linked = _follow_links({record.id: record for record in records})
    pupils = [
        *_join_fitting([each for each in linked if not each.is_removed]),
        *_join_fitting([each for each in linked if each.is_removed]),
    ]
    pupils.sort(key=lambda pupil: (pupil.details.roll_order, pupil.id))
    return _mark_namesakes(_unify_group_names(pupils))


def find_doubts(pupils: Sequence[Player]) -> list[Doubt]:
    """Finds who fits several better known pupils, nearly fits one, or has another's code."""
    doubts = []
    by_code = defaultdict[str | None, list[Player]](list)
    for pupil in pupils:
        if pupil.is_kept_apart:
            continue
        details = pupil.details
        better_known = [each for each in pupils if each.details.known_count > details.known_count]
        candidates = [each for each in better_known if fits(details, each.details)] or [
            each for each in better_known if nearly_fits(details, each.details)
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
        Player(id, records[id].details, tuple(sorted(members, key=lambda each: each.id != id)))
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
    """Joins each to the pupil whom it alone fits, starting with those of whom most is known."""
    pupils: dict[UUID, Player] = {}
    by_first_word: defaultdict[tuple[str, ...], set[UUID]] = defaultdict(set)
    linked.sort(key=lambda each: (-each.details.known_count, not each.is_kept_apart, each.id))
    linked.sort(key=lambda each: not each.details.on_roll)  # A guest never takes over a pupil.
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
            marks.update(zip(same, _marks_for([each.details for each in same]), strict=True))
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
