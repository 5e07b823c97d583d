"""Defines `Listing`: the rows or questions read from one sheet, deck or file being imported.

The reader of every file format returns it, so the rest of an import is the same for all formats.
"""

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
    """A complete question read from a format such as GIFT, with its line number and its theme's
    name.
    """

    line: int
    question: Question
    theme: str = ""


@dataclass(frozen=True)
class Listing:
    """The content of one sheet, deck or file being imported.

    It has either `rows` of text, with the indexes of the columns that hold the word, the hint and
    so on, or complete questions in `entries`. `word` is None if its column could not be guessed.
    """

    rows: list[Row]
    columns: list[str]  # The columns' titles, with "" for a column that has none.
    word: int | None = 0
    hint: int | None = None
    theme: int | None = None
    picture: int | None = None
    level: int | None = None
    name: str = ""  # The theme for rows that do not name their own.
    languages: tuple[str, ...] = ()  # Each column's language code, if the file gives it.
    notes: tuple[str, ...] = ()  # Messages for the user on what was guessed or skipped.
    skipped: Sequence[Skipped] = ()
    is_fixed: bool = False  # The reader made these columns, so there are none to choose from.
    is_typed: bool = False  # It came from lines of text, so notes do not mention columns.
    has_theme_per_column: bool = False  # Each column is a theme, named in the first row.
    # More columns, by the name of the `Question` field that they hold.
    others: Mapping[str, int] = field(default_factory=dict)
    has_questions: bool = False  # The hints are questions, so two rows may have the same answer.
    entries: Sequence[Entry] = ()
    attached: Mapping[int, Attached] = field(default_factory=dict)  # By line number.
    media: Media = field(default_factory=dict)

    def with_notes(self, *notes: str) -> Self:
        return replace(self, notes=(*notes, *self.notes))


class Bank:
    """Collects the questions of a question bank, such as a Moodle file, while it is being read.

    An invalid question is skipped, and its line and the reason are kept to tell the user.
    """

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
        """Returns the questions read so far from a question bank as a `Listing`, the structure that
        every file format's reader hands to the rest of the import.

        With `has_paths`, the themes' names are Moodle category paths, such as
        "top/Ciencias/Plantas", and are shortened to their last parts.
        """
        entries = self.entries
        if has_paths:
            paths = {entry.theme: re.split(r"(?<!/)/(?!/)", entry.theme) for entry in entries}
            names = short_names({key: _own_parts(path) for key, path in paths.items()})
            entries = [entry._replace(theme=names[entry.theme]) for entry in entries]
        return Listing([], [], name=name, skipped=self.skipped, is_fixed=True, entries=entries)


def _own_parts(path: Iterable[str]) -> list[str]:
    """Returns the parts of a Moodle category path, without Moodle's own "$course$" and "top"."""
    return [
        part.replace("//", "/").strip() for part in path if not re.fullmatch(r"\$\w+\$|top", part)
    ]


def short_names(paths: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Returns a short, distinct name for each path of a deck or a category, under the same keys.

    The name is the path's last part, preceded by as many parents as are needed to make it unique.
    """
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
    """Returns a message that tells the user that these lines of a word list were not imported,
    because they look like titles or instructions.

    The tuple holds that one message, or is empty if there are no lines.
    """
    note = _("Se omite, por ser un título o una indicación: {texts}.")
    return (note.format(texts=some_quoted(texts)),) if texts else ()


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise RecreoError(
            _("Una lista puede tener hasta {limit} palabras o preguntas.").format(limit=MAX_WORDS)
        )
