"""The rules that work out what the columns of a CSV file or a sheet hold."""

import re
from statistics import mean

from recreo.ahorcado.wordlists.listing import Listing
from recreo.core.sheet_reader import Grid, Row, find_header
from recreo.core.text import fold

_TITLES = {
    "word": "palabra termino vocablo vocabulario concepto respuesta frase "
    "word term answer vocabulary front anverso",
    "hint": "pista definicion significado descripcion ayuda explicacion traduccion pregunta "
    "hint clue definition meaning description translation back reverso",
    "theme": "tema tematica categoria unidad theme topic category unit deck mazo",
    "picture": "imagen emoji dibujo picture",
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
_DEFAULT_SHEET = re.compile(r"(hoja|sheet|feuille|planilha) ?\d*", re.IGNORECASE)
_COUNTER = re.compile(r"\d+[.)]?|\w[.)]?|ch|ll", re.IGNORECASE)
_SAMPLE_ROWS = 200


def role_of(title: str) -> str | None:
    """Returns what a column with that title holds: words, for "Palabras" or "Palabra (español)"."""
    if len(title) > 40:
        return None
    words = [
        word
        for word in re.findall(r"[a-zñ]+", fold(title))
        if word not in ("en", "in", "de", "la", "o")
    ]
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
    """Shortens a header such as "Palabra a adivinar; Pista para el niño" to its first words."""
    firsts = ["".join(cell.split()[:1]) for cell in row.cells]
    is_wordy_header = {"word", "hint"} <= set(map(role_of, firsts)) and not all(
        map(role_of, row.cells)
    )
    if is_wordy_header and all(
        len(cell.split()) <= 5 and not cell.endswith(".") for cell in row.cells
    ):
        return Row(
            row.line,
            [
                first if role_of(first) else cell
                for first, cell in zip(firsts, row.cells, strict=True)
            ],
        )
    return row


def listing_of(grid: Grid) -> Listing:
    name = "" if _DEFAULT_SHEET.fullmatch(grid.name) else grid.name
    grid = grid._replace(rows=[*map(_with_plain_titles, grid.rows[:10]), *grid.rows[10:]])
    place = find_header(grid.rows, _names_a_column)
    if place is not None and _is_header(grid.rows[place]):
        return _by_titles(grid.rows[place].cells, grid.rows[place + 1 :], grid.delimiter, name)
    return _by_content(_without_title(grid.rows), grid.delimiter, name)


def _is_header(row: Row) -> bool:
    """Tells a header from a word with its hint, such as "palabra; Unidad de la lengua."."""
    filled = [cell for cell in row.cells if cell.strip()]
    return all(role_of(cell) or len(cell.split()) <= 3 for cell in filled)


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
    roles = list(map(role_of, titles))

    def first(*wanted: str | None, other_than: int | None = None) -> int | None:
        found = (
            i for role in wanted for i, each in enumerate(roles) if each == role and i != other_than
        )
        return next((i for i in found if titles[i].strip(" #")), None)

    word = first("word", "es")
    unknown = [
        i for i, role in enumerate(roles) if role in (None, *_LANGUAGES) and titles[i].strip(" #")
    ]
    if word is None and len(unknown) == 1:
        (word,) = unknown
    hint = first("hint", *_LANGUAGES, None, other_than=word)
    if delimiter and hint is not None:
        rows = [_rejoined(row, hint, len(titles), delimiter) for row in rows]
    theme = first("theme")
    if theme is None and word is not None:
        theme, rows = len(titles), _under_headings(rows, word, len(titles))
    languages = tuple(role if role in _LANGUAGES and role else "" for role in roles)
    columns = [title.strip() for title in titles]
    return Listing(
        rows, columns, word, hint, theme, first("picture"), first("level"), name, languages
    )


def _under_headings(rows: list[Row], word: int, width: int) -> list[Row]:
    """Adds a column of themes. A lone cell in capitals, above a row that is not, names one."""
    kept, heading = [], ""
    for row, following in zip(rows, [*rows[1:], Row(0, [])], strict=False):
        if (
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
    """Joins surplus cells to the hint, since they come from separators inside an unquoted one."""
    end = hint + len(row.cells) - width + 1
    if end <= hint + 1:
        return row
    return Row(
        row.line, [*row.cells[:hint], f"{delimiter} ".join(row.cells[hint:end]), *row.cells[end:]]
    )


def _without_title(rows: list[Row]) -> list[Row]:
    """Drops a lone first cell with two of a title's three signs: wordy, set apart, above pairs."""
    while len(rows) > 2 and len(rows[0].cells) == 1:
        are_pairs = all(len(row.cells) > 1 for row in rows[2:_SAMPLE_ROWS])
        is_wordy = len(rows[0].cells[0].split()) > 2
        is_set_apart = rows[1].line > rows[0].line + 1 and rows[2].line == rows[1].line + 1
        if [are_pairs, is_wordy, is_set_apart].count(True) < 2:
            break
        rows = rows[1:]
    return rows


def _by_content(rows: list[Row], delimiter: str, name: str) -> Listing:
    sample = rows[:_SAMPLE_ROWS]
    width = max((len(row.cells) for row in sample), default=1)
    texts = {i: [text for row in sample if (text := row.cell(i).strip())] for i in range(width)}
    useful = [i for i in texts if not all(map(_COUNTER.fullmatch, texts[i]))] or [0]
    theme = next(
        (
            i
            for i in useful
            if len(useful) > 2 and len(texts[i]) == len(sample) >= 2 * len(set(texts[i]))
        ),
        None,
    )
    word, *others = (i for i in useful if i != theme)
    if not others:
        return Listing(rows, [""] * width, word, name=name)
    hint = others[0]
    first, second = (mean(len(text.split()) for text in texts[i]) for i in (word, hint))
    if first >= second + 1:
        word, hint = hint, word
    elif second < first + 1:  # Both are lists of words, such as two languages.
        return Listing(rows, [""] * width, None, theme=theme, name=name)
    if (
        delimiter
        and hint > max(word, theme or 0)
        and len({len(row.cells) for row in sample} - {word + 1}) > 1
    ):
        rows = [_rejoined(row, hint, hint + 1, delimiter) for row in rows]
        width = hint + 1
    return Listing(rows, [""] * width, word, hint, theme, name=name)
