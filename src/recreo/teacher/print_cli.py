"""`recreo print`."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from recreo.ahorcado.sharing import received_themes
from recreo.core.commands import JsonFlag, PaperOption, SeedOption, command_group, run_commands
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_list
from recreo.core.terminal import print_json, say
from recreo.paper.worksheets import KINDS, MOST_WORDS, USUAL_WORDS, make_worksheet
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.teacher.report_files import write_pdf

app = command_group("")


def run(args: list[str]) -> int:
    return run_commands(app, "recreo print", args)


@app.command("print", help=_("Hace una ficha para imprimir, con su solución."))
def print_sheet(
    kind: Annotated[str, typer.Argument(metavar=_("TIPO"), help=", ".join(KINDS))],
    theme: Annotated[str, typer.Argument(metavar=_("TEMA"))],
    file: Annotated[Path, typer.Argument(metavar=_("ARCHIVO"))],
    words: Annotated[int, typer.Option("--words", metavar="N")] = USUAL_WORDS,
    seed: SeedOption = None,
    paper: PaperOption = "letter",
    as_json: JsonFlag = False,
) -> None:
    if kind not in KINDS:
        raise typer.BadParameter(_("Los tipos son {names}.").format(names=format_list(list(KINDS))))
    if not 2 <= words <= MOST_WORDS:
        raise typer.BadParameter(
            _("--words debe estar entre 2 y {limit}.").format(limit=MOST_WORDS)
        )
    found = theme_named(theme, [*Library(Database()).all(), *received_themes()])
    seed = Random().getrandbits(32) if seed is None else seed
    sheet = make_worksheet(kind, found, words, seed, paper)
    write_pdf(file, sheet.pdf)
    if not as_json:
        say(f"{saved_to(file)} {sheet.notice}".strip())
    elif sheet.grid:
        print_json(sheet.grid.as_json())
    else:
        print_json({"left_out": [each.text for each in sheet.left_out]})
