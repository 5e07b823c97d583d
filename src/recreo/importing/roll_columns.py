"""Works out what each column of a class roll holds, from its title or else from its content."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum

from recreo.core.grids import Row
from recreo.core.i18n import N_
from recreo.core.text import fold

_LAST_HEADER_ROW = 10


class Role(Enum):
    """The kind of data in a column of a class roll. The values are those that `--columns` takes."""

    NAME = "name"
    SURNAME = "surname"
    YEAR = "year"
    DIVISION = "group"
    NUMBER = "number"
    CODE = "code"
    STATUS = "status"


Roles = Sequence[Role | None]
ROLE_NAMES = {
    None: N_("No usar"),
    Role.NAME: N_("Nombre"),
    Role.SURNAME: N_("Apellido"),
    Role.YEAR: N_("Grado"),
    Role.DIVISION: N_("Grupo"),
    Role.NUMBER: N_("N.º de lista"),
    Role.CODE: N_("Código"),
    Role.STATUS: N_("Estado"),
}

_OF_PUPIL = r"( (del? (la )?)?(estudiante|alumn[oa]|niñ[oa]))?"
_GIVEN_NAME = (
    r"((primer|segundo|otros|[12](er|o|do)|first|given|middle) ?)?(nombres?|names?)( ?[12])?"
    rf"( de pila)?{_OF_PUPIL}"
)
# An identity document is not taken for a code, since codes are shown to the whole class.
_TITLES = {
    Role.NAME: (
        rf"{_GIVEN_NAME}|(full ?|student )?"
        r"(nombres?|names?|estudiantes?|alumn[oa]s?|pupils?|students?)"
        rf"( complet[oa]s?| y apellidos?)?{_OF_PUPIL}|apellidos?( y|,|) nombres?{_OF_PUPIL}"
    ),
    Role.SURNAME: (
        rf"(primer ?|segundo ?|[12](er|o|do) )?apellidos?( ?[12])?{_OF_PUPIL}|surnames?"
        rf"|(last|family) ?name|(apellido ?|ap ?|a ?)?[pm]aterno{_OF_PUPIL}"
    ),
    Role.YEAR: r"(desc(ripcion)? (del? )?)?(año|ano|anio|curso|grado|year|grade)",
    Role.DIVISION: (
        r"division|div|grupos?|unidad|clase|salon|seccion|paralelo|letra( (del? )?curso)?"
        r"|group|class|section"
    ),
    Role.NUMBER: r"(n ?[°ºo]?|nro|num|numero|#|number)( (de )?(lista|orden))?|orden|n ?l",
    Role.CODE: rf"(codigo|cod|matricula|legajo|carnet?|code|id|student id){_OF_PUPIL}",
    Role.STATUS: (
        r"(estado|situacion|status|estatus)( (de )?(la )?matricula)?|fecha (de )?(retiro|baja)"
    ),
}
_WITHDRAWN = re.compile(
    r"retir|baja|salid[oa]|\bpase\b|traslad|inactiv|desert|cancelad|anulad|graduad|egresad|withdraw|dropped"
    r"|\b20\d\d\b|\d[-/]\d\d?[-/][1-9]\d$"  # A date of leaving. 1900 stands for none.
)


def role_of(title: str) -> Role | None:
    plain = _plain(title)
    return next((role for role, pattern in _TITLES.items() if re.fullmatch(pattern, plain)), None)


def _plain(title: str) -> str:
    return re.sub(r"[.:]|\([as]\)|/[as]\b", "", fold(title)).replace("_", " ").strip()


def roles_in(header: Row) -> Roles:
    """Returns what each column of an imported class list holds, such as names or groups, going by
    its title. A column that is not used gets None.

    A redundant name column is not used, such as a full name beside its parts, or a parent's name.
    """
    roles, titles = list(map(role_of, header.cells)), list(map(_plain, header.cells))
    names = [place for place, role in enumerate(roles) if role is Role.NAME]
    given = [place for place in names if re.fullmatch(_GIVEN_NAME, titles[place])]
    kept = (
        given
        if given and Role.SURNAME in roles
        else [place for place in names if place not in given][:1]
    )
    for place in names:
        if place not in (kept or names) or titles[place] in titles[:place]:
            roles[place] = None
    return roles


def has_withdrawn(status: str) -> bool:
    return _WITHDRAWN.search(fold(status)) is not None


def are_unclear(rows: Sequence[Row]) -> bool:
    """Returns whether an imported class list with no header is too ambiguous to guess which columns
    hold the pupils' names.

    They are if some text columns may hold something other than parts of the pupils' names.
    """
    texts = defaultdict[int, list[str]](list)
    for row in rows:
        for column, role in enumerate(guess_roles(row.cells)):
            if role is Role.NAME:
                texts[column].append(fold(row.cells[column]))
    usual = [cells for cells in texts.values() if 2 * len(cells) > len(rows)]
    has_a_category = any(len(cells) > 3 and 2 * len(set(cells)) <= len(cells) for cells in usual)
    has_other_titles = (
        any(map(role_of, rows[0].cells)) and len(rows[0].cells) > 1 if rows else False
    )
    return len(usual) > 2 or (len(usual) == 2 and has_a_category) or has_other_titles


def find_header(rows: Sequence[Row]) -> Row | None:
    """Returns a roll's header row, or None if none of the first ten rows has a title for names."""
    roles = {row.line: list(map(role_of, row.cells)) for row in rows[:_LAST_HEADER_ROW]}
    with_names = (
        row for row in rows[:_LAST_HEADER_ROW] if {Role.NAME, Role.SURNAME} & {*roles[row.line]}
    )
    return max(with_names, key=lambda row: sum(map(bool, roles[row.line])), default=None)


def guess_roles(cells: Sequence[str]) -> list[Role | None]:
    """Guesses what each cell holds in a row of an imported class list that has no header.

    It expects a list number or a code, then the name, and then the group.
    """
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
