"""What each column of a roll holds, from its title or else from its content."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from recreo.core.grids import Row
from recreo.core.text import fold

_LAST_HEADER_ROW = 10


class Role(Enum):
    NAME = auto()
    SURNAME = auto()
    YEAR = auto()
    DIVISION = auto()
    NUMBER = auto()
    CODE = auto()


_OF_PUPIL = r"( del? (la )?(estudiante|alumn[oa]))?"
# An identity document is not taken for a code, since codes are shown to the whole class.
_TITLES = {
    Role.NAME: (
        r"(primer |segundo |first |given |full )?"
        r"(nombres?|names?|estudiantes?|alumn[oa]s?|pupils?|students?)"
        rf"( complet[oa]| y apellidos?)?{_OF_PUPIL}|apellidos?( y|,) nombres?{_OF_PUPIL}"
    ),
    Role.SURNAME: (
        rf"(primer |segundo |[12](er|o|do) )?apellidos?( ?[12])?{_OF_PUPIL}|surnames?|last name"
        r"|(apellido |ap ?|a ?)?[pm]aterno"
    ),
    Role.YEAR: r"año|ano|anio|curso|grado|year|grade",
    Role.DIVISION: (
        r"division|div|grupos?|unidad|clase|salon|seccion|paralelo|letra|group|class|section"
    ),
    Role.NUMBER: r"(n ?[°ºo]?|nro|num|numero|#|number)( de (lista|orden))?|orden|n ?l",
    Role.CODE: rf"(codigo|cod|matricula|legajo|carnet?|code|id|student id){_OF_PUPIL}",
}


def role_of(title: str) -> Role | None:
    plain = re.sub(r"[.:]|\([as]\)|/[as]\b", "", fold(title)).replace("_", " ").strip()
    return next((role for role, pattern in _TITLES.items() if re.fullmatch(pattern, plain)), None)


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns the row that names the columns. Titles may stand above it."""
    roles = {row.line: list(map(role_of, row.cells)) for row in rows[:_LAST_HEADER_ROW]}
    with_names = (
        row for row in rows[:_LAST_HEADER_ROW] if {Role.NAME, Role.SURNAME} & {*roles[row.line]}
    )
    return max(with_names, key=lambda row: sum(map(bool, roles[row.line])), default=None)


def guess_roles(cells: Sequence[str]) -> list[Role | None]:
    """Reads a row that has no header: a number or a code, the name, and then the group."""
    roles: list[Role | None] = []
    for cell in map(str.strip, cells):
        roles.append(_guess(cell, roles))
        if roles[-1] is Role.DIVISION and roles[-2:-1] == [None] and cell.isalpha():
            roles[-2] = Role.YEAR if re.fullmatch(r"\d\d?", cells[len(roles) - 2].strip()) else None
    return roles


def _guess(cell: str, earlier: Sequence[Role | None]) -> Role | None:
    follows_name = Role.NAME in earlier
    if not follows_name and re.fullmatch(r"[0-9]{1,3}[.)]?", cell) and Role.NUMBER not in earlier:
        return Role.NUMBER
    if not follows_name and cell.isdecimal() and Role.CODE not in earlier:
        return Role.CODE
    if "@" in cell or re.fullmatch(r"[\d.,)/\s]*", cell):
        return None
    is_numbered_name = not follows_name and re.match(r"\d+[.)] ", cell)
    is_group = len(cell) <= 6 and any(map(str.isdigit, cell)) and not is_numbered_name
    is_division = len(cell) == 1 and follows_name and earlier[-1] is None
    return Role.DIVISION if is_group or is_division else Role.NAME
