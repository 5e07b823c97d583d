"""Turns the rows of one sheet of an imported class list into pupils, and records the rows that it
skips.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from recreo.core.errors import RecreoError, on_line
from recreo.core.grids import Grid
from recreo.core.i18n import _
from recreo.core.text import MAX_NAME_LENGTH, fold, quoted, tidy
from recreo.importing.roll_columns import (
    Role,
    Roles,
    find_header,
    guess_roles,
    has_withdrawn,
    role_of,
    roles_in,
)
from recreo.pupils.pupil_details import Details, group_key

NUMBERING = re.compile(r"^(\d+)[.)\s-]+")
_NO_NAME = re.compile(
    r"[:\d_]|\b(firma|lista|docente|profesora?|tutora?|directora?)\b"
    r"|^(varones|hombres|mujeres|niñ[oa]s|alumn[oa]s)$",
    re.IGNORECASE,
)
# A learning platform's gradebook has these rows among its pupils.
_NO_PUPIL = re.compile(
    r"points possible|puntos posibles|test student|(estudiante|alumno) de prueba"
)
MOST_OTHER_LINES = 20
_TOTAL = re.compile(r"(total|media|promedio)\b", re.IGNORECASE)


class LeftOut(NamedTuple):
    unnumbered: list[str]
    withdrawn: list[str]
    others: list[str]


def without_number(pupils: list[Details]) -> list[Details]:
    """Returns the pupils who lack a number in an imported class list where most pupils are
    numbered.

    Returns [] if most are not numbered.
    """
    unnumbered = [pupil for pupil in pupils if pupil.number is None]
    return unnumbered if len(unnumbered) * 2 <= len(pupils) else []


def _around_numbered(pupils: list[Details]) -> list[Details]:
    """Returns the lines of a numbered class list that were read as pupils, but are really titles or
    signatures.
    """
    others = [pupil for pupil in without_number(pupils) if _NO_NAME.search(pupil.name)]
    return others[:MOST_OTHER_LINES]


def pupils_in(
    grid: Grid, chosen: Roles | None, has_sheets: bool, left_out: LeftOut
) -> list[Details]:
    header = find_header(grid.rows)
    if chosen and not header and any(map(role_of, grid.rows[0].cells)):
        header = grid.rows[0]
    roles = chosen or (header and roles_in(header))
    lines = []
    for row in grid.rows:
        if header and (row.line <= header.line or row.cells == header.cells):
            continue
        cells = row.cells
        if header and len(header.cells) == 1 and grid.delimiter == ",":
            cells = [",".join(cells)]  # The comma of "Núñez, Ana" was no separator.
        parts = defaultdict[Role | None, str](str)
        for cell, role in zip(cells, roles or guess_roles(cells), strict=False):
            if role and any(map(str.isalnum, cell)):  # A dash stands for nothing.
                parts[role] = tidy(f"{parts[role]} {cell}")
        lines.append((row.line, parts))
    groups = _group_names({(parts[Role.YEAR], parts[Role.DIVISION]) for _line, parts in lines})
    found = []
    for line, parts in lines:
        with _on_line_of(grid.name if has_sheets else "", line):
            if not (pupil := _details(parts, groups[parts[Role.YEAR], parts[Role.DIVISION]])):
                continue
            if _NO_PUPIL.fullmatch(fold(pupil.name)):
                left_out.others.append(pupil.name)
            elif has_withdrawn(parts[Role.STATUS]):
                left_out.withdrawn.append(pupil.name)
            else:
                found.append(_checked(pupil))
    others = _around_numbered(found)
    left_out.unnumbered.extend(pupil.name for pupil in others)
    return [pupil for pupil in found if pupil not in others]


@contextmanager
def _on_line_of(sheet: str, line: int) -> Iterator[None]:
    try:
        with on_line(line):
            yield
    except RecreoError as error:
        raise RecreoError(f"{quoted(sheet)}: {error}" if sheet else str(error)) from error


def _checked(pupil: Details) -> Details:
    """Returns a pupil's validated details, or raises a `RecreoError` that names the bad field."""
    texts = {
        _("El nombre {text} pasa de {limit} caracteres."): pupil.given_names,
        _("El apellido {text} pasa de {limit} caracteres."): pupil.surnames,
        _("El grupo {text} pasa de {limit} caracteres."): pupil.group,
        _("El código {text} pasa de {limit} caracteres."): pupil.code or "",
    }
    for message, text in texts.items():
        if len(text) > MAX_NAME_LENGTH:
            raise RecreoError(message.format(text=quoted(text), limit=MAX_NAME_LENGTH))
    return pupil.checked()


def _details(parts: defaultdict[Role | None, str], group: str) -> Details | None:
    names, surnames, number = parts[Role.NAME], parts[Role.SURNAME], parts[Role.NUMBER]
    if numbering := NUMBERING.match(names):
        names, number = names[numbering.end() :], number or numbering[1]
    if names.count(",") == 1 and fold(surnames) in ("", fold(names.partition(",")[0])):
        surnames, names = map(tidy, names.split(","))
    if not names:
        names, surnames = surnames, ""
    if not any(map(str.isalnum, names)) or any(map(_TOTAL.match, (names, surnames, number))):
        return None
    return Details(names, surnames, group, _list_number(number), parts[Role.CODE] or None, True)


def _group_names(pairs: set[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """Names the groups of an imported class list that gives a school year ("5") and a division
    ("A") in separate columns. Returns the name for each such pair.

    The two are normally joined, as in "5 A". A division that already includes its year, such as
    "2C", is used alone, unless two different years have a division of that name.
    """
    courses = Counter(
        group_key(division) for _year, division in {(fold(year), name) for year, name in pairs}
    )
    names = {}
    for year, division in pairs:
        year_key, key = group_key(year), group_key(division)
        grade = next(filter(str.isdecimal, year_key), None)
        has_its_grade = bool(grade and key and (key[0], len(key) > 1) == (grade, True))
        has_its_grade |= bool(grade and key and len(key[0]) > 2 and key[0].startswith(grade))
        is_alone = has_its_grade and courses[key] == 1
        names[year, division] = division if is_alone else _group(year, division)
    return names


def _group(year: str, division: str) -> str:
    """Joins a year and a division into a group's name: "5" and "A" give "5 A".

    The year is dropped if the division repeats it ("5" and "5A"), or if it is a calendar year.
    """
    is_calendar_year = re.match(r"(19|20)\d\d\b", year)
    year_key, division_key = group_key(year), group_key(division)
    is_repeated = len(division_key) > len(year_key) and division_key[: len(year_key)] == year_key
    if is_calendar_year:
        year = year.partition(" ")[2]
    return division if is_repeated else tidy(f"{year} {division}")


def _list_number(text: str) -> int | None:
    if not text:
        return None
    if not (found := re.fullmatch(r"([0-9]{1,9})([.,]0*|[)°º])?", text)):
        raise RecreoError(_("«{text}» no es un número de lista.").format(text=text))
    return int(found[1])
