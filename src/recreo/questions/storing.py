"""Stores the changes to a theme's questions: their fields, their order and their media."""

from collections.abc import Collection, Mapping, Sequence
from uuid import UUID

from sqlalchemy import Connection, func, select

from recreo.core.blobs import BLOBS, blobs
from recreo.core.bulk import in_batches
from recreo.core.edits import Row
from recreo.core.progress import Report, unreported
from recreo.core.replicated_table import KEYS_PER_QUERY, Delivery
from recreo.questions import media as limits
from recreo.questions.question import Question, is_digest
from recreo.questions.tables import THEME_WORDS, row_of, theme_words
from recreo.questions.vocabulary import built_in_themes

_BATCH = 5000


def store_changes(
    connection: Connection,
    theme_id: UUID,
    before: Sequence[Question],
    after: Sequence[Question],
    media: Mapping[str, bytes],
    report: Report = unreported,
) -> None:
    """Stores the differences between a theme's questions `before` and `after` an edit.

    Unchanged questions are not written, so another teacher's edits to them survive when two
    computers' data is merged. `media` holds any new photos and recordings, by their content's hash.
    """
    old, new = ({question.id: question for question in questions} for questions in (before, after))
    changed = [question for id, question in new.items() if question != old.get(id)]
    changes = {question.id: row_of(theme_id, question) for question in changed}
    for id in old.keys() - new.keys():
        # Its kind, prompt and answers stay, to name its results. Its photos and its voice go.
        answers = tuple(answer for answer in old[id].answers if not is_digest(answer))
        remains = Question(old[id].kind, old[id].prompt, answers, id=id)
        changes[id] = {**row_of(theme_id, remains), "deleted": True}
    for id, position in _new_positions(connection, theme_id, old, new).items():
        changes.setdefault(id, {"theme_id": theme_id, "key": id})["position"] = position
    built_in = (
        question
        for theme in built_in_themes()
        if theme.id == theme_id
        for question in theme.questions
    )
    THEME_WORDS.add(
        connection,
        (_unplaced(row_of(theme_id, question)) for question in built_in if question.id in changes),
    )
    for done, batch in enumerate(in_batches(changes.values(), _BATCH)):
        report(done * _BATCH / len(changes))
        THEME_WORDS.edit(connection, batch, defaults={"position": None})
    added = {digest for question in changed for digest in question.digests}
    added.difference_update(digest for question in before for digest in question.digests)
    if added:
        _store_media(connection, added, media)


def stored_media_size(connection: Connection) -> int:
    named = connection.scalars(select(theme_words.c.blobs).where(theme_words.c.blobs != ""))
    digests = {digest for text in named for digest in text.split()}
    sizes = connection.execute(select(blobs.c.digest, func.length(blobs.c.data)))
    return sum(size for digest, size in sizes if digest in digests)


def _unplaced(row: Row) -> Row:
    return {**row, "position": None}


def _new_positions(
    connection: Connection, theme_id: UUID, old: Collection[str], new: Collection[str]
) -> dict[str, int]:
    """Returns the positions to store, by question id, after a theme's questions have changed.

    If questions were only removed or added at the end, only the new ones get a position. Otherwise
    all are renumbered.
    """
    kept, ids = [id for id in old if id in new], list(new)
    if ids[: len(kept)] != kept:
        return {id: position for position, id in enumerate(ids, 1)}
    last = connection.scalar(select(func.max(theme_words.c.position)).filter_by(theme_id=theme_id))
    return {id: position for position, id in enumerate(ids[len(kept) :], max(last or 0, 0) + 1)}


def _store_media(connection: Connection, digests: set[str], media: Mapping[str, bytes]) -> None:
    for digest in digests & media.keys():
        BLOBS.add(connection, [{"digest": digest, "data": media[digest]}])
    # The server deletes a blob that no row names, so one that comes back is sent again.
    for batch in in_batches(digests, KEYS_PER_QUERY):
        again = blobs.update().where(blobs.c.digest.in_(batch), blobs.c.delivery > Delivery.WAITING)
        connection.execute(again.values(delivery=Delivery.WAITING))
    if stored_media_size(connection) > limits.MAX_TOTAL_SIZE:
        raise limits.too_much_media()
