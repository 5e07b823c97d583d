"""Imports .recreo files, which carry assignments, results or backups from other computers.

A pupil's computer takes only a teacher's file of assignments. A teacher's takes any, in a *merge*:
it first checks every file (`sifting.py`) and writes what is new to a scratch file in the data
folder, and only then stores that (`storing.py`). If the storing is cut short, the scratch file is
still there, and the next start finishes it.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import UUID

from filelock import FileLock, Timeout
from sqlalchemy import Connection, select

from recreo.assignments.finished_answers import count_unreadable_tests
from recreo.assignments.tables import ACCEPTED_ANSWERS, assignments
from recreo.core.bulk import in_bulk
from recreo.core.database import Database
from recreo.core.edits import UNEDITED
from recreo.core.errors import RecreoError, writing
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.maquinas.tables import challenges
from recreo.pupils.passwords import passwords_by_id
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, require_teachers, role_in, role_of
from recreo.questions.tables import PUBLICATIONS, THEMES, themes
from recreo.questions.vocabulary import built_in_themes
from recreo.replication import old_rows, school
from recreo.replication.archive import Archive, Kind, Rows, writing_archive
from recreo.replication.catalogue import PUPILS_TABLES, TABLES
from recreo.replication.clashes import open_clashes
from recreo.replication.intake import Sender, accept
from recreo.replication.left_out import LeftOut
from recreo.replication.membership import become_pupil
from recreo.replication.merge_summary import MergeSummary, summarise
from recreo.replication.sifting import Sifting
from recreo.replication.storing import LostMerge, give_answers_sittings, pending_path, store_pending


class AnotherSchool(RecreoError):
    """Raised when a pupil's computer opens a file of assignments that its school did not sign."""


def is_handout(path: Path) -> bool:
    """Says whether a .recreo file is a handout: a teacher's assignments, with no results.

    A file of an older format does not state its kind, and counts as one if it has no results.
    """
    archive = Archive(path)
    if archive.kind:
        return archive.kind is Kind.HANDOUT
    return not any(rows and table in PUPILS_TABLES for table, rows, _sender in archive.pages())


def open_handout(database: Database, path: Path) -> MergeSummary:
    """Imports a handout, a teacher's file of assignments, and makes this a pupil's computer.

    The roll comes with it. A teacher's computer keeps its role, and merges the file instead. So
    does a computer that holds the key with which the handout was signed, since it was restored from
    a teacher's backup.
    """
    archive = Archive(path)
    if archive.kind not in (Kind.HANDOUT, None):
        message = _("«{path}» no trae trabajos: es una copia, unos temas o unos resultados.")
        raise RecreoError(message.format(path=path))
    if _stays_teachers(database, archive):
        return _merge(database, [archive], unreported, is_vouched_for=False)
    # An older file may be anybody's whole progress, so it is cut down to what pupils may read.
    pages = [
        page for page in archive.pages() if page.table not in (*PUPILS_TABLES, ACCEPTED_ANSWERS)
    ]
    if archive.kind is None:
        pages = _with_visible_themes_published(pages)
    pages.sort(key=lambda page: list(TABLES).index(page.table.name))
    sender = Sender.TEACHER if archive.signers else Sender.OLD_HANDOUT
    before, changed = Players(database).with_removed(), 0
    with database.transaction() as connection:
        ours = school.attended_school(connection)
        if ours and ours.isdisjoint(archive.signers):
            message = _(
                "«{path}» no es de la clase de este equipo, o es de una versión anterior. "
                "Pide otro a tu docente. Para cambiar de clase, sal primero de esta."
            )
            raise AnotherSchool(message.format(path=path.name))
        become_pupil(connection)
        school.learn_school(connection, archive.signers)
        if archive.signers:
            old_rows.bring_back(connection, archive.signers)
            old_rows.settle_origins(connection, archive.inventory)
        for table, rows, _sender in pages:
            changed += accept(connection, table, rows, sender).changed_count
    return summarise(before, Players(database).with_removed(), Counter(), changed, [])


def would_close_own_work(database: Database, path: Path) -> bool:
    """Says whether opening a teacher's file of assignments would lock away those made here.

    That happens to a computer that is in no class: the file makes it a pupil's computer, which has
    no teacher's area.
    """
    is_alone = role_of(database) is Role.ALONE
    with database.reading() as connection:
        has_work = _has_work(connection)
    return is_alone and has_work and not _stays_teachers(database, Archive(path))


def _stays_teachers(database: Database, handout: Archive) -> bool:
    with database.reading() as connection:
        role, is_own = role_in(connection), bool(school.own_school(connection) & handout.signers)
    return role is Role.TEACHER or (role is Role.ALONE and is_own)


def _with_visible_themes_published(pages: list[Rows]) -> list[Rows]:
    """Adds rows that mark themes as published to the rows read from a teacher's old-format file.

    Without them pupils would see none of its themes. Older formats had no table of publications:
    they carried every theme, and marked some as hidden. Those stay unpublished.
    """
    rows = [row for page in pages if page.table is THEMES for row in page.rows]
    shown = [{"theme_id": row["id"], "is_published": not row["hidden"], **UNEDITED} for row in rows]
    return [*pages, Rows(PUBLICATIONS, shown)]


def merge_files(
    database: Database,
    paths: Sequence[Path],
    report: Report = unreported,
    *,
    as_teacher: bool = False,
) -> MergeSummary:
    """Imports .recreo files from other computers: all of them, or none if one cannot be used.

    With `as_teacher`, changes to the roll, the assignments and the marks are also taken from files
    that no teacher of this school signed. Without it, a teacher's file of assignments that comes
    alone goes to `open_handout`, which may make this a pupil's computer.
    """
    archives = list(map(Archive, paths))
    if [archive.kind for archive in archives] == [Kind.HANDOUT] and not as_teacher:
        return open_handout(database, paths[0])
    require_teachers(database)
    return _merge(database, archives, report, is_vouched_for=as_teacher)


def finish_interrupted_merge(database: Database) -> None:
    """Finishes importing .recreo files, if an earlier import was cut short.

    Raises LostMerge if the scratch file with the remaining rows is damaged. That file is then moved
    away, so the error comes only once.
    """
    if pending_path(database).exists():
        # If the lock is taken, another copy of Recreo is still at it.
        with writing(database.path.parent), suppress(Timeout), _lock(database, timeout=0):
            store_pending(database)


@in_bulk()
def _merge(
    database: Database, archives: Sequence[Archive], report: Report, *, is_vouched_for: bool
) -> MergeSummary:
    def report_file(done: int, share: float) -> None:
        report((done + share) / len(archives))

    with writing(database.path.parent), _lock(database):
        warning = ""
        try:
            store_pending(database)
        except LostMerge as lost:
            warning = str(lost)
        before, left_out = Players(database).with_removed(), LeftOut()
        lists_before = _list_names(database)
        with database.reading() as connection:
            cards_before = passwords_by_id(connection, None)
            trusted, keys = _trusted_among(connection, archives, is_vouched_for)
        with writing_archive(pending_path(database), Kind.BACKUP, keys) as add:
            # Teachers' files go first, since results are checked against their passwords.
            for done, archive in enumerate(sorted(archives, key=lambda file: file not in trusted)):
                sender = Sender.TEACHER if archive in trusted else Sender.PUPIL
                Sifting(database, archive, sender, add, left_out).run(partial(report_file, done))
            report(1)  # This is the last moment to cancel.
            give_answers_sittings(database)  # Local sittings are ranked first, and so count.
        results, edits = store_pending(database)
    with database.reading() as connection:
        remarks, cards = left_out.describe(connection), passwords_by_id(connection, None)
        unreadable = count_unreadable_tests(connection) if results else 0
    summary = summarise(before, Players(database).with_removed(), results, edits, remarks)
    renewed = {id for id, card in cards.items() if card.salt != cards_before.get(id, card).salt}
    new_lists = [name for id, name in _list_names(database).items() if id not in lists_before]
    return summary._replace(
        warning=warning,
        new_lists=sorted(new_lists),
        new_cards=[pupil.caption for pupil in before if pupil.ids & renewed],
        unreadable_tests=unreadable,
        clashes=len(open_clashes(database)),
    )


def _list_names(database: Database) -> dict[UUID, str]:
    """Returns the names of the teachers' own word lists, by their ids."""
    built_in = [theme.id for theme in built_in_themes()]
    query = select(*themes.c["id", "name"]).where(~themes.c.deleted, themes.c.id.not_in(built_in))
    with database.reading() as connection:
        return dict(connection.execute(query).all())


def _trusted_among(
    connection: Connection, archives: Sequence[Archive], is_vouched_for: bool
) -> tuple[list[Archive], list[str]]:
    """Returns the files that may change teachers' data, and the secret keys to adopt from them.

    A file is trusted if a teacher of this school signed it, or if the teacher vouches for it. A
    Recreo with no assignments of its own has no marks to guard, so it trusts the teachers' backups
    among the files, or any file if there are none. A file of pupils' results is never trusted.
    """
    ours = school.own_school(connection)
    candidates = [file for file in archives if file.kind is not Kind.RESULTS]
    trusted = [file for file in candidates if is_vouched_for or ours & file.signers]
    if not trusted and not _has_work(connection):
        backups = [file for file in candidates if file.signers and file.kind is Kind.BACKUP]
        trusted = backups or candidates
    # A teacher's computer never adopts another school's key, which could then sign more files.
    is_teachers = role_in(connection) is Role.TEACHER
    same_school = (file for file in trusted if not is_teachers or ours & file.signers)
    return trusted, sorted({key for file in same_school for key in file.keys})


def _has_work(connection: Connection) -> bool:
    """Says whether the database has any assignment or challenge."""
    return any(connection.scalar(select(work.c.id).limit(1)) for work in (assignments, challenges))


def _lock(database: Database, timeout: float = -1) -> FileLock:
    return FileLock(database.path.with_name("merge.lock"), timeout=timeout)
