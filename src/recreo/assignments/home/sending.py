"""Saves a practice or a test as one HTML file, which pupils open at home in any browser."""

from pathlib import Path

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.home.envelope import public_key
from recreo.assignments.home.page import page_of
from recreo.assignments.home.roll import issue_list_numbers, numbers_for
from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.files import MEGABYTE, write_atomically
from recreo.core.i18n import _
from recreo.pupils.identity import Player
from recreo.pupils.passwords import issue_missing_passwords, passwords_of

_HEAVY = 10 * MEGABYTE


def can_go_home(assignment: Assignment) -> bool:
    """Says whether an assignment can be saved as an HTML file for pupils to do at home.

    It must be a practice or a test of this school year, and this computer must have its answers.
    """
    is_asked = isinstance(assignment.content, Questions) and assignment.content.kind != "live"
    return is_asked and assignment.closed_year is None


def save_for_home(database: Database, assignment: Assignment, path: Path) -> list[str]:
    """Saves an assignment as an HTML file that pupils do at home, and returns advice on it.

    The advice is for the teacher. It first gives a password and a number on the class list to any
    pupil who lacks one.
    """
    assignment.require_this_years()
    content = assignment.content
    if not (isinstance(content, Questions) and can_go_home(assignment)):
        raise RecreoError(_("A casa solo van las prácticas y las pruebas que tiene este equipo."))
    if assignment.is_draft:
        message = _("«{name}» es un borrador. Ábrelo antes de mandarlo a casa.")
        raise RecreoError(message.format(name=assignment.name))
    if assignment.is_test_for_later:
        message = _("«{name}» aún no se abre. Ábrela ahora, o mándala a casa en su primer día.")
        raise RecreoError(message.format(name=assignment.name))
    digests = {digest for question in content.questions for digest in question.digests}
    with database.transaction() as connection:
        if not (numbers := numbers_for(assignment, issue_list_numbers(connection))):
            message = _("Nadie de la lista de la clase tiene «{name}». Importa primero la lista.")
            raise RecreoError(message.format(name=assignment.name))
        media = {digest: read_blob(connection, digest) or b"" for digest in digests}
        if not all(media.values()) or (content.is_spoken and not digests):
            message = _("Las imágenes o el sonido de «{name}» aún no han llegado a este equipo.")
            raise RecreoError(message.format(name=assignment.name))
        issue_missing_passwords(connection, list(numbers))
        passwords, key = passwords_of(connection, list(numbers)), public_key(connection)
    are_asked = all(password.is_asked for password in passwords.values())
    page = page_of(assignment, content, media, key, all_have_pictures=are_asked).encode()
    write_atomically(path, page)
    return _notes(assignment, numbers, len(page))


def _notes(assignment: Assignment, numbers: dict[Player, int], size: int) -> list[str]:
    notes = [_("Cada estudiante necesita su tarjeta, que trae su número de lista y sus dibujos.")]
    if given := [
        f"{n} {pupil.caption}" for pupil, n in numbers.items() if n != pupil.details.number
    ]:
        note = _("Quienes no tienen número en la lista usan estos: {numbers}.")
        notes.append(note.format(numbers="; ".join(given)))
    if not assignment.has_opened():
        notes.append(_("El archivo no espera al primer día: se puede abrir en cuanto lo envíes."))
    if assignment.is_closed():
        notes.append(_("El trabajo está cerrado, pero los códigos que recibas contarán."))
    if size > _HEAVY:
        note = _("Pesa {size} MB por sus imágenes y sonidos, y gastará datos de las familias.")
        notes.append(note.format(size=size // MEGABYTE))
    return notes
