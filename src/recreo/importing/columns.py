"""Guesses which columns of a CSV file or a sheet hold the words, the hints and the themes."""

import re
from dataclasses import replace
from statistics import mean
from typing import Any

from recreo.core.grids import Grid, Row, find_header
from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.importing.listing import Listing, left_out

_TITLES = {
    "word": "palabra termino vocablo vocabulario concepto respuesta resultado frase "
    "word term answer vocabulary front anverso",
    "hint": "pista definicion significado significa descripcion ayuda explicacion traduccion "
    "pregunta operacion question hint clue definition meaning description translation back reverso",
    "theme": "tema tematica categoria unidad theme topic category unit deck mazo",
    "picture": "imagen emoji dibujo foto picture image photo",
    "recording": "sonido audio grabacion sound recording",
    "example": "ejemplo oracion example sentence",
    "level": "nivel level",
    "counter": "n no nro num numero id letra inicial number letter",
    "es": "español espanol castellano spanish",
    "en": "ingles english",
    "fr": "frances french francais",
    "de": "aleman german deutsch",
    "pt": "portugues portuguese",
    "it": "italiano italian",
}
_ROLES = {title: role for role, titles in _TITLES.items() for title in titles.split()}
_LANGUAGES = [role for role in _TITLES if len(role) == 2]
_DEFAULT_SHEET = re.compile(r"(hoja|sheet|feuille|planilha|create a quiz) ?\d*", re.IGNORECASE)
_COUNTER = re.compile(r"\d+[.)]?|\w[.)]?|ch|ll", re.IGNORECASE)
_FILLERS = ("en", "in", "de", "la", "o", "que", "escribe", "tu", "una", "del")
_ANNOUNCED_THEME = re.compile(r"(?:tema|unidad|categor[ií]a)\s*\d*\s*[:.-]\s*(.+)", re.IGNORECASE)
_FIELDS = {
    **dict.fromkeys(("traduc", "transl"), "translation"),
    **dict.fromkeys(("pregun", "questi", "operac"), "question"),
    "explic": "explanation",
}
_SAMPLE_ROWS = 200


def role_of(title: str) -> str | None:
    """Returns what a column with this title holds, such as "word" or "hint", or None if it is
    unknown.

    Both "Palabras" and "Palabra (español)" give "word". The name of a language gives its code.
    """
    if len(title) > 40:
        return None
    words = [word for word in re.findall(r"[a-zñ]+", fold(title)) if word not in _FILLERS]
    roles = [
        _ROLES.get(word)
        or _ROLES.get(word.removesuffix("s"))
        or _ROLES.get(word.removesuffix("es"))
        for word in words
    ]
    return roles[0] if roles and all(roles) else None


def _names_a_column(title: str) -> bool:
    return role_of(title) not in (None, "counter")


def _with_plain_titles(row: Row) -> Row:
    """Cuts wordy column titles to their first word, as "Palabra a adivinar" to "Palabra".

    A row that does not name both a word column and a hint column is returned unchanged.
    """
    firsts = ["".join(cell.split()[:1]) for cell in row.cells]
    names_both = {"word", "hint"} <= set(map(role_of, firsts))
    are_short = all(len(cell.split()) <= 5 and not cell.endswith(".") for cell in row.cells)
    if not (names_both and are_short) or all(map(role_of, row.cells)):
        return row
    pairs = zip(firsts, row.cells, strict=True)
    return Row(row.line, [first if role_of(first) else cell for first, cell in pairs])


def theme_name_of(grid: Grid) -> str:
    return "" if _DEFAULT_SHEET.fullmatch(grid.name) else grid.name


def listing_of(grid: Grid) -> Listing:
    rows = _upright(grid.rows)
    rows = [*map(_with_plain_titles, rows[:10]), *rows[10:]]
    place = find_header(rows, _names_a_column)
    if place is not None and _is_header(rows[place]) and not _repeats_below(rows, place):
        titles = rows[place].cells
        above = [row for row in rows[:place] if _announced_theme(row)]
        listing = _by_titles(titles, above + rows[place + 1 :], grid.delimiter, theme_name_of(grid))
    else:
        place = _title_count(rows)
        above = []
        listing = _by_content(rows[place:], grid.delimiter, theme_name_of(grid))
    omitted = [" ".join(row.cells) for row in rows[:place] if row not in above]
    return _unless_matching_exercise(listing).with_notes(*left_out(omitted))


def _repeats_below(rows: list[Row], place: int) -> bool:
    """Returns whether the supposed header at index `place` is really a row of data.

    It is if one of its titles is repeated in the next two rows, as "spanish" is in a column of
    languages.
    """
    below = rows[place + 1 : place + 3]
    return len(below) > 1 and any(
        role_of(title) and all(row.cell(column) == title for row in below)
        for column, title in enumerate(rows[place].cells)
    )


def _upright(rows: list[Row]) -> list[Row]:
    """Transposes a table whose titles run down the first column.

    Other tables are returned unchanged.
    """
    roles = [role_of(row.cell(0)) for row in rows[:4]]
    if len(rows) > 3 or not {"word", "hint"} <= set(roles) or role_of(rows[0].cell(1)):
        return rows
    width = max(len(row.cells) for row in rows)
    return [Row(rows[0].line, [row.cell(column) for row in rows]) for column in range(width)]


def _unless_matching_exercise(listing: Listing) -> Listing:
    """Drops the hints of an imported table if it is a worksheet's matching exercise, with numbered
    words and lettered hints.

    Such hints are shuffled on purpose, so they do not belong to the words beside them.
    """
    sample = listing.rows[:_SAMPLE_ROWS]
    if len(sample) < 2 or not all(
        re.match(r"\d+[.)]", row.cell(0)) and re.match(r"[a-zA-Z][.)] ", row.cells[-1])
        for row in sample
    ):
        return listing
    note = _("Parece un ejercicio de unir, con las definiciones en desorden: se omiten.")
    return replace(listing, word=0, hint=None, theme=None).with_notes(note)


def _announced_theme(row: Row) -> str:
    found = _ANNOUNCED_THEME.fullmatch(row.cells[0].strip()) if len(row.cells) == 1 else None
    return found[1] if found else ""


def _is_header(row: Row) -> bool:
    """Returns whether a row of an imported word list holds the columns' titles.

    A row that defines a word like "palabra", which is also a usual title, does not.
    """
    filled = [cell for cell in row.cells if cell.strip()]
    has_both = {"word", "hint"} <= set(map(role_of, filled))
    return has_both or all(role_of(cell) or len(cell.split()) <= 3 for cell in filled)


def _by_titles(titles: list[str], rows: list[Row], delimiter: str, name: str) -> Listing:
    rows = [row for row in rows if row.cells != titles]  # Each printed page repeats them.
    if titles.count(titles[0]) > 1 and role_of(titles[0]):  # Two tables are side by side.
        width = titles.index(titles[0], 1)
        parts = (
            Row(row.line, row.cells[i : i + width])
            for row in rows
            for i in range(0, len(titles), width)
        )
        titles, rows = titles[:width], [row for row in parts if any(row.cells)]
        note = _("Hay varias tablas, una al lado de otra, y se leen todas.")
        return _by_titles(titles, rows, delimiter, name).with_notes(note)
    roles = list(map(role_of, titles))

    def first(*wanted: str | None, other_than: int | None = None) -> int | None:
        found = (
            i for role in wanted for i, held in enumerate(roles) if held == role and i != other_than
        )
        return next((i for i in found if titles[i].strip(" #")), None)

    word = first("word", "es")
    unknown = [
        i for i, role in enumerate(roles) if role in (None, *_LANGUAGES) and titles[i].strip(" #")
    ]
    if word is None and len(unknown) == 1:
        (word,) = unknown
    hint = first("hint", *_LANGUAGES, None, other_than=word)
    asked = (i for i, title in enumerate(titles) if _FIELDS.get(fold(title)[:6]) == "question")
    hint = next((i for i in asked if roles[i] == "hint" and i != word), hint)
    if delimiter and hint is not None:
        rows = [_rejoined(row, hint, len(titles), delimiter) for row in rows]
    theme = first("theme")
    if theme is None and word is not None:
        theme, rows = len(titles), _under_headings(rows, word, len(titles))
    languages = tuple(role if role in _LANGUAGES else "" for role in roles)
    columns = [title.strip() for title in titles]
    listing = Listing(
        rows, columns, word, hint, theme, first("picture"), first("level"), name, languages
    )
    listing = replace(listing, **_further_columns(titles, word, hint))
    if theme == len(titles) and any(row.cell(theme) for row in rows):
        return listing.with_notes(_("Las filas que solo tienen un título se toman como temas."))
    return listing


def _further_columns(titles: list[str], word: int | None, hint: int | None) -> dict[str, Any]:
    """Finds, by their titles, the optional columns of a word list being imported.

    Returns two arguments for `Listing`. `others` locates the translation, explanation, example and
    recording columns. `has_questions` is true if the hint column has a title like "Pregunta".
    """
    starts = {column: fold(title)[:6] for column, title in enumerate(titles) if role_of(title)}
    fields = {
        column: _FIELDS.get(start) or role_of(titles[column]) for column, start in starts.items()
    }
    others = {
        field: column
        for column, field in fields.items()
        if field in ("translation", "explanation", "example", "recording")
        and column not in (word, hint)
    }
    return {"others": others, "has_questions": hint is not None and fields.get(hint) == "question"}


def _under_headings(rows: list[Row], word: int, width: int) -> list[Row]:
    """Removes the heading rows of a table, and adds to each other row a cell with its heading.

    A heading is a row like "Tema: Frutas", or a lone cell in capitals above an ordinary entry.
    """
    kept, heading = [], ""
    for row, following in zip(rows, [*rows[1:], Row(0, [])], strict=False):
        if announced := _announced_theme(row):
            heading = announced
        elif (
            len(row.cells) == 1 < len(following.cells)
            and row.cells[0].isupper()
            and not following.cell(word).isupper()
        ):
            heading = row.cells[0].capitalize()
        elif heading or len(row.cells) > width:
            kept.append(Row(row.line, [*(row.cell(i) for i in range(width)), heading]))
        else:
            kept.append(row)
    return kept


def _rejoined(row: Row, hint: int, width: int, delimiter: str) -> Row:
    """Repairs a CSV row that has too many cells, by joining the extra cells back into the hint.

    They come from an unquoted hint that contains the delimiter.
    """
    end = hint + len(row.cells) - width + 1
    if end <= hint + 1:
        return row
    return Row(
        row.line, [*row.cells[:hint], f"{delimiter} ".join(row.cells[hint:end]), *row.cells[end:]]
    )


def _title_count(rows: list[Row]) -> int:
    """Returns how many rows at the top of a table with no header are titles instead of entries.

    A title is a row of one cell that has two of three signs: more than two words, a blank line
    after it, and rows of several cells below it.
    """
    count = 0
    while count < 10 and len(rows) > count + 2 and len(rows[count].cells) == 1:
        title, first, second = rows[count : count + 3]
        are_pairs = all(len(row.cells) > 1 for row in rows[count + 2 : _SAMPLE_ROWS])
        is_wordy = len(title.cells[0].split()) > 2
        is_set_apart = first.line > title.line + 1 and second.line == first.line + 1
        if are_pairs + is_wordy + is_set_apart < 2:
            break
        count += 1
    return count


def _has_theme_per_column(sample: list[Row], columns: list[int]) -> bool:
    """Returns whether each column seems to be a separate word list, with its theme's name on top.

    The first row must be capitalised and most other cells not. Two columns of equal length do not
    count, since they may be translations of each other.
    """
    first, *rest = sample
    below = [[word for row in rest if (word := row.cell(column).strip())] for column in columns]
    words = [word for cells in below for word in cells]
    has_names = all(first.cell(column).strip()[:1].isupper() for column in columns)
    are_lower = sum(word[0].islower() for word in words) * 2 > len(words)
    return has_names and are_lower and (len(columns) > 2 or len(set(map(len, below))) > 1)


def _by_content(rows: list[Row], delimiter: str, name: str) -> Listing:
    sample = rows[:_SAMPLE_ROWS]
    width = max((len(row.cells) for row in sample), default=1)
    texts = {i: [text for row in sample if (text := row.cell(i).strip())] for i in range(width)}
    useful = [i for i in texts if not all(map(_COUNTER.fullmatch, texts[i]))] or [0]
    if len(useful) == 1 and any(texts[i] and i > useful[0] for i in texts):
        return Listing(rows, [""] * width, None, name=name)  # The figures may be its answers.
    repetitive = (i for i in useful if len(texts[i]) == len(sample) >= 2 * len(set(texts[i])))
    theme = next(repetitive, None) if len(useful) > 2 else None
    word, *others = (i for i in useful if i != theme)
    if not others:
        return Listing(rows, [""] * width, word, name=name)
    hint = others[0]
    first, second = (mean(len(text.split()) for text in texts[i]) for i in (word, hint))
    if first >= second + 1:
        word, hint = hint, word
    elif second < first + 1:  # Both are lists of words, such as two languages.
        are_themes = theme is None and _has_theme_per_column(sample, useful)
        return Listing(
            rows, [""] * width, None, theme=theme, name=name, has_theme_per_column=are_themes
        )
    is_ragged = len({len(row.cells) for row in sample} - {word + 1}) > 1
    if delimiter and hint > max(word, theme or 0) and is_ragged:
        rows = [_rejoined(row, hint, hint + 1, delimiter) for row in rows]
        width = hint + 1
    return Listing(rows, [""] * width, word, hint, theme, name=name)
