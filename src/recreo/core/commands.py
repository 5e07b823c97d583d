"""What all commands share: how a group of them runs, and Typer's own words in translation."""

import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from recreo.core.i18n import N_, _
from recreo.core.terminal import complain

JsonFlag = Annotated[bool, typer.Option("--json", help=_("Responde con un objeto JSON."))]
EncodingOption = Annotated[
    str | None,
    typer.Option(
        "--encoding",
        metavar=_("NOMBRE"),
        help=_("La de un archivo de texto: utf-8, cp1252, cp850…"),
    ),
]
SemicolonsFlag = Annotated[
    bool,
    typer.Option("--semicolons", help=_("CSV para Excel en español: con «;» y coma decimal.")),
]


def _known_paper(typed: str) -> str:
    if typed.lower() not in ("a4", "letter"):
        raise typer.BadParameter(_("El papel es a4 o letter."))
    return typed.lower()


PaperOption = Annotated[str, typer.Option("--paper", metavar="a4|letter", callback=_known_paper)]
SeedOption = Annotated[
    int | None,
    typer.Option("--seed", metavar="N", help=_("Con el mismo número, el azar se repite igual.")),
]

# Typer writes most of these without gettext, so its version is pinned and each one is tested.
_TYPER_PHRASES = {
    r"^Usage:": N_("Uso:"),
    r"^Options:": N_("Opciones:"),
    r"^Arguments:": N_("Argumentos:"),
    r"^Commands:": N_("Órdenes:"),
    r"\[OPTIONS\]": N_("[OPCIONES]"),
    r"COMMAND \[ARGS\]": N_("ORDEN [ARGUMENTOS]"),
    r"\[required\]": N_("[obligatorio]"),
    r"\[default:": N_("[por defecto:"),
    r"Show this message and\s+exit\.": N_("Muestra esta ayuda."),
    r"^No such option": N_("No existe la opción"),
    r"^No such command": N_("No existe la orden"),
    r"Did you mean": N_("¿Quisiste decir"),
    r"Possible options": N_("Opciones parecidas"),
    r"^Missing argument": N_("Falta el argumento"),
    r"^Missing option": N_("Falta la opción"),
    r"^Missing command": N_("Falta la orden"),
    r"^Got unexpected extra argument(\(s\)|s)?": N_("Sobran argumentos"),
    r"^Invalid value for": N_("Valor no válido para"),
    r"^Invalid value": N_("Valor no válido"),
    r"^Option\b": N_("La opción"),
    r"requires an argument": N_("necesita un valor"),
    r"does not take a value": N_("no lleva valor"),
    r"(Input should be|is not) a valid (int|float|number).*": N_("se esperaba un número válido."),
}


_TYPER_NOTATION = {
    r" *<(str|path|list\[\w+\])>": "",
    r"\{(\w+)\}": r"\1",
    r"\[(\[.*\])\]\.\.\.": r"\1",
}


def _translated(text: str) -> str:
    for pattern, plain in _TYPER_NOTATION.items():
        text = re.sub(pattern, plain, text)
    for pattern, phrase in _TYPER_PHRASES.items():
        text = re.sub(pattern, _(phrase), text, flags=re.MULTILINE)
    return text


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))


class _Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _translated(super().get_help(ctx))


def command_group(description: str) -> typer.Typer:
    return typer.Typer(
        cls=_Group,
        help=description,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )


def run_commands(app: typer.Typer, name: str, args: list[str], default: str | None = None) -> int:
    """Runs the command that `args` names, or else `default`, and returns the exit status."""
    for command in app.registered_commands:
        command.cls = _Command
    names = [command.name for command in app.registered_commands]
    if default and (not args or args[0] not in [*names, "--help"]):
        args = [default, *args]
    try:
        status: int | None = app(args, prog_name=name, standalone_mode=False)
    except typer.TyperException as error:
        complain(_translated(error.format_message()))
        command_line = f"{name} {args[0]}" if len(names) > 1 and args[0] in names else name
        complain(_("Escribe «{command} --help» para ver la ayuda.").format(command=command_line))
        return error.exit_code
    return status or 0
