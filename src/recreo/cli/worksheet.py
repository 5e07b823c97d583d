"""`recreo print`: makes a worksheet from a theme, as a PDF."""

from pathlib import Path
from random import Random

from recreo.cli.options import (
    FILE,
    JSON,
    PAPER,
    SEED,
    THEME,
)
from recreo.cli.parsing import UsageError, argument, command, option
from recreo.core.files import saved_to
from recreo.core.i18n import _, format_list
from recreo.core.terminal import print_json, say
from recreo.paper.worksheets import KINDS, MOST_WORDS, USUAL_WORDS, make_worksheet
from recreo.pupils.roles import teachers_database
from recreo.questions.library import Library
from recreo.questions.vocabulary import theme_named
from recreo.teacher.report_files import write_pdf


@command(
    _("Hace una ficha para imprimir, con su solución."),
    argument("kind", _("TIPO"), ", ".join(KINDS)),
    THEME,
    FILE,
    option("--words", "N", type=int, default=USUAL_WORDS),
    SEED,
    PAPER,
    JSON,
)
def print_sheet(
    kind: str, theme: str, file: Path, words: int, seed: int | None, paper: str, as_json: bool
) -> None:
    if kind not in KINDS:
        raise UsageError(_("Los tipos son {names}.").format(names=format_list(list(KINDS))))
    if not 2 <= words <= MOST_WORDS:
        raise UsageError(_("--words debe estar entre 2 y {limit}.").format(limit=MOST_WORDS))
    found = theme_named(theme, (library := Library(teachers_database())).all())
    seed = Random().getrandbits(32) if seed is None else seed
    sheet = make_worksheet(kind, found, words, seed, paper, library.media_of)
    write_pdf(file, sheet.pdf)
    if not as_json:
        say(f"{saved_to(file)} {sheet.notice}".strip())
    elif sheet.grid:
        print_json(sheet.grid.as_json())
    else:
        print_json({"left_out": sheet.left_out, "notice": sheet.notice})
