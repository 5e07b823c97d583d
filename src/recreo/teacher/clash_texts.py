"""Writes the texts that show a teacher two conflicting values, such as two marks for one test.

Such a conflict is a *clash*: two teachers changed one thing, and neither had seen the other's edit.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from sqlalchemy import select

from recreo.assignments import tables
from recreo.assignments.scales import stored_scale
from recreo.assignments.school_settings import SCHOOL_SETTINGS
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.i18n import N_, _
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.player_table import PLAYERS, details_in
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.question import is_digest
from recreo.questions.tables import QUESTION_COLUMNS, THEME_WORDS, question_in, themes
from recreo.replication.clashes import Clash

_ASSIGNMENT_FIELDS = {
    "name": N_("Nombre"),
    "closes_on": N_("Último día"),
    "instructions": N_("Instrucciones"),
    "subject": N_("Asignatura"),
    "term": N_("Periodo"),
    "weight": N_("Peso"),
}
_SETTINGS = {
    "name": N_("Escuela"),
    "scale": N_("Escala"),
    "missing_counts": N_("Lo que falta cuenta en el promedio"),
}


class ClashText(NamedTuple):
    subject: str
    kept: str
    other: str


def texts_of(database: Database, clashes: Sequence[Clash]) -> list[ClashText]:
    """Says what each clash is about, which version stayed, and what the other one was."""
    pupils = owners_by_id(Players(database).with_removed())
    with database.reading() as connection:
        names = dict[UUID, str](
            connection.execute(select(*tables.assignments.c["id", "name"])).all()
        )
        deleted_themes = set(connection.scalars(select(themes.c.id).filter_by(deleted=True)))

    def subject_of(clash: Clash) -> str:
        row = clash.kept
        if clash.table is tables.ASSIGNMENTS:
            return f"{row['name']} · {_(_ASSIGNMENT_FIELDS[clash.field])}"
        if clash.table is SCHOOL_SETTINGS:
            return _(_SETTINGS[row["name"]])
        if clash.table is THEME_WORDS:
            theme_name = Library(database).names().get(row["theme_id"], "")
            if row["deleted"] and row["theme_id"] in deleted_themes:
                text = _("Una pregunta de «{name}», un tema que se eliminó entero")
            else:
                text = _("Una pregunta de «{name}»")
            return text.format(name=theme_name)
        if clash.table is tables.ACCEPTED_ANSWERS:
            place, _space, answer = row["answer"].partition(" ")
            return _("«{answer}» en la pregunta {number} de «{name}»").format(
                answer=answer,
                number=int(place) + 1 if place.isdecimal() else "?",
                name=names.get(row["assignment_id"], ""),
            )
        if clash.table is PLAYERS:
            text = (
                _("{pupil}, que tiene notas")
                if clash.field == "deleted"
                else _("Nombre de {pupil}")
            )
            return text.format(pupil=pupils[row["id"]].caption)
        pupil = pupils[row["player_id"]].caption
        if clash.table is tables.FAMILY_COMMENTS:
            return _("Comentario para la familia de {pupil}").format(pupil=pupil)
        name = names.get(row["assignment_id"], "")
        return _("Nota de {pupil} en «{name}»").format(pupil=pupil, name=name)

    return [
        ClashText(
            subject_of(clash), *(_value_in(clash, row) or "—" for row in (clash.kept, clash.other))
        )
        for clash in clashes
    ]


def _value_in(clash: Clash, row: Row) -> str:
    value = row[clash.field]
    if clash.table is tables.TYPED_MARKS:
        if value in ("", tables.EXEMPT):
            return _("Exento") if value else ""
        return stored_scale(row["scale"]).caption(Fraction(value))
    if clash.table is tables.ACCEPTED_ANSWERS:
        return _("Vale") if value else _("No vale") if row["is_rejected"] else _("Sin decidir")
    if clash.table is PLAYERS and clash.field == "deleted":
        return _("En «Quitados»") if value else _("En la lista")
    if clash.table is PLAYERS:
        return details_in(row).name
    if clash.table is THEME_WORDS:
        return _("Se eliminó.") if row["deleted"] else _whole_question(row)
    if clash.table is SCHOOL_SETTINGS and row["name"] == "scale":
        return _whole_scale(value)
    if clash.table is SCHOOL_SETTINGS and row["name"] == "missing_counts":
        return _("Sí") if value else _("No")
    return "" if value is None else str(value)


def _whole_question(row: Row) -> str:
    """Lists every text of a question, since two versions may differ in any of them."""
    fields = question_in(*(row[name] for name in QUESTION_COLUMNS))._replace(id="").as_json()
    fields.pop("kind", None)
    values = (value if isinstance(value, list | tuple) else [value] for value in fields.values())
    texts = (text for value in values for text in value if isinstance(text, str))
    return " · ".join(text for text in texts if text and not is_digest(text))


def _whole_scale(stored: str) -> str:
    scale = stored_scale(stored)
    half, most = (scale.caption(scale.mark_for(right, 20)) for right in (10, 16))
    text = _("{scale}: 10 de 20 dan {half}, y 16 dan {most}")
    return text.format(scale=scale.name, half=half, most=most)
