"""Tells the server who this computer's pupils are, and gets their tokens."""

from collections.abc import Iterator
from http import HTTPStatus

from recreo.classroom import wire
from recreo.classroom.client import Client
from recreo.classroom.errors import Refusal
from recreo.classroom.link import LAST_SIGNED_IN_KEY, ROLL_KEY, Link
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.pupils.name_search import called
from recreo.pupils.players import Player, Players


def sign_in(link: Link, pupil: Player, pictures: list[int] | None = None) -> Client:
    """Returns the pupil's client. It asks the server only about pictures or changed records."""
    records = wire.write_records(pupil.records[: wire.MAX_RECORDS_OF_A_PUPIL])
    key, digest = str(pupil.id), _digest_of(records)
    if pictures or key not in link.player_tokens or link.sent_digests.get(key) != digest:
        joined = _update(link, pupil, records, pictures) or _join(link, records, pictures)
        if str(joined.class_id) != link.class_id:
            raise Refusal(HTTPStatus.UNAUTHORIZED, _("En esa dirección hay ahora otra clase."))
        link.note_sent(key, digest, joined.token)
    if pictures:
        link.note_sent(LAST_SIGNED_IN_KEY, key)
    return Client(link.url, link.player_tokens[key])


def password_to_ask(link: Link, pupil: Player) -> wire.Password | None:
    """Returns None at the teacher's computer, and for whoever last gave theirs at this one."""
    if link.teacher_token:
        return None
    state = link.reader().password_of(pupil.id)
    was_last = link.sent_digests.get(LAST_SIGNED_IN_KEY) == str(pupil.id)
    if state is wire.Password.OFF or (state is wire.Password.SET and was_last):
        return None
    return state


def exchange_roll(link: Link, database: Database) -> None:
    """Sends the teacher's records if they have changed, and takes the names that need a ruling."""
    everyone = Players(database).with_removed()
    records = wire.write_records(record for pupil in everyone for record in pupil.records)
    digest = _digest_of(records)
    if link.sent_digests.get(ROLL_KEY) != digest:
        link.teacher().publish_roll(records)
        link.note_sent(ROLL_KEY, digest)
    if doubtful := link.teacher().doubtful_records():
        Players(database).add_missing(wire.read_records(doubtful))


def _digest_of(records: list[wire.Record]) -> str:
    return wire.digest("".join(record.model_dump_json() for record in records).encode())


def _update(
    link: Link, pupil: Player, records: list[wire.Record], pictures: list[int] | None
) -> wire.Joined | None:
    """Uses the tokens that the pupil already has here, which outlast a change of code."""
    joined = None
    for token in _earlier_tokens(link, pupil):
        try:
            joined = Client(link.url, token).update_pupil(records, link.device, pictures)
        except Refusal as refusal:
            if not refusal.asks_to_rejoin:
                raise
    return joined


def _earlier_tokens(link: Link, pupil: Player) -> Iterator[str]:
    """Also yields those that are stored under a name, as they were before pupils had ids."""
    everyone = Players(Database()).all() if link.player_tokens else []
    ids = set(map(str, pupil.ids))
    for key, token in link.player_tokens.items():
        if key in ids or called(key, everyone) == [pupil]:
            yield token


def _join(link: Link, records: list[wire.Record], pictures: list[int] | None) -> wire.Joined:
    try:
        return Client(link.url).join(
            link.code, device=link.device, records=records, pictures=pictures
        )
    except Refusal as refusal:
        if not refusal.asks_to_rejoin:
            raise
        message = _("El código de la clase cambió. Escribe el nuevo.")
        raise Refusal(refusal.status, message) from refusal
