"""Reads a class list: names, perhaps in two columns, and perhaps each pupil's group."""

import re
from pathlib import Path

from recreo.core.decoding import decode_text
from recreo.core.errors import RecreoError, on_line, opening
from recreo.core.files import MEGABYTE, read_limited
from recreo.core.i18n import _
from recreo.core.sheet_reader import (
    Grid,
    Row,
    find_header,
    is_spreadsheet,
    read_delimited,
    read_spreadsheet,
)
from recreo.core.text import checked_name, fold, tidy

MAX_SIZE = 5 * MEGABYTE
MAX_PUPILS = 2000

_TITLES = {
    "name": re.compile(
        r"(primer |segundo |first |full )?"
        r"(nombres?|names?|estudiantes?|alumn[oa]s?|pupils?|students?)"
        r"( complet[oa]| del? (la )?(estudiante|alumn[oa])| y apellidos?)?|apellidos? y nombres?"
    ),
    "surname": re.compile(r"(primer |segundo )?apellidos?( [pm]aterno)?|surname|last name"),
    "group": re.compile(r"grupo|curso|grado|clase|salon|seccion|group|class|grade"),
}
_NUMBERING = re.compile(r"^\d+[.)\s-]+")


def _role_of(title: str) -> str | None:
    return next((role for role, pattern in _TITLES.items() if pattern.fullmatch(fold(title))), None)


def read_class_list(path: Path) -> list[tuple[str, str]]:
    """Each name with its group, which is empty if the file does not say."""
    data = read_limited(path, MAX_SIZE)
    with opening(path):
        if is_spreadsheet(data):
            grids = [grid for grid in read_spreadsheet(data) if grid.rows]
        else:
            text = decode_text(data)
            lines = [Row(n, [line]) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
            if len(lines) == 1:  # all the names on one line
                lines = [Row(lines[0].line, [name]) for name in re.split("[,;]", lines[0].cells[0])]
                text = ""
            numbered = [row for row in lines if _NUMBERING.match(row.cells[0])]
            lines = numbered if len(numbered) * 2 > len(lines) else lines  # the rest are titles
            grids = [read_delimited(text) or Grid("", lines)]
        pupils = [
            pupil for grid in grids for pupil in _pupils(grid, grid.name if len(grids) > 1 else "")
        ]
        if not 0 < len(pupils) <= MAX_PUPILS:
            raise RecreoError(_("Debe tener entre 1 y {limit} nombres.").format(limit=MAX_PUPILS))
    return pupils


def _pupils(grid: Grid, group: str) -> list[tuple[str, str]]:
    place = find_header(grid.rows, lambda title: _role_of(title) is not None)
    roles = [] if place is None else list(map(_role_of, grid.rows[place].cells))
    pupils = []
    for row in grid.rows[0 if place is None else place + 1 :]:
        cells = (
            zip(row.cells, roles, strict=False)
            if roles
            else ((cell, _guess(cell)) for cell in row.cells)
        )
        parts: dict[str | None, str] = {}
        for cell, role in cells:
            parts[role] = f"{parts.get(role, '')} {cell}"
        if name := tidy(
            _NUMBERING.sub("", f"{parts.get('name', '')} {parts.get('surname', '')}".strip())
        ):
            if re.match(r"total\b", name, re.IGNORECASE):
                continue
            with on_line(row.line):
                pupils.append((checked_name(name), tidy(parts.get("group", "")) or group))
    return pupils


def _guess(cell: str) -> str | None:
    """With no header, a short cell with a digit is a group; numbers and addresses are noise."""
    text = cell.strip()
    if "@" in text or re.fullmatch(r"[\d.)\s]*", text):
        return None
    return "group" if len(text) <= 6 and any(map(str.isdigit, text)) else "name"
