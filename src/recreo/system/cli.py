"""`recreo doctor` and `recreo add-to-menu`."""

from typing import Annotated

import typer

from recreo.core import backups
from recreo.core.commands import JsonFlag, command_group, run_commands
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_list
from recreo.core.terminal import complain, print_json, say
from recreo.system.doctor import Finding, examine
from recreo.system.menu_entry import add_menu_entry

doctors = command_group("")
menus = command_group("")


def run_doctor(args: list[str]) -> int:
    return run_commands(doctors, "recreo doctor", args)


def run_add_to_menu(args: list[str]) -> int:
    return run_commands(menus, "recreo add-to-menu", args)


@doctors.command("doctor", help=_("Revisa la instalación y los datos."))
def doctor(
    repair: Annotated[
        bool,
        typer.Option("--repair", help=_("Aparta cada base dañada y recupera su última copia.")),
    ] = False,
    as_json: JsonFlag = False,
) -> int:
    for path in backups.damaged_databases() if repair else ():
        (complain if as_json else say)(backups.recover(path))
    sections = examine()
    findings = [finding for section in sections.values() for finding in section]
    is_healthy = all(finding.status != "error" for finding in findings)
    if as_json:
        print_json({"healthy": is_healthy, "findings": [each._asdict() for each in findings]})
    else:
        _show(sections)
    if not is_healthy:
        failed = [_label(each.name) for each in findings if each.status == "error"]
        complain(_("Hay problemas en: {names}.").format(names=format_list(failed)))
    elif not as_json:
        say(_("Recreo puede funcionar en este equipo."), "bold green")
    return 0 if is_healthy else 1


def _label(name: str) -> str:
    """The names of packages and files stay as they are."""
    return {
        "system": _("Sistema"),
        "program": _("Programa"),
        "data": _("Datos"),
        "log": _("Registro"),
        "system-libraries": _("Las del sistema"),
    }.get(name, name)


def _show(sections: dict[str, list[Finding]]) -> None:
    looks = {"ok": ("✓", ""), "warning": ("!", "yellow"), "error": ("✗", "red")}
    for title, findings in sections.items():
        say(title, "bold")
        for name, status, detail in findings:
            mark, style = looks[status]
            say(f"  {mark} {_label(name):<20} {detail}", style)
        say()


@menus.command("add-to-menu", help=_("Pone Recreo en el menú de aplicaciones de Linux."))
def add_to_menu() -> None:
    say(saved_to(add_menu_entry()))
