"""Closes the school year: its groups, assignments and marks are archived, and stay readable."""

from recreo.assignments.assignment import Assignment
from recreo.assignments.scales import Scale
from recreo.assignments.school_settings import keep_settings_for, read_settings
from recreo.assignments.setting import Assignments, with_newcomers
from recreo.assignments.tables import ASSIGNMENTS, DRAFT
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import some_of
from recreo.pupils.groups import GROUPS, Group, members_of, read_groups
from recreo.pupils.identity import Player
from recreo.pupils.last_import import forget_last_import
from recreo.pupils.players import make_joins_last, read_pupils


def close_year(database: Database) -> list[Group]:
    """Archives every open group and all its assignments, and returns the groups that had pupils.

    Pupils stay in their closed group until next year's roll is imported.
    """
    stored = Assignments(database)
    assignments = [*stored.all(), *stored.in_the_bin()]
    with database.transaction() as connection:
        everyone = read_pupils(connection)
        pupils = [pupil for pupil in everyone if not pupil.is_removed]
        members = {
            group: members_of(group, pupils)
            for group in read_groups(connection).values()
            if not group.is_closed
        }
        if not any(members.values()):
            raise RecreoError(_("No hay ningún grupo abierto que cerrar."))
        year = max(group.year for group in members)
        scale = read_settings(connection).scale
        make_joins_last(connection, pupils)  # Next year's namesakes must not take anybody's marks.
        keep_settings_for(connection, (group.id for group in members))
        ASSIGNMENTS.edit(
            connection, (_archiving(assignment, pupils, year, scale) for assignment in assignments)
        )
        for group, group_pupils in members.items():
            ids = " ".join(pupil.id.hex for pupil in group_pupils)
            GROUPS.edit(connection, [{"id": group.id, "year": year, "last_members": ids}])
        forget_last_import(connection)
        closed = read_groups(connection)
    return [closed[group.id] for group, group_pupils in members.items() if group_pupils]


def _archiving(work: Assignment, pupils: list[Player], year: int, scale: Scale) -> Row:
    """Returns the changes to an assignment's row that archive it with its school year.

    They fix its scale and its pupils, and drop any first or last day that is still to come. So
    closing the year changes no average, now or when that day arrives.
    """
    change = {
        "id": work.id,
        "closed_year": year,
        "scale": (work.own_scale or scale).model_dump_json(),
    }
    if work.content.kind != "paper":
        change["set_for"] = with_newcomers(work, pupils)
    if not work.has_ended():
        change["closes_on"] = None
    if not work.has_opened():
        change["opens_on"] = DRAFT.isoformat()
    return change


def describe_closing(groups: list[Group]) -> str:
    text = _("Año cerrado. Sus notas quedan en {names}. Importa la lista del año nuevo.")
    return text.format(names=some_of([group.name for group in groups], 8))
