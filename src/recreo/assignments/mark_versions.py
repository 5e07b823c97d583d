"""Tells cheaply whether an assignment's marks may have changed, so that they can be cached."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

from sqlalchemy import Connection, func, select

from recreo.assignments import tables
from recreo.core.blobs import digest_of
from recreo.core.replicated_table import sequences
from recreo.exercises.answers import typed_answers

_SCHOOLS_TABLES = ("players", "passwords", "groups", "school_settings")


def mark_versions(connection: Connection, ids: Iterable[UUID]) -> dict[UUID, str]:
    """Returns a short hash for each assignment, which changes whenever its marks may have."""
    ids, facts = list(ids), defaultdict[UUID, list[object]](list)
    test = tables.sittings.c.assignment_id
    ranks = tables.sitting_ranks.join(
        tables.sittings, tables.sitting_ranks.c.sitting_id == tables.sittings.c.id
    )
    queries = [
        select(*tables.assignments.c["id", "sequence"]).where(tables.assignments.c.id.in_(ids)),
        select(test, func.max(tables.sitting_ranks.c.sequence))
        .select_from(ranks)
        .where(test.in_(ids))
        .group_by(test),
    ]
    edited = (tables.accepted_answers, tables.allowed_tries, tables.typed_marks)
    for table in (*edited, typed_answers, tables.hand_ins, tables.sittings):
        figure = func.max(table.c.sequence) if table in edited else func.count()
        assignment_id = table.c.assignment_id
        queries.append(
            select(assignment_id, figure).where(assignment_id.in_(ids)).group_by(assignment_id)
        )
    for number, query in enumerate(queries):
        for id, value in connection.execute(query):
            facts[id].append((number, value))
    shared = select(sequences).where(sequences.c.table_name.in_(_SCHOOLS_TABLES))
    school = sorted(map(tuple, connection.execute(shared)))
    return {id: digest_of(repr((school, facts[id])).encode())[:12] for id in ids}
