"""The settings that a school's teachers share: its name, its scale and how it averages marks."""

from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import Column, Connection, String, select

from recreo.assignments.scales import DEFAULT_SCALE, PRESETS, Scale, stored_scale
from recreo.assignments.tables import assignments
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.i18n import _
from recreo.core.replicated_table import ReplicatedTable, edit_columns, table_that_travels
from recreo.core.table_access import Writer, teachers_only
from recreo.pupils.pupil_details import checked_if_given

_KEPT_AT_CLOSING = ("scale", "missing_counts")

school_settings = table_that_travels(
    "school_settings",
    Column("name", String, primary_key=True),
    Column("value", String, nullable=False),
    *edit_columns(),
)


def _check(row: Row) -> None:
    if row["name"].partition(" ")[0] == "scale":
        stored_scale(row["value"])


SCHOOL_SETTINGS = ReplicatedTable(
    school_settings,
    Writer.TEACHERS,
    teachers_only,
    since=4,
    watched=lambda row: ["value"] if row["name"] in SchoolSettings._fields else [],
    check=_check,
)


class SchoolSettings(NamedTuple):
    name: str
    scale: Scale
    missing_counts: bool  # An assignment that is over and was not done gets the least mark.

    def describe_average(self) -> str:
        if self.missing_counts:
            text = _("Promedio en la escala {scale}, según los pesos. Lo que falta vale {least}.")
        else:
            text = _("Promedio en la escala {scale}, según los pesos. Lo que falta no cuenta.")
        return text.format(scale=self.scale.name, least=self.scale.caption(self.scale.least))


def read_settings(connection: Connection, closed_group: UUID | None = None) -> SchoolSettings:
    """Reads the school's name, its marking scale, and whether missing assignments count.

    With `closed_group`, the last two are as they were when that group's year was closed. If no
    scale has been chosen, it is the preset for the last one used in Recreo 0.1.0, or the default.
    """
    values: dict[str, str] = dict(
        connection.execute(select(*school_settings.c["name", "value"])).all()
    )
    for name in _KEPT_AT_CLOSING if closed_group else ():
        values[name] = values.get(f"{name} {closed_group}", values.get(name, ""))
    if chosen := values.get("scale"):
        scale = stored_scale(chosen)
    else:
        used = select(assignments.c.scale).where(
            assignments.c.scale.in_(PRESETS), ~assignments.c.deleted
        )
        last = connection.scalar(used.order_by(assignments.c.number.desc()).limit(1))
        scale = PRESETS.get(last or "", DEFAULT_SCALE)
    return SchoolSettings(values.get("name", ""), scale, bool(values.get("missing_counts")))


def settings_of(database: Database, closed_group: UUID | None = None) -> SchoolSettings:
    with database.reading() as connection:
        return read_settings(connection, closed_group)


def keep_settings_for(connection: Connection, closed_groups: Iterable[UUID]) -> None:
    """Saves the present scale, and whether missing assignments count, for groups that are closing.

    Their averages then stay as they are when the teacher changes those settings in a later year.
    """
    _name, scale, missing_counts = read_settings(connection)
    kept = dict(
        zip(_KEPT_AT_CLOSING, (scale.model_dump_json(), "yes" * missing_counts), strict=True)
    )
    changes = (
        {"name": f"{name} {id}", "value": kept[name]} for id in closed_groups for name in kept
    )
    SCHOOL_SETTINGS.edit(connection, [*changes, {"name": "scale", "value": kept["scale"]}])


def change_settings(
    database: Database,
    *,
    name: str | None = None,
    scale: Scale | None = None,
    missing_counts: bool | None = None,
) -> None:
    """Changes the school's settings. An argument that is None leaves its setting as it is."""
    values = {
        "name": name and checked_if_given(name),
        "scale": scale and scale.model_dump_json(),
        "missing_counts": None if missing_counts is None else "yes" * missing_counts,
    }
    changes = [{"name": key, "value": value} for key, value in values.items() if value is not None]
    with database.transaction() as connection:
        SCHOOL_SETTINGS.edit(connection, changes)
