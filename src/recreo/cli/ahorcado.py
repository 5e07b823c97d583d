"""`recreo ahorcado`: plays the word game, and lists, imports and exports its words."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from recreo.cli.options import (
    DRY_RUN,
    ENCODING,
    FILE,
    IMPORT_CHOICES,
    JSON,
    SEED,
    SEMICOLONS,
    TERMINAL,
    THEME,
)
from recreo.cli.parsing import Group, flag, option
from recreo.cli.windows import open_game
from recreo.core.database import Database
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, say
from recreo.games import AHORCADO
from recreo.pupils.roles import teachers_database

if TYPE_CHECKING:
    from recreo.questions.library import Library

commands = Group(
    _("Adivina palabras letra por letra. Sin orden, hace «play»: acepta --terminal y --seed N."),
    default="play",
)


def _library(*, is_teachers: bool = True) -> "Library":
    from recreo.questions.library import Library

    return Library(teachers_database() if is_teachers else Database())


@commands.command("play", _("Juega en una ventana o en la terminal."))
def play(
    in_terminal: bool = TERMINAL,
    seed: int | None = SEED,
    spelling: bool = flag(
        "--spelling", _("Modo ortografía: las vocales con tilde son letras aparte")
    ),
) -> int:
    if not in_terminal:
        return open_game(AHORCADO, seed, spelling=spelling)
    from recreo.ahorcado import terminal

    terminal.play(seed, spelling=spelling)
    return 0


@commands.command("words", _("Muestra las palabras que se pueden jugar."))
def words(
    theme: str | None = option("--theme", _("TEMA"), _("Solo las de este tema.")),
    as_json: bool = JSON,
) -> None:
    from recreo.questions.question import is_digest
    from recreo.questions.vocabulary import theme_named

    themes = _library(is_teachers=False).playable()
    if theme is not None:
        themes = [theme_named(theme, themes)]
    if as_json:
        rows = [
            {
                "word": word.text,
                "hint": word.hint,
                "theme": listed.name,
                "picture": None if is_digest(word.picture) else word.picture or None,
                "clue": word.clue,
                "example": listed.by_id[word.id].example or None,
                "translation": listed.by_id[word.id].translation or None,
            }
            for listed in themes
            for word in listed.words
        ]
        print_json({"words": rows})
        return
    for listed in themes:
        say(f"{listed.name} ({len(listed.words)})", "bold")
        say("".join(f"  {word.text}: {word.hint}\n" for word in listed.words))


@commands.command(
    "import",
    _("Agrega las palabras de una lista: texto, hoja de cálculo, Word, Anki y más."),
    *IMPORT_CHOICES,
)
def import_list(
    file: Path = FILE,
    encoding: str | None = ENCODING,
    dry_run: bool = DRY_RUN,
    as_json: bool = JSON,
    **choices: Any,
) -> None:
    from recreo.cli.questions import imported_from
    from recreo.importing import texts
    from recreo.importing.column_choice import Choices
    from recreo.questions.vocabulary import words_in

    only_words = Choices(**choices, only_words=True)
    found, changed = imported_from(file, encoding, only_words, dry_run=dry_run)
    rows = [
        {"word": word.text, "hint": word.hint, "theme": theme.name}
        for theme in found.themes.values()
        for question in theme.questions.values()
        for word in words_in(question)
    ]
    if as_json:
        skipped = [line._asdict() for line in found.skipped]
        print_json({"words": rows, "skipped": skipped, "notes": found.notes})
        return
    lines = ["{theme} · {word}: {hint}".format(**row) for row in rows] if dry_run else []
    say("\n".join([*lines, *found.notes, texts.found(found)]))
    say(_("No se guardó nada.") if dry_run else texts.imported(changed))


@commands.command("export", _("Guarda un tema como .csv, .xlsx o .kvtml."))
def export_list(theme: str = THEME, file: Path = FILE, semicolons: bool = SEMICOLONS) -> None:
    from recreo.importing.writing import write_list
    from recreo.questions.vocabulary import theme_named

    notes = write_list([theme_named(theme, _library().all())], file, semicolons=semicolons)
    say("\n".join([saved_to(file), *notes]))
