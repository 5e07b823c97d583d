"""Makes this computer a teacher's or a pupil's, and has it join or leave a class.

No change of role deletes what was made on this computer. A pupil's computer that leaves gives up
what it got from the class, and may do so only once its results are delivered or saved to a file.
"""

from contextlib import suppress

from sqlalchemy import Connection, select, union

from recreo.ahorcado.saved_game import saved_games
from recreo.assignments.tables import (
    NO_ANSWERS,
    accepted_answers,
    allowed_tries,
    assignments,
    hand_ins,
    sitting_ranks,
    sittings,
    typed_marks,
)
from recreo.core.database import Database
from recreo.core.database_files import LINK_STATE, PROBLEM_STATE
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, ngettext
from recreo.core.local_state import forget_state, write_state
from recreo.core.replicated_table import Delivery, Origin
from recreo.core.text import printable
from recreo.pupils.lesson_limit import is_limited_here
from recreo.pupils.player_table import PLAYERS, players
from recreo.pupils.players import USERS_STATE, Players
from recreo.pupils.recent_pupils import store_recent
from recreo.pupils.role import ROLE_STATE
from recreo.pupils.roles import Role, require_teachers, role_in, role_of
from recreo.replication import old_rows, school, wire
from recreo.replication.address import to_url
from recreo.replication.catalogue import TABLES
from recreo.replication.client import Client
from recreo.replication.exchange import Exchange, start_over
from recreo.replication.link import Link, read_link, store_link
from recreo.replication.status import count_results_short_of
from recreo.replication.syncing import connected, sync_if_possible, sync_lock


class ResultsWaiting(RecreoError):
    """Raised when a computer tries to leave its class with pupils' results still undelivered.

    They must first reach the server, or be saved to a file.
    """

    def __init__(self, count: int) -> None:
        message = ngettext(
            "Este equipo tiene {count} resultado sin entregar.",
            "Este equipo tiene {count} resultados sin entregar.",
            count,
        )
        advice = _(
            "Para salir de su clase, guárdalos primero en un archivo o conéctalo al servidor."
        )
        super().__init__(f"{message.format(count=count)} {advice}")


def become_teacher(database: Database) -> list[str]:
    """Makes this computer a teacher's, and returns the school's secret keys.

    It makes the first key if there is none. A pupil's computer refuses.
    """
    require_teachers(database)
    with database.transaction() as connection:
        _make_teachers(database, connection)
        school.ensure_a_key(connection)
        return school.secret_keys(connection)


def become_pupil(connection: Connection) -> None:
    write_state(connection, ROLE_STATE, Role.PUPIL)


def join_class(database: Database, address: str, code: str) -> None:
    """Makes this computer a pupil's, in the class that has that code."""
    with Client(Link(url=to_url(address), code=printable(code))) as client:
        client.link.token = client.join(client.link.code)
        info = client.class_info()
    with database.reading() as connection:
        role, link = role_in(connection), read_link(connection)
    if role is Role.TEACHER:
        if link and link.class_id == info.id:
            return
        raise RecreoError(
            _("Este es un equipo docente. Para que sea de estudiantes, sal primero de la clase.")
        )
    _leave_any_other_school(database, info)
    with sync_lock(database), database.transaction() as connection:
        become_pupil(connection)
        old_rows.bring_back(connection, [str(info.id), *info.school])
        _use_link(connection, client.link, info)
        school.learn_school(connection, info.school)


def join_as_teacher(database: Database, address: str, token: str) -> None:
    """Joins a server with the teacher's token, which makes this computer a teacher's."""
    with Client(Link(url=to_url(address), token=token.strip())) as client:
        info = client.class_info()
        if not info.code:
            raise RecreoError(_("Esto solo se puede hacer con la clave docente."))
        _leave_any_other_school(database, info)
        with sync_lock(database):
            with database.transaction() as connection:
                old_rows.bring_back(connection, [str(info.id), *info.school])
            if role_of(database) is Role.PUPIL:
                _put_pupils_edits_aside(database, client)
            with database.transaction() as connection:
                _use_link(connection, client.link, info)
                _make_teachers(database, connection)
                school.add_secret_keys(connection, info.keys)
                school.ensure_a_key(connection)


def renew_code(database: Database, *, disconnects: bool = False) -> str:
    """Asks the server for a new class code, and returns it.

    With `disconnects`, the computers that have already joined must type the new code too.
    """
    require_teachers(database)
    with connected(database) as client:
        code = client.renew_code(disconnects=disconnects).code
    sync_if_possible(database)
    return code


def leave_class(database: Database) -> None:
    """Takes this computer out of its class, so that it has neither a role nor a server.

    A teacher's computer keeps all its data. A pupil's gives up the class's roll and assignments,
    and raises ResultsWaiting while it has results that are neither delivered nor saved to a file.
    """
    sync_if_possible(database)
    if (pupil := Players(database).current()) and is_limited_here(database, pupil):
        raise RecreoError(_("Ahora toca el trabajo de clase. Podrás salir de ella después."))
    with sync_lock(database), database.transaction() as connection:
        if is_pupils := role_in(connection) is Role.PUPIL:
            if count := count_results_short_of(connection, Delivery.SAVED_TO_FILE):
                raise ResultsWaiting(count)
            _give_up_the_class(connection)
        forget_state(connection, ROLE_STATE, LINK_STATE, PROBLEM_STATE)
    if is_pupils:
        store_recent([])


def _use_link(connection: Connection, link: Link, info: wire.ClassInfo) -> None:
    earlier = read_link(connection)
    if not earlier or earlier.class_id != info.id:
        start_over(connection)
    link.learn(info)
    store_link(connection, link)
    forget_state(connection, PROBLEM_STATE)


def _make_teachers(database: Database, connection: Connection) -> None:
    if role_in(connection) is Role.TEACHER:
        return
    write_state(connection, ROLE_STATE, Role.TEACHER)
    forget_state(connection, school.SCHOOL_STATE)
    start_over(connection)
    for table in TABLES.values():
        others = table.table.update().where(table.table.c.origin != Origin.HERE)
        connection.execute(others.values(origin=Origin.HERE))
    with suppress(OSError):  # It now holds secrets. A stick's file system has no modes.
        database.path.parent.chmod(0o700)


def _leave_any_other_school(database: Database, info: wire.ClassInfo) -> None:
    with database.reading() as connection:
        role, link = role_in(connection), read_link(connection)
        ours = school.attended_school(connection)
    is_same = link.class_id == info.id if link else not (ours and info.school)
    if role is Role.PUPIL and not is_same and ours.isdisjoint(info.school):
        leave_class(database)


def _put_pupils_edits_aside(database: Database, client: Client) -> None:
    """Discards the changes that were made on a pupil's computer to the class's assignments and
    marks.

    It runs just before the computer becomes a teacher's, when those changes would start to be
    trusted. The server's rows replace the local ones, and local verdicts, tries and marks are
    deleted. So are the hand-ins that came without their answers, which the next sync brings whole.
    """
    Exchange(database, client).fetch_teachers_rows()
    of_the_class = select(assignments.c.id).where(
        assignments.c.origin.in_((Origin.CLASS, Origin.BOTH))
    )
    its_sittings = select(sittings.c.id).where(sittings.c.assignment_id.in_(of_the_class))
    with database.transaction() as connection:
        for table, is_about_it in (
            (accepted_answers, accepted_answers.c.assignment_id.in_(of_the_class)),
            (allowed_tries, allowed_tries.c.assignment_id.in_(of_the_class)),
            (typed_marks, typed_marks.c.assignment_id.in_(of_the_class)),
            (sitting_ranks, sitting_ranks.c.sitting_id.in_(its_sittings)),
            (hand_ins, hand_ins.c.answers == NO_ANSWERS),
        ):
            connection.execute(table.delete().where(is_about_it))


def _give_up_the_class(connection: Connection) -> None:
    """Deletes the roll, assignments and other data received from the class that is being left.

    The names of the pupils who played on this computer are kept.
    """
    link, given_up = read_link(connection), [Origin.CLASS]
    if class_id := link.class_id if link else min(school.attended_school(connection), default=""):
        old_rows.set_aside(connection, str(class_id))
        given_up += old_rows.OLD_ORIGINS
    for table in reversed(TABLES.values()):
        origin = table.table.c.origin
        if table is PLAYERS:
            owned = [other.table for other in TABLES.values() if "player_id" in other.table.c]
            owners = union(*(select(owning.c.player_id) for owning in (*owned, saved_games)))
            former = players.update().where(origin.in_(given_up), players.c.id.in_(owners))
            connection.execute(former.values(origin=Origin.FORMER_CLASS))
        connection.execute(table.table.delete().where(origin.in_(given_up)))
        connection.execute(
            table.table.update().where(origin == Origin.BOTH).values(origin=Origin.HERE)
        )
    forget_state(connection, school.SCHOOL_STATE, USERS_STATE)
