"""The options that a teacher gives an assignment, and the checks on them."""

from datetime import date
from typing import TypedDict, cast

from recreo.assignments.tables import DRAFT, MAX_INSTRUCTIONS_LENGTH, TERMS, WEIGHTS
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import printable, tidy
from recreo.pupils.pupil_details import checked_if_given


class Conditions(TypedDict, total=False):
    """An assignment's options: its dates, its instructions, and how it is marked and averaged."""

    opens_on: date | None  # None opens it now, and DRAFT waits until the teacher opens it.
    closes_on: date | None
    accents_count: bool
    spelling_counts: bool
    instructions: str
    subject: str
    term: int
    weight: int


def as_columns(conditions: Conditions) -> Row:
    """Converts an assignment's options to its columns, and raises a `RecreoError` for bad ones."""
    columns: Row = dict(conditions)
    opens_on, closes_on = conditions.get("opens_on"), conditions.get("closes_on")
    if opens_on and closes_on and closes_on < opens_on < DRAFT:
        raise RecreoError(_("El último día no puede ser anterior al primero."))
    if columns.get("term", 1) not in TERMS or columns.get("weight", 1) not in WEIGHTS:
        message = _("El periodo va de 1 a {terms}, y el peso de 0 a {weights}.")
        raise RecreoError(message.format(terms=TERMS[-1], weights=WEIGHTS[-1]))
    if len(columns.get("instructions", "")) > MAX_INSTRUCTIONS_LENGTH:
        message = _("Las instrucciones pueden tener hasta {limit} caracteres.")
        raise RecreoError(message.format(limit=MAX_INSTRUCTIONS_LENGTH))
    for name, value in conditions.items():
        if isinstance(value, date):
            columns[name] = value.isoformat()
        elif isinstance(value, str):
            columns[name] = checked_if_given(value) if name == "subject" else printable(tidy(value))
    return columns


def changes_between(before: Conditions, after: Conditions) -> Conditions:
    """Returns the options of `after` that differ from `before`, or raises if any is bad."""
    as_columns(after)
    changed = {name: value for name, value in after.items() if value != before.get(name)}
    return cast(Conditions, changed)
