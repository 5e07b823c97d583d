"""What every reader gives: rows, and which column is which."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from recreo.core.errors import RecreoError
from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import some_quoted

MAX_WORDS = 500_000


class Skipped(NamedTuple):
    line: int
    reason: str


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
    has_theme_per_column: bool = False  # This is the reader's guess where `word` is None.

    def with_notes(self, *notes: str) -> Self:
        return replace(self, notes=(*notes, *self.notes))


def left_out(texts: Sequence[str]) -> tuple[str, ...]:
    """Returns the note about titles and instructions, if there are any."""
    note = _("Se omite, por ser un título o una indicación: {texts}.")
    return (note.format(texts=some_quoted(texts)),) if texts else ()


def check_word_count(count: int) -> None:
    if count > MAX_WORDS:
        raise RecreoError(
            _("Una lista puede tener hasta {limit} palabras.").format(limit=MAX_WORDS)
        )
