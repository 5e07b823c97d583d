"""`recreo doctor`: reports on the installation and the data, and repairs damaged databases."""

from argparse import SUPPRESS

from recreo.cli.options import JSON
from recreo.cli.parsing import command, flag, option
from recreo.core import backups
from recreo.core.i18n import _, format_list
from recreo.core.terminal import complain, print_json, say
from recreo.system.doctor import Finding, run_checks
from recreo.system.libraries import load_modules


@command(_("Revisa la instalación y los datos."))
def doctor(
    repair: bool = flag("--repair", _("Aparta cada base dañada y recupera su última copia.")),
    load: list[str] | None = option("--load", "MODULE", SUPPRESS, action="append"),
    as_json: bool = JSON,
) -> int:
    if load:
        return load_modules(load)
    if repair:
        # With --json, standard output holds the JSON alone.
        announce = complain if as_json else say
        for path in backups.damaged_databases():
            announce(backups.recover(path))
    sections = run_checks()
    findings = [finding for section in sections.values() for finding in section]
    is_healthy = all(finding.status != "error" for finding in findings)
    if as_json:
        print_json({"healthy": is_healthy, "findings": [finding._asdict() for finding in findings]})
    else:
        _show(sections)
    if not is_healthy:
        failed = [_label(finding.name) for finding in findings if finding.status == "error"]
        complain(_("Hay problemas en: {names}.").format(names=format_list(failed)))
    elif not as_json:
        say(_("Recreo puede funcionar en este equipo."), "bold green")
    return 0 if is_healthy else 1


def _label(name: str) -> str:
    """Translates the label of a line of `recreo doctor`'s report, such as "system" or "sound".

    The names of packages and files stay as they are.
    """
    return {
        "system": _("Sistema"),
        "program": _("Programa"),
        "data": _("Datos"),
        "log": _("Registro"),
        "sound": _("Sonido"),
        "voice": _("Voz"),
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
