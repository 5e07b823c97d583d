"""Works out which lines of an imported class list are pupils whom Recreo already has."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from uuid import NAMESPACE_URL, UUID, uuid5

from recreo.pupils.groups import ids_for_group
from recreo.pupils.identity import Player
from recreo.pupils.pupil_details import Details, contradicts, group_key, name_words

_MOST_YEARS = 50


def roll_ids(lines: Iterable[Details], taken: Container[UUID] = ()) -> list[UUID]:
    """Makes an id for each new pupil of an imported class list, avoiding those that are `taken`.

    The ids are derived from the pupils' details, so that one list gives the same ids on every
    computer.
    """
    ids, namesakes = [], Counter[str]()
    for line in lines:
        key = " ".join((*line.name_key, "|", line.school_code or "-".join(line.group_key)))
        namesakes[key] += 1
        while (id := uuid5(NAMESPACE_URL, f"recreo:pupil:{key}:{namesakes[key]}")) in taken:
            namesakes[key] += 1
        ids.append(id)
    return ids


def with_renamed_groups(roll: Sequence[Details], pupils: Sequence[Player]) -> list[Details]:
    """Returns a class list that is being imported again, with the new name of any group that the
    teacher has renamed since.

    A group counts as renamed only if most of its lines are of pupils now in one other group, since
    next year's 5A may include a pupil who repeats the year. A school id code follows its pupil to
    any group, so such a line counts only if the pupil's group was created with the line's name.
    """
    known, now = {pupil.id: pupil for pupil in pupils}, defaultdict(list)
    for line, id in zip(roll, roll_ids(roll), strict=True):
        pupil = known.get(id)
        if pupil and line.school_code and not _began_as(pupil.group_id, line.group):
            pupil = None
        is_same = pupil and pupil.details.name_key == line.name_key
        now[line.group_key].append(pupil.group if pupil and is_same else "")
    new_names = {}
    for key, groups in now.items():
        name, count = Counter(groups).most_common(1)[0]
        if key and name and 2 * count > len(groups) > 1 and group_key(name) not in now:
            new_names[key] = name
    return [replace(line, group=new_names.get(line.group_key, line.group)) for line in roll]


@lru_cache(256)
def _began_as(group_id: UUID | None, name: str) -> bool:
    return group_id in set(islice(ids_for_group(name), _MOST_YEARS))


def with_corrected_names(roll: Sequence[Details], pupils: Sequence[Player]) -> list[Details]:
    """Returns a class list that is being imported again, with pupils' names as the teacher has
    since corrected them in Recreo.

    The file's old spelling would otherwise undo the correction, or add the pupil twice.
    """
    known = {pupil.id: pupil.details for pupil in pupils}
    names_on_roll = {(line.name_key, line.group_key) for line in roll}
    lines = []
    for line, id in zip(roll, roll_ids(roll), strict=True):
        now = known.get(id)
        if now and (now.name_key, now.group_key) not in names_on_roll and _is_same_pupil(line, now):
            line = replace(line, given_names=now.given_names, surnames=now.surnames)
        lines.append(line)
    return lines


def _is_same_pupil(line: Details, known: Details) -> bool:
    """Says whether a line of a class list still describes the pupil whom an earlier
    import made from it.

    Their names must share a word. A line with no school id code must also have the pupil's present
    group, since a pupil who moved may have left a namesake in their place.
    """
    has_common_word = not set(line.name_key).isdisjoint(known.name_key)
    return has_common_word and bool(line.school_code or line.group_key == known.group_key)


def match_roll(roll: Sequence[Details], pupils: Sequence[Player]) -> dict[int, Player]:
    """Finds which lines of a class list being imported are pupils whom Recreo already has.

    Returns those pupils by their line's index. Doubtful matches are left out.
    """
    matches = _match_by_code(roll, pupils)
    lines, known = defaultdict(list), defaultdict(list)
    for place, line in enumerate(roll):
        if place not in matches:
            lines[line.name_key, line.group_key].append(place)
    taken = set(matches.values())
    for pupil in pupils:
        if pupil not in taken:
            # The roll may still have a name or a group of a record that has since been joined.
            keys = [(record.details.name_key, record.details.group_key) for record in pupil.records]
            known[next((key for key in keys if key in lines), keys[0])].append(pupil)
    for key, places in lines.items():
        matches.update(_match_namesakes({place: roll[place] for place in places}, known[key]))
    return matches


def _match_by_code(roll: Sequence[Details], pupils: Sequence[Player]) -> dict[int, Player]:
    """Matches the lines of an imported class list to known pupils with the same school
    id code and name.

    Returns the pupils by their line's index. The code alone is not enough, since schools reuse
    codes. A known code with another name makes a new pupil, and `find_doubts` asks the teacher
    about it.
    """
    by_code = defaultdict(list)
    for pupil in pupils:
        if code := pupil.details.school_code:
            by_code[code].append(pupil)
    matches = {}
    for place, line in enumerate(roll):
        holders = by_code.get(line.school_code or "", [])
        for pupil in holders:
            if any(is_same_name(line, record.details) for record in pupil.records):
                matches[place] = pupil
                holders.remove(pupil)
                break
    return matches


def is_same_name(first: Details, other: Details) -> bool:
    """Says whether two pupils' details have the same name, with its words in any order.

    One of them may also have a second name or surname that the other lacks.
    """
    shorter, longer = sorted((set(first.name_key), set(other.name_key)), key=len)
    given = (set(name_words(details.given_names)) for details in (first, other))
    return shorter == longer or (
        len(shorter) > 1 and shorter < longer and bool(set.intersection(*given))
    )


def _match_namesakes(lines: dict[int, Details], pupils: list[Player]) -> dict[int, Player]:
    """Decides who is who among classmates with the same name, when a class list is imported again.

    Returns the known pupils by their line's index. They are paired in order if there are as many
    lines as pupils, or if the lines have no codes or list numbers, and otherwise by those.
    """
    present = [pupil for pupil in pupils if not pupil.is_removed]
    if len(present) >= len(lines):
        pupils = present
    places = sorted(lines, key=lambda place: lines[place].roll_order)
    is_unmarked = all(line.number is None and not line.code for line in lines.values())
    if len(lines) == len(pupils) or is_unmarked:  # Their order outlasts a renumbering.
        pairs = zip(places, pupils, strict=False)
        return {place: pupil for place, pupil in pairs if not codes_differ(lines[place], pupil)}
    marked = [pupil for pupil in pupils if pupil.details.code or pupil.details.number is not None]
    matches = {}
    for place in places:
        same = [pupil for pupil in marked if not contradicts(lines[place], pupil.details)]
        if len(same) == 1:
            matches[place] = same[0]
            marked.remove(same[0])
    return matches


def codes_differ(line: Details, pupil: Player) -> bool:
    codes = {line.school_code, pupil.details.school_code}
    return None not in codes and len(codes) > 1


def updated(known: Details, line: Details) -> Details:
    """Returns a known pupil's details updated from their line in an imported class list.

    A detail that the line lacks keeps its old value.
    """
    if not line.surnames and line.name_key == known.name_key:
        line = replace(line, given_names=known.given_names, surnames=known.surnames)
    return replace(
        line,
        group=line.group or known.group,
        number=known.number if line.number is None else line.number,
        code=line.code or known.code,
    )
