"""What every reader gives: rows and which column is which, or questions that are ready."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from recreo.core.errors import RecreoError
from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import fold, some_quoted
from recreo.importing.attachments import Attached
from recreo.questions.flaws import flaw_of
from recreo.questions.media import Media
from recreo.questions.question import Question, checked_question

MAX_WORDS = 500_000


class Skipped(NamedTuple):
    line: int
    reason: str


class Entry(NamedTuple):
    """A question of a format that leaves nothing to guess."""

    line: int
    question: Question
    theme: str = ""


@dataclass(frozen=True)
class Listing:
    """A table of words. `word` is None if the file does not say which column holds them."""

    rows: list[Row]
    columns: list[str]  # These are the titles. A column with no title has an empty one.
    word: int | None = 0
    hint: int | None = None
    theme: int | None = None
    picture: int | None = None
    level: int | None = None
    name: str = ""  # This is the theme of the rows that name none.
    languages: tuple[str, ...] = ()  # Each column has one, where the file says.
    notes: tuple[str, ...] = ()  # These say what the reader guessed or left out.
    skipped: Sequence[Skipped] = ()
    is_fixed: bool = False  # The reader made these columns, so there are none to choose from.
    is_typed: bool = False  # Its columns are the parts of a line, so notes do not number them.
    has_theme_per_column: bool = False  # Its first row names them, where `word` is None.
    others: Mapping[str, int] = field(default_factory=dict)  # These columns are by their field.
    has_questions: bool = False  # Its title says so of the hints, so two may have one answer.
    entries: Sequence[Entry] = ()
    attached: Mapping[int, Attached] = field(default_factory=dict)  # They are by line.
    media: Media = field(default_factory=dict)

    def with_notes(self, *notes: str) -> Self:
        return replace(self, notes=(*notes, *self.notes))


class Bank:
    """Gathers a file's questions, and the lines of those that Recreo cannot ask."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.skipped: list[Skipped] = []

    def add(self, line: int, read: Callable[[], Question], theme: str = "") -> None:
        check_word_count(len(self.entries) + len(self.skipped))
        try:
            if flaw := flaw_of(question := checked_question(read())):
                raise RecreoError(flaw)
        except RecreoError as error:
            self.skipped.append(Skipped(line, str(error)))
        else:
            self.entries.append(Entry(line, question, theme))

    def as_listing(self, name: str = "", *, has_paths: bool = False) -> Listing:
        """With `has_paths`, each theme is a category's path, with slashes."""
        entries = self.entries
        if has_paths:
            paths = {each.theme: re.split(r"(?<!/)/(?!/)", each.theme) for each in entries}
            names = short_names({key: _own_parts(path) for key, path in paths.items()})
            entries = [each._replace(theme=names[each.theme]) for each in entries]
        return Listing([], [], name=name, skipped=self.skipped, is_fixed=True, entries=entries)


def _own_parts(path: Iterable[str]) -> list[str]:
    """Leaves out the levels that Moodle adds above a teacher's categories."""
    return [
        part.replace("//", "/").strip() for part in path if not re.fullmatch(r"\$\w+\$|top", part)
    ]


def short_names(paths: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Names each deck or category by its last part, with as many parents as tell it from others."""
    names, pending, depth = {}, dict(paths), 1
    while pending:
        endings = {key: " · ".join(path[-depth:]) for key, path in pending.items()}
        uses = Counter(map(fold, endings.values()))
        for key, ending in endings.items():
            if uses[fold(ending)] == 1 or depth >= len(pending[key]):
                names[key] = ending
                del pending[key]
        depth += 1
    return names


def cannot_be_asked(kind: str) -> RecreoError:
    return RecreoError(_("Recreo no puede hacer preguntas de este tipo: {kind}.").format(kind=kind))


def left_out(texts: Sequence[str]) -> tuple[str, ...]:
    """Returns the note about titles and instructions, if there are any."""
    note = _("Se omite, por ser un título o una indicación: {texts}.")
    return (note.format(texts=some_quoted(texts)),) if texts else ()


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise RecreoError(
            _("Una lista puede tener hasta {limit} palabras o preguntas.").format(limit=MAX_WORDS)
        )
