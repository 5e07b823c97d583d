"""The playable words of listings, with the reason for each row that is left out."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from recreo.ahorcado.vocabulary import Word, checked_word
from recreo.ahorcado.wordlists.listing import Listing
from recreo.core.bulk import in_bulk
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.sheet_reader import Row
from recreo.core.sheet_writer import unguarded
from recreo.core.text import MAX_NAME_LENGTH, fold, printable, tidy

_REPORT_EVERY = 2000


class AmbiguousColumns(RecreoError):
    pass


class Choices(NamedTuple):
    """The user's choices. A column is its title or its number from 1; hint column "0" is none."""

    theme: str | None = None
    word_column: str | None = None
    hint_column: str | None = None


class Skipped(NamedTuple):
    line: int
    reason: str


@dataclass
class NewTheme:
    name: str
    language: str
    words: dict[str, Word] = field(default_factory=dict)


@dataclass
class Extraction:
    themes: dict[str, NewTheme] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    duplicates: int = 0

    @property
    def count(self) -> int:
        return sum(len(theme.words) for theme in self.themes.values())


@in_bulk()
def extract(
    listings: Sequence[Listing],
    choices: Choices,
    report: Report = unreported,
) -> Extraction:
    result = Extraction()
    total, done = sum(len(each.rows) for each in listings), 0
    for listing in (chosen(each, choices) for each in listings):
        language = _language_of_words(listing)
        by_cell: dict[str, NewTheme] = {}
        heading = listing.name
        for row in listing.rows:
            # A merged cell is blank below its first row.
            heading = row.cell(listing.theme).strip() or heading
            done += 1
            if done % _REPORT_EVERY == 0:
                report(done / total)
            try:
                word = _word(row, listing)
            except RecreoError as error:
                where = f"{listing.name}: " if len(listings) > 1 else ""
                result.skipped.append(Skipped(row.line, f"{where}{error}"))
                continue
            cell = choices.theme or heading
            if cell not in by_cell:
                name = printable(tidy(unguarded(cell)))[:MAX_NAME_LENGTH]
                by_cell[cell] = result.themes.setdefault(fold(name), NewTheme(name, language))
            words = by_cell[cell].words
            if twin := words.get(word.key):
                result.duplicates += 1
                word = replace(twin, hint=twin.hint or word.hint)
            words[word.key] = word
    return result


def _language_of_words(listing: Listing) -> str:
    by_column = dict(enumerate(listing.languages))
    return by_column.get(listing.word or 0) or "es"


def _word(row: Row, listing: Listing) -> Word:
    text, hint = (unguarded(row.cell(column).strip()) for column in (listing.word, listing.hint))
    level, picture = row.cell(listing.level).strip(), row.cell(listing.picture).strip()
    word = checked_word(text.replace("_", " ").strip(",; "), hint)
    if word.text.endswith(".") and word.text.count(".") == 1:  # The full stop ends a typed list.
        word = replace(word, text=word.text[:-1])
    is_picture = len(picture) <= 12 and (
        picture.startswith("#") or not any(map(str.isalnum, picture))
    )
    if picture and is_picture:
        word = replace(word, picture=printable(picture))
    if level in ("2", "3"):
        word = replace(word, level=int(level))
    return word


def describe_column(listing: Listing, column: int) -> str:
    example = next((text for row in listing.rows[:20] if (text := tidy(row.cell(column)))), "")
    title = listing.columns[column]
    return f"{column + 1}: {title}" if title else f"{column + 1}: {example[:24]}…"


def chosen(listing: Listing, choices: Choices) -> Listing:
    """Returns the listing with the user's choice of columns in place of the reader's."""
    word, hint = listing.word, listing.hint
    if choices.hint_column:
        hint = None if choices.hint_column == "0" else _column(listing, choices.hint_column)
    if choices.word_column:
        word = _column(listing, choices.word_column)
    filled = [
        i for i in range(len(listing.columns)) if i != listing.theme and _has_words(listing, i)
    ]
    if word in (None, hint) and choices.hint_column and not choices.word_column:
        word = next((column for column in filled if column != hint), None)
    if word is None:
        message = _(
            "No está claro qué columna tiene las palabras. Elígela con --word-column: {columns}."
        )
        raise AmbiguousColumns(f"{listing.name}: " + message.format(columns=_all_columns(listing)))
    needs_hint = hint == word or (hint is None and listing.word is None)
    if needs_hint and not choices.hint_column:
        hint = next((i for i in (listing.word, *filled) if i not in (None, word)), None)
    return replace(listing, word=word, hint=hint)


def _has_words(listing: Listing, column: int) -> bool:
    return any(sum(map(str.isalpha, row.cell(column))) > 1 for row in listing.rows[:50])


def _column(listing: Listing, wanted: str) -> int:
    names = [*map(fold, listing.columns), *(str(n + 1) for n in range(len(listing.columns)))]
    if fold(wanted) not in names:
        message = _("No existe la columna «{name}». Las columnas son: {columns}.")
        raise RecreoError(message.format(name=wanted, columns=_all_columns(listing)))
    return names.index(fold(wanted)) % len(listing.columns)


def _all_columns(listing: Listing) -> str:
    return "; ".join(describe_column(listing, column) for column in range(len(listing.columns)))
