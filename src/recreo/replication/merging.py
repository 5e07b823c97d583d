"""Takes .recreo files in: a handout on a pupil's computer, and any files on a teacher's.

A merge first reads and checks every file (`sifting.py`), and writes what is new to a scratch file
in the data folder. Only then does it store that (`storing.py`). If it is cut short by then, the
scratch file is still there, and the next start finishes it.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import UUID

from filelock import FileLock, Timeout
from sqlalchemy import Connection, select

from recreo.assignments.tables import ACCEPTED_ANSWERS, assignments
from recreo.core.bulk import in_bulk
from recreo.core.database import Database
from recreo.core.edits import UNEDITED
from recreo.core.errors import RecreoError, writing
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.maquinas.tables import challenges
from recreo.pupils.players import Players
from recreo.pupils.roles import Role, require_teachers, role_in, role_of
from recreo.questions.tables import PUBLICATIONS, THEMES, themes
from recreo.questions.vocabulary import built_in_themes
from recreo.replication import old_rows, school
from recreo.replication.archive import Archive, Kind, Rows, writing_archive
from recreo.replication.catalogue import PUPILS_TABLES, TABLES
from recreo.replication.intake import Sender, accept
from recreo.replication.left_out import LeftOut
from recreo.replication.membership import become_pupil
from recreo.replication.merge_summary import MergeSummary, summarise
from recreo.replication.sifting import Sifting
from recreo.replication.storing import LostMerge, give_answers_sittings, pending_path, store_pending


class AnotherSchool(RecreoError):
    """A pupil's computer was given a handout that is not from its own school."""


def is_handout(path: Path) -> bool:
    archive = Archive(path)
    if archive.kind:
        return archive.kind is Kind.HANDOUT
    return not any(rows and table in PUPILS_TABLES for table, rows, _sender in archive.pages())


def open_handout(database: Database, path: Path) -> MergeSummary:
    """Takes the work in, and makes this computer a pupil's unless it is a teacher's.

    A computer that holds the key with which the handout was signed counts as a teacher's, since
    it was restored from her backup.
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
            raise AnotherSchool(message.format(path=path))
        become_pupil(connection)
        school.learn_school(connection, archive.signers)
        if archive.signers:
            old_rows.bring_back(connection, archive.signers)
            old_rows.settle_origins(connection, archive.inventory)
        for table, rows, _sender in pages:
            changed += accept(connection, table, rows, sender).changed_count
    return summarise(before, Players(database).with_removed(), Counter(), changed, [])


def would_close_own_work(database: Database, path: Path) -> bool:
    """Says whether opening that handout takes the teacher's area from a computer that has work."""
    is_alone = role_of(database) is Role.ALONE
    with database.reading() as connection:
        has_work = _has_work(connection)
    return is_alone and has_work and not _stays_teachers(database, Archive(path))


def _stays_teachers(database: Database, handout: Archive) -> bool:
    with database.reading() as connection:
        role, is_own = role_in(connection), bool(school.own_school(connection) & handout.signers)
    return role is Role.TEACHER or (role is Role.ALONE and is_own)


def _with_visible_themes_published(pages: list[Rows]) -> list[Rows]:
    """Older handouts had no publications: they had every theme, and hid some."""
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
    """Merges all the files or none. `as_teacher` vouches for those that prove nothing."""
    archives = list(map(Archive, paths))
    if [each.kind for each in archives] == [Kind.HANDOUT] and not as_teacher:
        return open_handout(database, paths[0])
    require_teachers(database)
    return _merge(database, archives, report, is_vouched_for=as_teacher)


def finish_interrupted_merge(database: Database) -> None:
    """Raises LostMerge, only once, if its scratch file is damaged."""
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
            trusted, keys = _trusted_among(connection, archives, is_vouched_for)
        with writing_archive(pending_path(database), Kind.BACKUP, keys) as add:
            # Teachers' files go first, since results are checked against their passwords.
            for done, archive in enumerate(sorted(archives, key=lambda each: each not in trusted)):
                sender = Sender.TEACHER if archive in trusted else Sender.PUPIL
                Sifting(database, archive, sender, add, left_out).run(partial(report_file, done))
            report(1)  # This is the last moment to cancel.
            give_answers_sittings(database)  # The marks that were here go first, and so count.
        results, edits = store_pending(database)
    with database.reading() as connection:
        remarks = left_out.describe(connection)
    summary = summarise(before, Players(database).with_removed(), results, edits, remarks)
    new_lists = [name for id, name in _list_names(database).items() if id not in lists_before]
    return summary._replace(warning=warning, new_lists=sorted(new_lists))


def _list_names(database: Database) -> dict[UUID, str]:
    """Returns the names of the teachers' own word lists, by their ids."""
    built_in = [theme.id for theme in built_in_themes()]
    query = select(*themes.c["id", "name"]).where(~themes.c.deleted, themes.c.id.not_in(built_in))
    with database.reading() as connection:
        return dict(connection.execute(query).all())


def _trusted_among(
    connection: Connection, archives: Sequence[Archive], is_vouched_for: bool
) -> tuple[list[Archive], list[str]]:
    """Returns the files whose teachers' rows are taken, and the keys to learn from them.

    Those are the files that a teacher of this school signed, or that she vouches for. A Recreo
    with no work of its own has no marks to guard, so it takes a teacher's backup as its own, or
    else trusts any file. A pupil's results are never a teacher's word.
    """
    ours = school.own_school(connection)
    candidates = [each for each in archives if each.kind is not Kind.RESULTS]
    trusted = [each for each in candidates if is_vouched_for or ours & each.signers]
    if not trusted and not _has_work(connection):
        backups = [each for each in candidates if each.signers and each.kind is Kind.BACKUP]
        trusted = backups or candidates
    # Once she has handed out work, a stranger's key is never taken: it could sign more files.
    has_begun = role_in(connection) is Role.TEACHER
    kin = (each for each in trusted if not has_begun or ours & each.signers)
    return trusted, sorted({key for each in kin for key in each.keys})


def _has_work(connection: Connection) -> bool:
    return any(connection.scalar(select(work.c.id).limit(1)) for work in (assignments, challenges))


def _lock(database: Database, timeout: float = -1) -> FileLock:
    return FileLock(database.path.with_name("merge.lock"), timeout=timeout)
