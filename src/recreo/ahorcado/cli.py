"""The commands of `recreo ahorcado`."""

from pathlib import Path
from typing import Annotated

import typer

from recreo.ahorcado import texts
from recreo.ahorcado.terminal import play as play_in_terminal
from recreo.core.commands import (
    EncodingOption,
    JsonFlag,
    SeedOption,
    SemicolonsFlag,
    command_group,
    run_commands,
)
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, progress_bar, say
from recreo.core.text import checked_name
from recreo.games import AHORCADO
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.importing.reading import read_list
from recreo.importing.writing import write_list
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named

app = command_group(
    _("Adivina palabras letra por letra. Sin orden, hace «play»: acepta --terminal y --seed N.")
)


def _library() -> Library:
    return Library(Database())


def run(args: list[str]) -> int:
    return run_commands(app, "recreo ahorcado", args, default="play")


@app.command("play", help=_("Juega en una ventana o en la terminal."))
def play(
    terminal: Annotated[bool, typer.Option("--terminal", help=_("Juega en la terminal."))] = False,
    seed: SeedOption = None,
    spelling: Annotated[bool, typer.Option("--spelling", help=texts.spelling_mode())] = False,
) -> int:
    if not terminal:
        return AHORCADO.open_window(seed, spelling=spelling)

    play_in_terminal(seed, spelling=spelling)
    return 0


@app.command("words", help=_("Muestra las palabras que se pueden jugar."))
def words(
    theme: Annotated[
        str | None, typer.Option("--theme", metavar=_("TEMA"), help=_("Solo las de este tema."))
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    themes = _library().playable()
    if theme is not None:
        themes = [theme_named(theme, themes)]
    if as_json:
        rows = [
            {
                "word": word.text,
                "hint": word.hint,
                "theme": each.name,
                "picture": word.picture or None,
                "clue": word.clue,
            }
            for each in themes
            for word in each.words
        ]
        print_json({"words": rows})
        return
    for each in themes:
        say(f"{each.name} ({len(each.words)})", "bold")
        say("".join(f"  {word.text}: {word.hint}\n" for word in each.words))


@app.command(
    "import", help=_("Agrega las palabras de una lista: texto, hoja de cálculo, Word, Anki y más.")
)
def import_list(
    file: Annotated[Path, typer.Argument(metavar=_("ARCHIVO"))],
    theme: Annotated[
        str | None, typer.Option("--theme", metavar=_("TEMA"), help=_("Pone todas en este tema."))
    ] = None,
    word_column: Annotated[
        str | None,
        typer.Option(
            "--word-column",
            metavar="C",
            help=_(
                "Su título, su número desde 1, all (un tema por columna)"
                " o cells (todas las casillas)."
            ),
        ),
    ] = None,
    hint_column: Annotated[
        str | None, typer.Option("--hint-column", metavar="C", help=_("Igual; 0 si no hay pistas."))
    ] = None,
    encoding: EncodingOption = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help=_("Muestra el resultado sin guardar nada."))
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    choices = Choices(theme and checked_name(theme), word_column, hint_column)
    with progress_bar(_("Importando")) as report:
        found = extract(
            read_list(file, encoding).listings, choices, lambda share: report(share / 2)
        )
        if not found.count:
            reasons = [texts.skipped(each) for each in found.skipped[:3]]
            message = _("«{path}» no tiene ninguna palabra que se pueda jugar.").format(path=file)
            raise RecreoError(" ".join([message, *reasons]))
        library, changed = _library(), 0
        notes = [*found.notes, *library.notes_on_import(found.themes.values())]
        if not dry_run:
            changed = library.import_themes(
                found.themes.values(), lambda share: report(0.5 + share / 2)
            )
    rows = [
        {"word": word.text, "hint": word.hint, "theme": each.name}
        for each in found.themes.values()
        for word in each.words.values()
    ]
    notes += map(texts.skipped, found.skipped)
    if as_json:
        skipped = [each._asdict() for each in found.skipped]
        print_json({"words": rows, "skipped": skipped, "notes": notes})
        return
    lines = ["{theme} · {word}: {hint}".format(**row) for row in rows] if dry_run else []
    say("\n".join([*lines, *notes, texts.found(found)]))
    say(_("No se guardó nada.") if dry_run else texts.imported(changed))


@app.command("export", help=_("Guarda un tema como .csv, .xlsx o .kvtml."))
def export_list(
    theme: Annotated[str, typer.Argument(metavar=_("TEMA"))],
    file: Annotated[Path, typer.Argument(metavar=_("ARCHIVO"))],
    semicolons: SemicolonsFlag = False,
) -> None:
    write_list(theme_named(theme, _library().all()), file, semicolons=semicolons)
    say(saved_to(file))
