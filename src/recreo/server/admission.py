"""Gives a computer a pupil's token. A second computer needs their pictures, or permission."""

from collections.abc import Sequence
from http import HTTPStatus
from uuid import UUID, uuid4

import sqlalchemy as sa

from recreo.classroom.errors import Refusal
from recreo.core.i18n import _
from recreo.core.text import checked_name, fold
from recreo.pupils.identity import Player, PupilRecord, resolve
from recreo.pupils.pupil_details import Details
from recreo.server import passwords
from recreo.server.pupil_records import (
    read_pupils,
    records_of_same_pupils,
    regroup,
    require_places,
    store_records,
)
from recreo.server.tables import members
from recreo.server.tokens import Member, is_held_by_other_device, issue_device_token

TEACHER_NAME = "Docente"


def admit_by_name(connection: sa.Connection, name: str, device: str) -> str:
    """Serves a client that sends no ids, by keeping one record for each name."""
    name = checked_name(name)
    known = connection.scalar(sa.select(members.c.id).filter_by(folded_name=fold(name)))
    if known:
        everyone = read_pupils(connection)
        records = [each for pupil in everyone for each in pupil.records if each.id == known]
        if not records:
            raise _taken(name)
        return admit(connection, records, device)
    record = PupilRecord(uuid4(), Details.from_caption(name))
    token = admit(connection, [record], device)
    connection.execute(members.update().filter_by(id=record.id).values(folded_name=fold(name)))
    return token


def admit(
    connection: sa.Connection,
    records: Sequence[PupilRecord],
    device: str,
    pictures: list[int] | None = None,
    sender: Member | None = None,
) -> str:
    """Stores a pupil's records, and returns the device's token for the first of them."""
    first = records[0]
    _refuse_the_teachers_place(connection, first)
    pupils = _pupils_on_roll(connection, records, sender) or _store(connection, records, sender)
    for pupil in pupils:
        is_senders = sender is not None and sender.id in pupil.ids
        if passwords.is_proven(connection, pupil.ids, pictures) or is_senders:
            continue
        if is_held_by_other_device(connection, pupil.ids, device):
            _use_permission(connection, pupil)
    if pictures:
        passwords.set_password(connection, first.id, pictures)
    return issue_device_token(connection, first.id, device)


def _pupils_on_roll(
    connection: sa.Connection, records: Sequence[PupilRecord], sender: Member | None
) -> list[Player]:
    """Returns none unless all are the teacher's records. Then nobody needs regrouping."""
    ids = {record.id for record in records} | ({sender.id} if sender and sender.id else set())
    unchangeable = sa.select(sa.func.count()).where(members.c.id.in_(ids), members.c.from_teacher)
    if connection.scalar(unchangeable) != len(ids):
        return []
    return resolve(records_of_same_pupils(connection, ids))


def _store(
    connection: sa.Connection, records: Sequence[PupilRecord], sender: Member | None
) -> set[Player]:
    before = read_pupils(connection)
    store_records(connection, records, from_teacher=False)
    if sender:
        _link_name_to_id(connection, sender, records[0].id)
    after = regroup(connection)
    require_places(before, after)
    return _affected({record.id for record in records}, before, after)


def _refuse_the_teachers_place(connection: sa.Connection, record: PupilRecord) -> None:
    has_their_id = connection.scalar(sa.select(members.c.is_teacher).filter_by(id=record.id))
    if has_their_id or fold(Player(record.id, record.details).caption) == fold(TEACHER_NAME):
        raise _taken(TEACHER_NAME)


def _link_name_to_id(connection: sa.Connection, sender: Member, id: UUID) -> None:
    """Hands what the sender did under a bare name to the pupil whom their computer now names."""
    is_bare_name = sa.and_(members.c.folded_name.is_not(None), members.c.joined_to.is_(None))
    own_record = members.update().filter_by(id=sender.id, is_teacher=False)
    connection.execute(own_record.where(is_bare_name).values(joined_to=id))


def _affected(sent: set[UUID], before: Sequence[Player], after: Sequence[Player]) -> set[Player]:
    """Finds the earlier pupils whose records were sent, or who are now one with somebody else."""
    owners = {id: pupil for pupil in before for id in pupil.ids}
    affected: set[Player] = set()
    for pupil in after:
        earlier = {owners[id] for id in pupil.ids if id in owners}
        if len(earlier) > 1 or pupil.ids & sent:
            affected |= earlier
    return affected


def _use_permission(connection: sa.Connection, pupil: Player) -> None:
    opened = members.update().where(members.c.id.in_(pupil.ids), members.c.is_open)
    if not connection.execute(opened.values(is_open=False)).rowcount:
        raise _taken(pupil.caption)


def _taken(name: str) -> Refusal:
    message = _(
        "«{name}» ya entró a la clase desde otro equipo. "
        "Si eres tú, entra con tus dibujos, o pide a tu docente que te permita usar este. "
        "Si es otra persona, entra con tu nombre y tu apellido."
    )
    return Refusal(HTTPStatus.CONFLICT, message.format(name=name))
