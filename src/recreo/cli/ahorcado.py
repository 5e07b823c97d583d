"""`recreo ahorcado`: plays the word game, and lists, imports and exports its words."""

from pathlib import Path

from recreo.ahorcado import texts
from recreo.cli.options import (
    ENCODING,
    FILE,
    JSON,
    SEED,
    SEMICOLONS,
    TERMINAL,
    THEME,
)
from recreo.cli.parsing import Group, flag, option
from recreo.cli.windows import open_game
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, progress_bar, say
from recreo.core.text import checked_name
from recreo.games import AHORCADO
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import extract
from recreo.pupils.roles import teachers_database
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named

commands = Group(
    _("Adivina palabras letra por letra. Sin orden, hace «play»: acepta --terminal y --seed N."),
    default="play",
)


def _library(*, is_teachers: bool = True) -> Library:
    return Library(teachers_database() if is_teachers else Database())


@commands.command(
    "play",
    _("Juega en una ventana o en la terminal."),
    TERMINAL,
    SEED,
    flag("--spelling", _("Modo ortografía: las vocales con tilde son letras aparte")),
)
def play(in_terminal: bool, seed: int | None, spelling: bool) -> int:
    if not in_terminal:
        return open_game(AHORCADO, seed, spelling=spelling)
    from recreo.ahorcado import terminal

    terminal.play(seed, spelling=spelling)
    return 0


@commands.command(
    "words",
    _("Muestra las palabras que se pueden jugar."),
    option("--theme", _("TEMA"), _("Solo las de este tema.")),
    JSON,
)
def words(theme: str | None, as_json: bool) -> None:
    themes = _library(is_teachers=False).playable()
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


@commands.command(
    "import",
    _("Agrega las palabras de una lista: texto, hoja de cálculo, Word, Anki y más."),
    FILE,
    option("--theme", _("TEMA"), _("Pone todas en este tema.")),
    option(
        "--word-column",
        "C",
        _("Su título, su número desde 1, all (un tema por columna) o cells (todas las casillas)."),
    ),
    option("--hint-column", "C", _("Igual; 0 si no hay pistas.")),
    ENCODING,
    flag("--dry-run", _("Muestra el resultado sin guardar nada.")),
    JSON,
)
def import_list(
    file: Path,
    theme: str | None,
    word_column: str | None,
    hint_column: str | None,
    encoding: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    from recreo.importing.reading import read_list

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


@commands.command("export", _("Guarda un tema como .csv, .xlsx o .kvtml."), THEME, FILE, SEMICOLONS)
def export_list(theme: str, file: Path, semicolons: bool) -> None:
    from recreo.importing.writing import write_list

    write_list(theme_named(theme, _library().all()), file, semicolons=semicolons)
    say(saved_to(file))
