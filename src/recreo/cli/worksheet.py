"""`recreo print`: makes a worksheet from a theme, as a PDF."""

from dataclasses import replace
from pathlib import Path
from random import Random

from recreo.assignments.school_settings import settings_of
from recreo.cli.checks import require_within
from recreo.cli.options import (
    FILE,
    JSON,
    PAPER,
    SEED,
    THEME,
)
from recreo.cli.parsing import UsageError, argument, command, flag, option
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_list
from recreo.core.terminal import print_json, say
from recreo.paper.worksheets import KINDS, MOST_WORDS, USUAL_WORDS, Printing, make_worksheet
from recreo.pupils.pupil_details import checked_if_given
from recreo.pupils.roles import teachers_database
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.teacher.report_files import write_pdf


@command(_("Hace una ficha para imprimir, con su solución."))
def print_sheet(
    kind: str = argument(_("TIPO"), ", ".join(KINDS)),
    theme: str = THEME,
    file: Path = FILE,
    words: int = option("--words", "N", type=int, default=USUAL_WORDS),
    places: list[int] | None = option(
        "--question",
        "N",
        _("Solo esta pregunta del tema. Se puede repetir."),
        type=int,
        action="append",
    ),
    heading: str | None = option("--heading", _("TEXTO"), _("Sin él, el nombre del colegio.")),
    two_copies: bool = flag("--two-copies", _("Dos en cada hoja, si caben.")),
    key: Path | None = option(
        "--key", _("ARCHIVO"), _("Guarda la solución aparte, en este PDF."), type=Path
    ),
    seed: int | None = SEED,
    paper: str = PAPER,
    as_json: bool = JSON,
) -> None:
    if kind not in KINDS:
        raise UsageError(_("Los tipos son {names}.").format(names=format_list(list(KINDS))))
    require_within("--words", words, 2, MOST_WORDS)
    if key and key.resolve() == file.resolve():
        raise UsageError(_("La solución necesita otro archivo."))
    found = theme_named(theme, (library := Library(database := teachers_database())).all())
    if places:
        for place in places:
            require_within("--question", place, 1, len(found.questions))
        picked = tuple(found.questions[place - 1] for place in sorted(set(places)))
        found = replace(found, questions=picked)
        words = min(len(found.questions), MOST_WORDS)
    heading = settings_of(database).name if heading is None else checked_if_given(heading)
    seed = Random().getrandbits(32) if seed is None else seed
    printing = Printing(paper, heading, two_copies, key_apart=key is not None)
    sheet = make_worksheet(kind, found, words, seed, printing, library.media_of)
    write_pdf(file, sheet.pdf)
    if key and sheet.key:
        write_pdf(key, sheet.key)
    if not as_json:
        say(f"{saved_to(file)} {sheet.notice}".strip())
    elif sheet.grid:
        print_json(sheet.grid.as_json())
    else:
        print_json({"left_out": sheet.left_out, "notice": sheet.notice})
