"""Reads and changes the list of pupils that all games share, and remembers who is playing here."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID, uuid4

from sqlalchemy import Connection

from recreo.core.avatar import Avatar
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, language
from recreo.core.local_state import read_state, write_state
from recreo.pupils.groups import add_group, read_groups
from recreo.pupils.identity import Player, PupilRecord, resolve
from recreo.pupils.name_search import called
from recreo.pupils.passwords import issue_missing_passwords
from recreo.pupils.player_table import PLAYERS, columns_of, read_records
from recreo.pupils.preferences import avatars_of, store_preferences
from recreo.pupils.pupil_details import Details, fits, group_key
from recreo.pupils.recent_pupils import RecentPupil, recent_pupils, store_recent
from recreo.pupils.roles import Role, role_in
from recreo.pupils.roll_matching import (
    roll_ids,
    updated,
)
from recreo.pupils.roll_plan import RollPlan, plan_roll

USERS_STATE = "users"


class Enrolment(NamedTuple):
    """The outcome of importing a class list: how many of its pupils were new, already known,
    brought back after being removed, or moved to another group.
    """

    added: int
    known: int
    restored: int
    moved: int = 0  # These pupils are also counted as known or as restored.

    @classmethod
    def of(cls, plan: RollPlan) -> "Enrolment":
        restored = sum(pupil.is_removed for pupil in plan.matches.values())
        return cls(len(plan.new), len(plan.matches) - restored, restored, len(plan.moves))


class Players:
    """The list of pupils in a database, with methods to find, add, edit and remove them, and to
    merge duplicates.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        """Returns the pupils in the order of the class list, without the removed ones."""
        return [pupil for pupil in self.with_removed() if not pupil.is_removed]

    def with_removed(self) -> list[Player]:
        """Returns all the pupils in the order of the class list, including the removed ones."""
        with self._database.reading() as connection:
            return read_pupils(connection)

    def avatars(self, pupils: Iterable[Player]) -> dict[Player, str]:
        return avatars_of(self._database, pupils)

    def choose_avatar(self, pupil: Player, avatar: Avatar) -> None:
        """Stores the avatar that a pupil has picked.

        Parts left at their default, such as the hat, are not stored, so they do not undo what the
        pupil has put on at another computer.
        """
        chosen = avatar.as_preferences().items() - Avatar().as_preferences().items()
        store_preferences(self._database, pupil, dict(chosen))

    def current(self) -> Player | None:
        """Returns the pupil who last chose their name here, unless they have been removed."""
        recent, owners = recent_pupils(), self._by_id()
        return owners.get(recent[0].id) if recent else None

    def make_current(self, pupil: Player) -> None:
        """Records that this pupil is the one who is now playing on this computer.

        It also refreshes the names and avatars in the list of recent pupils, and drops the removed
        ones.
        """
        with suppress(RecreoError), self._database.transaction() as connection:
            users = users_of_this_computer(connection) | {pupil.id}
            write_state(connection, USERS_STATE, " ".join(sorted(id.hex for id in users)))
        owners = self._by_id()
        pupils = [pupil, *(owners[recent.id] for recent in recent_pupils() if recent.id in owners)]
        avatars = self.avatars(pupils)
        store_recent(
            RecentPupil(str(shown.id), _short_name(shown, pupils), avatars.get(shown, ""))
            for shown in pupils
        )

    def _by_id(self) -> dict[str, Player]:
        return {str(id): pupil for pupil in self.all() for id in pupil.ids}

    def find_or_add(self, typed: str) -> Player:
        """Returns the pupil whom a typed name or code means, and adds a new pupil if it means
        nobody.

        Raises RecreoError if it could mean several pupils.
        """
        with self._database.transaction() as connection:
            found = called(typed, _present(connection))
            if len(found) > 1:
                message = _("Hay varias personas con ese nombre. Elige una: {names}.")
                raise RecreoError(message.format(names=", ".join(pupil.caption for pupil in found)))
            if found:
                return found[0]
            id = _add(connection, Details.from_caption(typed))
            return _owner_of(id, _present(connection))

    def add_another(self, details: Details) -> Player:
        """Adds a new pupil, who stays a separate person even if another has the same name."""
        with self._database.transaction() as connection:
            before = {pupil.id for pupil in _present(connection)}
            id = _add(connection, details)
            _keep_apart(connection, {id}, before)
            return _owner_of(id, _present(connection))

    def enrol(self, roll: Iterable[Details]) -> Enrolment:
        """Imports a class list in one transaction: adds its new pupils and updates the known
        ones.
        """
        from recreo.pupils.last_import import records_now, remember_import

        with self._database.transaction() as connection:
            everyone, before = read_pupils(connection), records_now(connection)
            plan, changes = plan_roll(roll, everyone), []
            for place, pupil in plan.matches.items():
                known = pupil.details
                known = replace(known, number=None) if pupil.is_of_closed_year else known
                changes += _new_details(pupil, updated(known, plan.lines[place]))
                changes += _removal(pupil, is_removed=False)
            for pupil in plan.leaving:
                changes += _removal(pupil, is_removed=True)
            ids = roll_ids(plan.new, {id for pupil in everyone for id in pupil.ids})
            for id, line in zip(ids, plan.new, strict=True):
                changes.append({"id": id, **columns_of(line)})
            _store(connection, changes)
            listed = {*ids, *(pupil.id for pupil in plan.matches.values())}
            _keep_apart(connection, listed, listed)
            remember_import(connection, before)
        return Enrolment.of(plan)

    def lookalikes(self, details: Details, instead_of: Player | None = None) -> list[Player]:
        """Returns the pupils who could be the same person as a pupil with these details.

        When the details are an edit of the pupil `instead_of`, it leaves out the pupils who already
        resembled that one.
        """
        return [
            other
            for other in self.all()
            if _either_fits(details, other.details)
            and not (instead_of and _either_fits(instead_of.details, other.details))
        ]

    def edit(self, pupil: Player, details: Details) -> None:
        """Changes a pupil's name, group or other details.

        The pupil stays a separate person even if another has the new name.
        """
        with self._database.transaction() as connection:
            before = {other.id for other in _present(connection)}
            _store(connection, _new_details(pupil, details.checked()))
            _keep_apart(connection, {pupil.id}, before)

    def remove(self, pupils: Iterable[Player]) -> None:
        self._store(change for pupil in pupils for change in _removal(pupil, is_removed=True))

    def restore(self, pupils: Iterable[Player]) -> None:
        self._store(change for pupil in pupils for change in _removal(pupil, is_removed=False))

    def join(self, kept: Player, other: Player) -> None:
        """Joins two pupils into one, with the details of `kept` and the results of both."""
        if kept == other:
            raise RecreoError(_("Ya son la misma persona: {name}.").format(name=kept.caption))
        self._store([*_links(kept), *_links(other), {"id": other.id, "joined_to": kept.id}])

    def join_as_better_known(self, first: Player, other: Player) -> Player:
        """Merges two pupils who are the same person, and returns the merged pupil.

        The name and group kept are those of the one about whom more is known.
        """
        everyone = self.with_removed()
        pair = [_owner_of(pupil.id, everyone) for pupil in (first, other)]
        kept, joined = sorted(pair, key=lambda pupil: -pupil.details.known_count)
        self.join(kept, joined)
        return _owner_of(kept.id, self.with_removed())

    def split(self, record_id: UUID) -> Player:
        """Undoes a merge of duplicate pupils: the one stored as `record_id` becomes a separate
        pupil again, with their own results, and is returned.
        """
        with self._database.transaction() as connection:
            pupil = _owner_of(record_id, read_pupils(connection))
            if pupil.id == record_id:
                message = _("«{name}» no está unido a otra persona.")
                raise RecreoError(message.format(name=pupil.caption))
            _store(connection, [*_links(pupil), _apart(pupil.id), _apart(record_id)])
            return _owner_of(record_id, read_pupils(connection))

    def keep_apart(self, pupil: Player) -> None:
        """Records that a pupil is a different person from all the pupils with similar names."""
        self._store([*_links(pupil), _apart(pupil.id)])

    def _store(self, changes: Iterable[Row]) -> None:
        with self._database.transaction() as connection:
            _store(connection, changes)


def _short_name(pupil: Player, others: Iterable[Player]) -> str:
    given = pupil.details.given_names
    is_shared = any(other != pupil and other.details.given_names == given for other in others)
    return pupil.caption if is_shared else given


def _either_fits(first: Details, other: Details) -> bool:
    return fits(first, other) or fits(other, first)


def read_pupils(connection: Connection) -> list[Player]:
    """Returns every pupil, the removed ones too, sorted by group and then by list number or
    surname.
    """
    return list(_resolved(tuple(read_records(connection)), language()))


@lru_cache(2)
def _resolved(records: tuple[PupilRecord, ...], _language: str) -> list[Player]:
    """Merges the stored rows that are the same person into pupils. It is cached, since one screen
    asks many times.

    The language is part of the cache's key because the labels that tell namesakes apart are
    translated.
    """
    return resolve(records)


def users_of_this_computer(connection: Connection) -> set[UUID]:
    """Returns the ids of the pupils who have ever chosen their name on this computer.

    The server sends this computer the assignments of their groups.
    """
    typed = [
        *read_state(connection, USERS_STATE).split(),
        *(recent.id for recent in recent_pupils()),
    ]
    return {UUID(id) for id in typed if re.fullmatch(r"[0-9a-f]{8}(-?[0-9a-f]{4}){6}", id)}


def make_joins_last(connection: Connection, pupils: Iterable[Player]) -> None:
    """Makes permanent the merging of these pupils with duplicates that were matched only by name.

    Such a match, as of "Ana" with "Ana Ruiz", is otherwise worked out at each read, and the arrival
    of another Ana would undo it.
    """
    _store(connection, [link for pupil in pupils for link in _links(pupil)])


def _present(connection: Connection) -> list[Player]:
    return [pupil for pupil in read_pupils(connection) if not pupil.is_removed]


def _owner_of(record_id: UUID, pupils: Iterable[Player]) -> Player:
    return next(pupil for pupil in pupils if record_id in pupil.ids)


def _store(connection: Connection, changes: Iterable[Row]) -> None:
    """Writes changes to the table of pupils.

    It also finds or creates the groups that the changes name, and gives a password to any pupil who
    is new to the teacher's class list.
    """
    changes = list(changes)
    names = {change["group_name"] for change in changes if "group_name" in change}
    ids = _group_ids(connection, names) if names else {}
    for change in changes:
        if "group_name" in change:
            change["group_id"] = ids.get(group_key(change["group_name"]))
    PLAYERS.edit(connection, changes, defaults={"joined_to": None, "deleted": False})
    if any(change.get("on_roll") for change in changes):
        issue_missing_passwords(connection, read_pupils(connection))


def _group_ids(connection: Connection, names: set[str]) -> dict[tuple[str, ...], UUID]:
    """Returns every group's id by its normalised name, after creating any of `names` that is new.

    A pupil's computer creates none. Of two groups with one name, the one that has pupils is taken.
    """
    in_use = {record.group_id for record in read_records(connection) if not record.is_removed}
    groups = sorted(read_groups(connection).values(), key=lambda group: group.id in in_use)
    ids = {group_key(group.name): group.id for group in groups}
    if role_in(connection) is not Role.PUPIL:
        for name in sorted(names):
            if name and group_key(name) not in ids:
                ids[group_key(name)] = add_group(connection, name)
    return ids


def _add(connection: Connection, details: Details) -> UUID:
    id = uuid4()
    _store(connection, [{"id": id, **columns_of(details.checked())}])
    return id


def _keep_apart(connection: Connection, changed: set[UUID], others: set[UUID]) -> None:
    """Stops newly added or edited pupils from being merged automatically with their namesakes.

    Where the name of one of the `changed` ids would merge it with another of them, or with one of
    the `others`, both are marked as separate people.
    """
    distinct = changed | others
    confused = [pupil.ids & distinct for pupil in _present(connection) if pupil.ids & changed]
    _store(connection, [_apart(id) for ids in confused if len(ids) > 1 for id in ids])


def _apart(id: UUID) -> Row:
    return {"id": id, "joined_to": id}


def _links(pupil: Player) -> list[Row]:
    """Returns the changes to the table of pupils that make a pupil's merge with their duplicates
    permanent, where it rests only on matching names.

    Editing the pupil's name could otherwise split them into separate pupils again.
    """
    return [{"id": id, "joined_to": pupil.id} for id in pupil.fitted_ids]


def _new_details(pupil: Player, details: Details) -> list[Row]:
    """Returns the row changes that give a pupil a new name, group or other details.

    They have only the columns that differ, so as not to undo edits made since `pupil` was read.
    """
    old, new = columns_of(pupil.details), columns_of(details)
    changed = {name: value for name, value in new.items() if value != old[name]}
    return [*_links(pupil), {"id": pupil.id, **changed}]


def _removal(pupil: Player, *, is_removed: bool) -> list[Row]:
    return [*_links(pupil), *({"id": id, "deleted": is_removed} for id in pupil.ids)]
