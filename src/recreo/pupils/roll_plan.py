"""Works out what importing a class list would do: which pupils are new, which change group, and
which are missing from it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import Details
from recreo.pupils.roll_matching import (
    codes_differ,
    is_same_name,
    match_roll,
    with_corrected_names,
    with_renamed_groups,
)

_LEAST_MOVING_TOGETHER = 3
_Move = tuple[tuple[str, ...], tuple[str, ...]]  # These are the keys of two groups.


class RollPlan(NamedTuple):
    """The changes that importing a class list would make to the known pupils, before any is
    stored.
    """

    lines: list[Details]
    matches: dict[int, Player]  # These pupils are known, and the keys are their lines' places.
    # These pupils are in one of the roll's groups, or in a closed group, but the roll lacks them.
    missing: list[Player]
    # These new lines have the name of a pupil whom the roll no longer has in another group.
    perhaps_moved: tuple[str, ...]

    @property
    def new(self) -> list[Details]:
        return [line for place, line in enumerate(self.lines) if place not in self.matches]

    @property
    def moves(self) -> dict[int, Player]:
        """Returns the known pupils whom the imported class list puts in another group,
        by line index.
        """
        return {
            place: pupil
            for place, pupil in self.matches.items()
            if self.lines[place].group_key not in ((), pupil.details.group_key)
        }

    @property
    def leaving(self) -> list[Player]:
        """Returns last year's pupils who are not in the imported class list, and so
        will be removed.

        It applies once the teacher has closed their school year. A later list that has them
        restores them.
        """
        has_groups = any(line.group for line in self.lines)
        return [pupil for pupil in self.missing if pupil.is_of_closed_year and has_groups]

    @property
    def looks_like_a_new_year(self) -> bool:
        moving = sum(not pupil.is_of_closed_year for pupil in self.moves.values())
        return moving >= _LEAST_MOVING_TOGETHER and 2 * moving > len(self.matches)


def plan_roll(roll: Iterable[Details], everyone: Sequence[Player]) -> RollPlan:
    lines = [replace(line.checked(), on_roll=True) for line in roll]
    this_years = [pupil for pupil in everyone if not pupil.is_of_closed_year]
    lines = with_renamed_groups(with_corrected_names(lines, everyone), this_years)
    # The pupils whom an undone import added are matched last.
    listed = [pupil for pupil in everyone if pupil.details.on_roll or not pupil.is_removed]
    matches = match_roll(lines, listed)
    matches |= _moving_on(lines, matches, listed)
    rest = [place for place in range(len(lines)) if place not in matches]
    undone = match_roll([lines[place] for place in rest], list({*everyone} - {*listed}))
    matches |= {rest[place]: pupil for place, pupil in undone.items()}
    found, groups = set(matches.values()), {line.group_key for line in lines if line.group}
    unlisted = [pupil for pupil in everyone if pupil not in found and pupil.details.on_roll]
    missing = [
        pupil
        for pupil in unlisted
        if not pupil.is_removed and (pupil.is_of_closed_year or pupil.details.group_key in groups)
    ]
    names = {pupil.details.name_key for pupil in unlisted if not pupil.details.school_code}
    plan = RollPlan(lines, matches, missing, ())
    perhaps_moved = tuple(line.name for line in plan.new if line.name_key in names)
    return plan._replace(perhaps_moved=perhaps_moved)


def _moving_on(
    lines: Sequence[Details], matches: dict[int, Player], pupils: Sequence[Player]
) -> dict[int, Player]:
    """Recognises by name the known pupils whom an imported class list puts in another group.

    Returns the pupils by their line's index. The same name may be a namesake's, so a pupil is
    matched only if most of their classmates move too, or if the teacher has closed their school
    year and the new group is of the same grade or the next.
    """
    pairs = _by_name(lines, matches, pupils)
    lines_of = Counter(pupil for _place, pupil in pairs)
    pupils_of = Counter(place for place, _pupil in pairs)

    def move_of(place: int, pupil: Player) -> _Move:
        return pupil.details.group_key, lines[place].group_key

    plain = [pair for pair in pairs if pupils_of[pair[0]] == lines_of[pair[1]] == 1]
    together = Counter(move_of(*pair) for pair in (*plain, *matches.items()))
    leaving = Counter(pupil.details.group_key for _place, pupil in plain)
    sizes = Counter(pupil.details.group_key for pupil in pupils if not pupil.is_removed)

    def evidence(place: int, pupil: Player) -> int:
        old, new = move = move_of(place, pupil)
        is_with_others = together[move] >= _LEAST_MOVING_TOGETHER
        if not pupil.is_of_closed_year:
            is_leaving = leaving[old] >= _LEAST_MOVING_TOGETHER and 2 * leaving[old] > sizes[old]
            is_alone_in_name = pupils_of[place] == lines_of[pupil] == 1
            if not (is_leaving and (is_with_others or (is_alone_in_name and _step(old, new) == 1))):
                return 0
            return together[move] + 1
        step = _step(old[:-1], new)  # The key of a closed group ends in its year.
        if not (is_with_others or step in (None, 0, 1)):
            return 0
        return 2 * together[move] + (step == 1) + 1

    return _clear_winners({pair: evidence(*pair) for pair in pairs})


def _by_name(
    lines: Sequence[Details], matches: dict[int, Player], pupils: Sequence[Player]
) -> list[tuple[int, Player]]:
    """Lists who the still unmatched lines of an imported class list may be, going by name alone.

    Each pair is a line's index and a known pupil with that name who has no line yet.
    """
    taken, by_word = set(matches.values()), defaultdict(list)
    for pupil in pupils:
        if pupil not in taken and pupil.group and (pupil.is_of_closed_year or not pupil.is_removed):
            for word in set(pupil.details.name_key):
                by_word[word].append(pupil)
    pairs = []
    for place, line in enumerate(lines):
        if place not in matches and line.group:
            candidates = dict.fromkeys(pupil for word in line.name_key for pupil in by_word[word])
            near = [pupil for pupil in candidates if not codes_differ(line, pupil)]
            alike = [pupil for pupil in near if is_same_name(line, pupil.details)]
            words = sorted(line.name_key)
            same = [pupil for pupil in alike if sorted(pupil.details.name_key) == words]
            pairs += [(place, pupil) for pupil in same or alike]
    return pairs


def _clear_winners(evidence: dict[tuple[int, Player], int]) -> dict[int, Player]:
    """Picks the unambiguous matches between the lines of an imported class list and known pupils.

    `evidence` scores each candidate pair of a line's index and a pupil. A pair is picked if it
    scores above 0, and above every other pair with the same line or the same pupil.
    """
    rivals = defaultdict[object, list[int]](list)
    for pair, strength in evidence.items():
        for side in pair:
            rivals[side].append(strength)
    return {
        place: pupil
        for (place, pupil), strength in evidence.items()
        if strength
        and all(sum(rival >= strength for rival in rivals[side]) == 1 for side in (place, pupil))
    }


def _step(old: Sequence[str], new: Sequence[str]) -> int | None:
    """Returns how many grades the `new` group is above the `old`, or None if a name has no number.

    The groups are given as `group_key` returns them. A group called 501 is of the fifth grade.
    """
    grades = [
        re.match(r"(\d{1,2}?)(\d\d)?$", next(filter(str.isdecimal, key), "")) for key in (old, new)
    ]
    return int(grades[1][1]) - int(grades[0][1]) if grades[0] and grades[1] else None
