"""Who can send a code for a piece of work, and by which list number."""

from collections import defaultdict
from collections.abc import Sequence

from recreo.assignments.assignment import Assignment
from recreo.pupils.identity import Player


def list_numbers(assignment: Assignment, everyone: Sequence[Player]) -> dict[Player, int]:
    """Gives the roll's own numbers. Those who have none follow their group's last, in its order."""
    on_roll = [pupil for pupil in everyone if pupil.details.on_roll]
    last, numbers = defaultdict[object, int](int), {}
    for pupil in on_roll:
        last[pupil.group_id] = max(last[pupil.group_id], pupil.details.number or 0)
    for pupil in on_roll:
        if (number := pupil.details.number) is None:
            number = last[pupil.group_id] = last[pupil.group_id] + 1
        if assignment.is_for(pupil) and not pupil.is_of_closed_year:
            numbers[pupil] = number
    return numbers
