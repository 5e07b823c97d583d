"""Applies the user's choice of word and hint columns to an import, and notes which were used."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import fold, quoted, shortened, some_of, some_quoted, tidy
from recreo.importing.listing import Listing

EVERY_COLUMN = "all"
EVERY_CELL = "cells"
NO_COLUMN = "0"
_SAMPLE_ROWS = 50
_ABOUT_THE_FILE = re.compile(
    r"(read ?me|lee ?me|instruc[ct]ione?s|indicaciones|acerca de|como (se )?usar?|how to)\b.*"
    r"|ayuda|help|portada|notas|notes|info|informacion|about|creditos"
)


class AmbiguousColumns(RecreoError):
    pass


class Choices(NamedTuple):
    """The user's options for importing a word list: the theme's name, and which columns hold the
    words, the hints and the examples.

    A column is given by its title or by its number, from 1.
    """

    theme: str | None = None
    word_column: str | None = None  # It may also be EVERY_COLUMN or EVERY_CELL.
    hint_column: str | None = None  # NO_COLUMN leaves the words with no hints.
    example_column: str | None = None
    only_words: bool = False  # It skips the questions that Ahorcado cannot use.


def chosen_listings(listings: Sequence[Listing], choices: Choices) -> list[Listing]:
    """Applies the user's choice of word and hint columns to each sheet of a file being imported.

    Sheets that the choices do not fit, and sheets of instructions, are skipped with a note. Raises
    `RecreoError` if the choices fit no sheet.
    """
    fitting, refusals, omitted = [], [], []
    for listing in listings:
        try:
            fitting.append(_chosen(listing, choices))
        except RecreoError as refusal:
            refusals.append(refusal)
            omitted.append(listing.name)
    if any(
        (listing.entries or listing.hint is not None) and not _is_explanation(listing)
        for listing in fitting
    ):
        omitted += [listing.name for listing in fitting if _is_explanation(listing)]
        fitting = [listing for listing in fitting if not _is_explanation(listing)]
    if refusals and not any(listing.rows or listing.entries for listing in fitting):
        raise refusals[0]
    if not omitted:
        return fitting
    note = _("Hojas o tablas que se omiten, porque no está claro dónde tienen palabras: {names}.")
    return [listing.with_notes(note.format(names=some_quoted(omitted))) for listing in fitting]


def _is_explanation(listing: Listing) -> bool:
    """Returns whether a sheet seems to hold instructions instead of words.

    Such a sheet has no hints, and has mostly sentences, a lone title, or a name like
    "Instrucciones".
    """
    sample = listing.rows[:_SAMPLE_ROWS]
    has_more = listing.entries or listing.attached or listing.skipped
    if has_more or any(row.cell(listing.hint).strip() for row in sample):
        return False
    sentences = sum(len(row.cell(listing.word).split()) > 3 for row in sample)
    is_lone_title = len(sample) == 1 and " " in sample[0].cell(listing.word).strip()
    return (
        is_lone_title
        or sentences >= len(sample) / 2
        or bool(_ABOUT_THE_FILE.fullmatch(fold(listing.name)))
    )


def _chosen(listing: Listing, choices: Choices) -> Listing:
    """Returns a sheet being imported, set to take its words and hints from the columns that the
    user chose instead of the guessed ones.

    It adds notes that tell the user which columns are used.
    """
    if listing.is_fixed or not listing.rows:
        return listing
    is_automatic = not (choices.word_column or choices.hint_column or choices.example_column)
    if choices.example_column:
        example = _column(listing, choices.example_column)
        listing = replace(listing, others={**listing.others, "example": example})
    if choices.word_column == EVERY_COLUMN or (listing.has_theme_per_column and is_automatic):
        return _theme_per_column(listing)
    if choices.word_column == EVERY_CELL:
        rows = [Row(row.line, [cell]) for row in listing.rows for cell in row.cells if cell.strip()]
        return Listing(rows, [""], name=listing.name, notes=(_("Cada casilla es una palabra."),))
    word, hint = listing.word, listing.hint
    if choices.hint_column:
        hint = None if choices.hint_column == NO_COLUMN else _column(listing, choices.hint_column)
    if choices.word_column:
        word = _column(listing, choices.word_column)
    taken = (listing.theme, listing.picture, *listing.others.values())
    filled = [i for i in _filled_columns(listing) if i not in taken]
    if word in (None, hint) and choices.hint_column and not choices.word_column:
        word = next((column for column in filled if column != hint), None)
    if word is None:
        message = _(
            "No está claro qué columna tiene las palabras. Elígela con --word-column: {columns}. "
            "Con «--word-column all», cada columna es un tema; "
            "con «cells», cada casilla es una palabra."
        )
        raise AmbiguousColumns(
            f"{tidy(listing.name)}: " + message.format(columns=_all_columns(listing))
        )
    needs_hint = hint == word or (hint is None and listing.word is None)
    if needs_hint and not choices.hint_column:
        others = [column for column in filled if column != word]
        hint = max(others, key=lambda column: len(_example(listing, column).split()), default=None)
        hint = listing.word if listing.word in others else hint
    listing = replace(listing, word=word, hint=hint)
    if listing.is_typed and is_automatic:
        return listing
    return listing.with_notes(*_notes_on_columns(listing, word))


def describe_column(listing: Listing, column: int) -> str:
    title = shortened(tidy(listing.columns[column][:200]), 40)
    return f"{column + 1}: {title}" if title else f"{column + 1}: {_example(listing, column)[:24]}…"


def _example(listing: Listing, column: int) -> str:
    cells = (tidy(row.cell(column)[:200]) for row in listing.rows[:_SAMPLE_ROWS])
    return next(filter(None, cells), "")


def _notes_on_columns(listing: Listing, word: int) -> list[str]:
    def named(column: int) -> str:
        title = listing.columns[column] if column < len(listing.columns) else ""
        return f"{column + 1} ({quoted(title or _example(listing, column))})"

    filled = _filled_columns(listing)
    parts = [_("Las palabras salen de la columna {column}.").format(column=named(word))]
    if listing.hint is not None and _example(listing, listing.hint):
        parts.append(_("Las pistas, de la {column}.").format(column=named(listing.hint)))
    if listing.theme in filled:
        parts.append(_("Los temas, de la {column}.").format(column=named(listing.theme)))
    notes = [" ".join(parts)]
    used = (
        word,
        listing.hint,
        listing.theme,
        listing.picture,
        listing.level,
        *listing.others.values(),
    )
    if unused := [named(column) for column in filled if column not in used]:
        notes.append(_("Columnas que no se usan: {names}.").format(names=some_of(unused)))
    return notes


def _theme_per_column(listing: Listing) -> Listing:
    has_titles = any(listing.columns)
    names = Row(0, listing.columns) if has_titles else listing.rows[0]
    rows = [
        Row(row.line, [cell, "", names.cell(column) or listing.name])
        for row in listing.rows[0 if has_titles else 1 :]
        for column, cell in enumerate(row.cells)
        if cell.strip()
    ]
    note = _("Cada columna es un tema, y la primera fila dice su nombre.")
    return Listing(rows, ["", "", ""], 0, 1, 2, name=listing.name, notes=(note, *listing.notes))


def _filled_columns(listing: Listing) -> list[int]:
    sample = listing.rows[:_SAMPLE_ROWS]
    return [
        column
        for column in range(len(listing.columns))
        if any(_is_more_than_a_mark(row.cell(column)[:200]) for row in sample)
    ]


def _is_more_than_a_mark(cell: str) -> bool:
    """Returns whether a cell holds a word or an operation like 7 × 8, and so is worth importing.

    A lone letter or number, such as a tick or a row's number, is not.
    """
    return sum(map(str.isalpha, cell)) > 1 or re.search(r"\d ?[-+×x*÷:−] ?\d", cell) is not None


def _column(listing: Listing, wanted: str) -> int:
    names = [*map(fold, listing.columns), *(str(n + 1) for n in range(len(listing.columns)))]
    if fold(wanted) not in names:
        message = _("No existe la columna «{name}». Las columnas son: {columns}.")
        raise RecreoError(message.format(name=wanted, columns=_all_columns(listing)))
    return names.index(fold(wanted)) % len(listing.columns)


def _all_columns(listing: Listing) -> str:
    return "; ".join(describe_column(listing, column) for column in range(len(listing.columns)))
