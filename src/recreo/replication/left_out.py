"""Tells the teacher which changes an import skipped because no teacher had signed their file."""

from collections import defaultdict

from sqlalchemy import Connection, select

from recreo.assignments.school_settings import SCHOOL_SETTINGS
from recreo.assignments.tables import (
    ACCEPTED_ANSWERS,
    ALLOWED_TRIES,
    ASSIGNMENTS,
    FAMILY_COMMENTS,
    SITTING_RANKS,
    TYPED_MARKS,
)
from recreo.core.edits import UNEDITED, Row
from recreo.core.i18n import N_, _
from recreo.core.replicated_table import ReplicatedTable
from recreo.core.text import some_quoted
from recreo.maquinas.tables import CHALLENGES, CLASS_STAGES
from recreo.pupils.groups import GROUPS
from recreo.pupils.passwords import PASSWORDS
from recreo.pupils.player_table import PLAYERS
from recreo.questions.tables import PUBLICATIONS, THEME_WORDS, THEMES
from recreo.questions.vocabulary import built_in_themes
from recreo.replication.intake import Changes

_THEMES = N_("Cambios en las listas de palabras: {names}.")
# Each table has its sentence, and the table and column by which it names what a row is about.
_SENTENCES = {
    ACCEPTED_ANSWERS: (
        N_("Respuestas aceptadas o rechazadas en: {names}."),
        ASSIGNMENTS,
        "assignment_id",
    ),
    ALLOWED_TRIES: (N_("Más intentos para: {names}."), PLAYERS, "player_id"),
    TYPED_MARKS: (N_("Notas escritas a mano en: {names}."), ASSIGNMENTS, "assignment_id"),
    FAMILY_COMMENTS: (N_("Comentarios para las familias de: {names}."), PLAYERS, "player_id"),
    ASSIGNMENTS: (N_("Trabajos nuevos, cambiados o eliminados: {names}."), ASSIGNMENTS, "id"),
    CHALLENGES: (N_("Desafíos nuevos o cambiados: {names}."), CHALLENGES, "id"),
    PLAYERS: (N_("Cambios en la lista de estudiantes: {names}."), PLAYERS, "id"),
    GROUPS: (N_("Cambios en los grupos: {names}."), GROUPS, "id"),
    PASSWORDS: (N_("Claves de: {names}."), PLAYERS, "pupil_id"),
    THEMES: (_THEMES, THEMES, "id"),
    THEME_WORDS: (_THEMES, THEMES, "theme_id"),
    PUBLICATIONS: (_THEMES, THEMES, "theme_id"),
}


class LeftOut:
    """Collects the changes that were skipped on importing a file that no teacher signed.

    It describes them to the teacher, so that she knows what was not imported.
    """

    def __init__(self) -> None:
        self._rows = defaultdict[ReplicatedTable, list[Row]](list)

    def note(self, table: ReplicatedTable, changes: Changes) -> None:
        names = [column.name for column in table.columns if column.name not in UNEDITED]
        for key, row in changes.after.items():
            before = changes.before.get(key)
            is_guests_group = table is GROUPS and before is None
            is_changed = not before or any(row[name] != before[name] for name in names)
            if is_changed and not is_guests_group:
                self._rows[table].append(row)

    def describe(self, connection: Connection) -> list[str]:
        """Returns a sentence for each kind of skipped change, with the names that it concerns."""
        names = defaultdict[str, set[str]](set)
        for table, (sentence, named_table, column) in _SENTENCES.items():
            if rows := self._rows[table]:
                known = self._names_in(connection, named_table)
                names[sentence].update(known[row[column]] for row in rows if row[column] in known)
        lines = [
            _(sentence).format(names=some_quoted(sorted(listed)))
            for sentence, listed in names.items()
            if listed
        ]
        if any(row["is_reviewed"] for row in self._rows[SITTING_RANKS]):
            lines.append(_("Qué vez cuenta, en pruebas que se hicieron más de una."))
        if self._rows[SCHOOL_SETTINGS]:
            lines.append(_("La escala de notas o el nombre del colegio."))
        if self._rows[CLASS_STAGES]:
            lines.append(_("Escenarios de la clase, con sus clasificaciones."))
        return lines

    def _names_in(self, connection: Connection, table: ReplicatedTable) -> dict[object, str]:
        """Returns the names of a table's pupils, themes or assignments, by id.

        A name comes from this database, or from the skipped rows if the database lacks it.
        """
        columns = [column for column in table.columns if column.name in ("id", "name", "surnames")]
        rows = [*self._rows[table], *connection.execute(select(*columns)).mappings()]
        names: dict[object, str] = {theme.id: theme.name for theme in built_in_themes()}
        return names | {row["id"]: f"{row['name']} {row.get('surnames', '')}" for row in rows}
