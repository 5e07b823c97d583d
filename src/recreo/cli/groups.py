"""`recreo groups`: lists and renames groups of pupils, and archives them at the year's end."""

from recreo.assignments.closing_year import close_year, describe_closing
from recreo.cli.delivering import teachers_change
from recreo.cli.options import JSON
from recreo.cli.parsing import Group, argument, flag
from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.terminal import print_json, say
from recreo.pupils.groups import closed_groups, group_named, groups_of, members_of, rename_group
from recreo.pupils.players import Players
from recreo.pupils.roles import teachers_database
from recreo.replication.syncing import sync_if_possible

commands = Group(_("Muestra los grupos, les cambia el nombre y cierra el año."), default="list")


@commands.command("list", _("Muestra los grupos. Es la orden por defecto."))
def list_groups(
    closed: bool = flag("--closed", _("Solo los de años cerrados.")), as_json: bool = JSON
) -> None:
    everyone = Players(database := Database()).with_removed()
    present = groups_of(database, (pupil for pupil in everyone if not pupil.is_removed))
    this_years = [group for group in present if not group.is_closed]
    groups = closed_groups(database) if closed else this_years
    counts = {group: len(members_of(group, everyone)) for group in groups}
    if as_json:
        listed = [
            {"id": str(group.id), "name": group.name, "year": group.year, "pupils": count}
            for group, count in counts.items()
        ]
        print_json({"groups": listed})
        return
    for group, count in counts.items():
        pupils = ngettext("{count} estudiante", "{count} estudiantes", count).format(count=count)
        say(f"{group.name} · {group.year} · {pupils}")
    if not counts:
        say(_("Aún no hay grupos."))


@commands.command(
    "rename", _("Cambia el nombre de un grupo, que conserva sus trabajos y sus notas.")
)
def rename(old: str = argument(_("GRUPO")), new: str = argument(_("NUEVO_NOMBRE"))) -> None:
    with teachers_change() as database:
        pupils = Players(database).all()
        rename_group(database, group_named(database, old, pupils), new, pupils)


@commands.command("close-year", _("Archiva los grupos y los trabajos de este año, con sus notas."))
def close_the_year() -> None:
    sync_if_possible(database := teachers_database())
    closed = close_year(database)
    sync_if_possible(database)
    say(describe_closing(closed))
