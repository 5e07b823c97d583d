"""`recreo questions`: imports, lists, generates and exports a teacher's questions."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from recreo.cli.checks import require_within
from recreo.cli.options import (
    DRY_RUN,
    ENCODING,
    FILE,
    IMPORT_CHOICES,
    JSON,
    SEED,
    THEME,
)
from recreo.cli.parsing import Group, UsageError, argument, option
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import saved_to
from recreo.core.i18n import _
from recreo.core.terminal import print_json, progress_bar, say
from recreo.core.text import checked_name
from recreo.importing import texts
from recreo.importing.column_choice import Choices
from recreo.importing.extraction import Extraction, extract
from recreo.importing.listing import Entry, Listing
from recreo.pupils.roles import Role, role_of, teachers_database
from recreo.questions import arithmetic, spelling
from recreo.questions.arithmetic import Topic
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.questions.texts import option_in_words, summary_of
from recreo.questions.vocabulary import theme_named

_TOPICS = ["tables", *map(str, Topic), "spelling"]
_TRAPS = list(map(str, spelling.Trap))
_TRAP_HELP = ", ".join(_TRAPS)

commands = Group(_("Importa, muestra, genera y exporta preguntas."), default="list")


@commands.command(
    "list", _("Muestra las preguntas, en el orden de su tema. Es la orden por defecto.")
)
def list_all(
    theme: str | None = option("--theme", _("TEMA"), _("Solo las de este tema.")),
    as_json: bool = JSON,
) -> None:
    library = Library(database := Database())
    # A pupil's computer shows the themes that its pupils can practise anyway.
    themes = library.visible() if role_of(database) is Role.PUPIL else library.own_first()
    if theme is not None:
        themes = [theme_named(theme, themes)]
    if as_json:
        pairs = ((listed.name, question) for listed in themes for question in listed.questions)
        print_json({"questions": [_as_json(*pair) for pair in pairs]})
        return
    for listed in themes:
        say(f"{listed.name} ({len(listed.questions)})", "bold")
        say("".join(f"  {_line_of(question)}\n" for question in listed.questions))


def _line_of(question: Question) -> str:
    flaw = flaw_in_a_test(question)
    return f"{question.kind.caption} · {summary_of(question)}" + (flaw and f"  ⚠ {flaw}")


def _as_json(theme: str, question: Question) -> dict[str, object]:
    answers, options = (
        [option_in_words(question, text) for text in texts]
        for texts in (question.answers, question.offered)
    )
    if question.kind is QuestionKind.MATCH:
        answers = [f"{cue} → {answer}" for cue, answer in zip(question.cues, answers, strict=False)]
    return {
        "id": question.id,
        "theme": theme,
        "kind": question.kind,
        "prompt": question.prompt,
        "answers": answers,
        "options": options,
        **{name: getattr(question, name) or None for name in _OTHER_KEYS},
    }


_OTHER_KEYS = ("picture", "recording", "explanation", "translation", "example", "unit", "tolerance")


@commands.command(
    "import",
    _("Agrega las preguntas de un archivo: GIFT, Aiken, Moodle, Kahoot, una lista y más."),
    *IMPORT_CHOICES,
)
def import_file(
    file: Path = FILE,
    encoding: str | None = ENCODING,
    dry_run: bool = DRY_RUN,
    as_json: bool = JSON,
    **choices: Any,
) -> None:
    found, changed = imported_from(file, encoding, Choices(**choices), dry_run=dry_run)
    _tell(found, changed, dry_run=dry_run, as_json=as_json)


def imported_from(
    file: Path, encoding: str | None, choices: Choices, *, dry_run: bool
) -> tuple[Extraction, int]:
    """Imports the questions in a file, or with `dry_run` only reads them.

    Returns what was found in the file, and how many stored questions were added or changed.
    """
    from recreo.importing.reading import read_list

    def read() -> list[Listing]:
        if file.suffix.lower() != ".recreo":
            return read_list(file, encoding)
        from recreo.teacher.theme_files import read_themes

        return read_themes(file)

    return _imported(str(file), read, choices, dry_run=dry_run)


def _imported(
    source: str, read: Callable[[], list[Listing]], choices: Choices, *, dry_run: bool
) -> tuple[Extraction, int]:
    choices = choices._replace(theme=choices.theme and checked_name(choices.theme))
    with progress_bar(_("Importando")) as report:
        found = extract(read(), choices, lambda share: report(share / 2))
        if not found.count:
            reasons = [texts.skipped(line) for line in found.skipped[:3]]
            message = _("«{path}» no tiene ninguna palabra ni pregunta que se pueda usar.")
            raise RecreoError(" ".join([message.format(path=source), *reasons]))
        library, themes = Library(teachers_database()), found.themes.values()
        found.notes += [*library.notes_on_import(themes), *map(texts.skipped, found.skipped)]
        changed = (
            0 if dry_run else library.import_themes(themes, lambda done: report(0.5 + done / 2))
        )
    return found, changed


def _tell(found: Extraction, changed: int, *, dry_run: bool, as_json: bool) -> None:
    pairs = [
        (theme.name, question._replace(id=theme.ids.get(identity, identity)))
        for theme in found.themes.values()
        for identity, question in theme.questions.items()
    ]
    if as_json:
        skipped = [line._asdict() for line in found.skipped]
        questions = [_as_json(*pair) for pair in pairs]
        print_json({"questions": questions, "skipped": skipped, "notes": found.notes})
        return
    lines = [f"{name} · {_line_of(question)}" for name, question in pairs] if dry_run else []
    say("\n".join([*lines, *found.notes, texts.found(found)]))
    say(_("No se guardó nada.") if dry_run else texts.imported(changed))


@commands.command(
    "generate",
    _("Agrega a un tema preguntas de aritmética, o de ortografía con las palabras de otro."),
)
def generate(
    topic: str = argument(_("CLASE"), ", ".join(_TOPICS), choices=_TOPICS),
    theme: str = THEME,
    tables: list[int] | None = option(
        "--table",
        "N",
        _("Una tabla de multiplicar. Se puede repetir."),
        type=int,
        action="append",
        choices=arithmetic.TABLES,
    ),
    level: int = option("--level", "N", "1, 2, 3", type=int, default=1, choices=arithmetic.LEVELS),
    count: int = option("--count", "N", _("Cuántas preguntas."), type=int, default=20),
    source: str | None = option(
        "--from", _("TEMA"), _("El tema cuyas palabras se usan en ortografía.")
    ),
    traps: list[str] | None = option("--trap", "T", _TRAP_HELP, action="append", choices=_TRAPS),
    seed: int | None = SEED,
    as_json: bool = JSON,
) -> None:
    require_within("--count", count, 1, arithmetic.MOST_GENERATED)
    library = Library(teachers_database())
    if topic == "tables":
        made = arithmetic.times_tables(tables or range(2, 11))
    elif topic != "spelling":
        made = arithmetic.arithmetic_questions(Topic(topic), level, count, Random(seed))
    elif source is None:
        raise UsageError(_("Di con --from de qué tema salen las palabras."))
    else:
        words = theme_named(source, library.all()).questions
        made = spelling.spelling_questions(words, list(map(spelling.Trap, traps or spelling.Trap)))
    entries = [Entry(number, question) for number, question in enumerate(made, 1)]
    listing = Listing([], [], is_fixed=True, entries=entries, media=library.media_of(made))
    found, changed = _imported(source or topic, lambda: [listing], Choices(theme), dry_run=False)
    _tell(found, changed, dry_run=False, as_json=as_json)


@commands.command(
    "export", _("Guarda un tema como .gift, .xml de Moodle, .xlsx, o .recreo para un colega.")
)
def export(theme: str = THEME, file: Path = FILE) -> None:
    from recreo.teacher.theme_files import export_themes

    database = teachers_database()
    path, notes = export_themes(database, [theme_named(theme, Library(database).all())], file)
    say("\n".join([saved_to(path), *notes]))
