"""`recreo groups`: lists the school's groups, and renames one."""

from recreo.cli.options import JSON
from recreo.cli.parsing import Group, argument
from recreo.core.database import Database
from recreo.core.i18n import _, ngettext
from recreo.core.terminal import print_json, say
from recreo.pupils.groups import group_named, groups_of, rename_group
from recreo.pupils.players import Players
from recreo.pupils.roles import teachers_database
from recreo.replication.syncing import sync_if_possible

commands = Group(_("Muestra los grupos, y les cambia el nombre."), default="list")


@commands.command("list", _("Muestra los grupos. Es la orden por defecto."), JSON)
def list_groups(as_json: bool) -> None:
    counts = groups_of(database := Database(), Players(database).all())
    if as_json:
        listed = [
            {**group._asdict(), "id": str(group.id), "pupils": counts[group]} for group in counts
        ]
        print_json({"groups": listed})
        return
    for group, count in counts.items():
        pupils = ngettext("{count} estudiante", "{count} estudiantes", count).format(count=count)
        say(f"{group.name} · {group.year} · {pupils}")
    if not counts:
        say(_("Aún no hay grupos."))


@commands.command(
    "rename",
    _("Cambia el nombre de un grupo, que conserva sus trabajos y sus notas."),
    argument("old", _("GRUPO")),
    argument("new", _("NUEVO_NOMBRE")),
)
def rename(old: str, new: str) -> None:
    pupils = Players(database := teachers_database()).all()
    rename_group(database, group_named(database, old, pupils), new, pupils)
    sync_if_possible(database)
    say(_("Hecho."))
