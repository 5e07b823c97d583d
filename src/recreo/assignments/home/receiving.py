"""Stores the answers that pupils send from home as text codes, which the teacher pastes in.

It reports whether each code was stored, repeated or refused.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.home import envelope
from recreo.assignments.home.answers import (
    DIGEST_LENGTH,
    HomeSitting,
    answers_in,
    digest_of_answers,
)
from recreo.assignments.home.dating import day_sent
from recreo.assignments.home.finding import Code, Damage, codes_in
from recreo.assignments.home.roll import list_numbers, numbers_for
from recreo.assignments.marking import Flag
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import AT_HOME, sittings
from recreo.assignments.texts import describe_flags
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, ngettext
from recreo.core.local_state import read_state, write_state
from recreo.core.text import some_of
from recreo.pupils.guesses import GUESSES_BEFORE_LOCKING
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.questions.library import Library

# Holds the day on which each refused code was sent, as JSON, by the digest of its answers.
_REFUSED_STATE = "refused codes"
_DAMAGES = {
    Damage.NO_END: N_("Está cortado: le falta el final. Pide que lo envíen otra vez, entero."),
    Damage.NO_START: N_("Está cortado: le falta el principio. Pide que lo envíen entero."),
    Damage.ALTERED: N_("Está alterado, o le falta un trozo. Pide que lo copien otra vez."),
    Damage.TOO_NEW: N_("Es de una versión más nueva de Recreo."),
}


@dataclass
class Receipt:
    """The report that a teacher gets after pasting the codes that carry pupils' answers from home.

    It says which codes were stored, how many she had already, and which were refused.
    """

    received: list[str] = field(default_factory=list)  # Each names a pupil and an assignment.
    repeated: int = 0
    refused: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        """Lists for the teacher which answers from home were refused and why, then those stored."""
        return [*(f"⚠ {line}" for line in self.refused), *(f"✓ {line}" for line in self.received)]

    @property
    def summary(self) -> str:
        """Tells the teacher how many sets of answers from home were stored, repeated or refused."""
        counts = (len(self.received), self.repeated, len(self.refused))
        texts = (
            ngettext("Se recibió {count} código.", "Se recibieron {count} códigos.", counts[0]),
            ngettext("{count} ya se había recibido.", "{count} ya se habían recibido.", counts[1]),
            ngettext("{count} no se pudo recibir.", "{count} no se pudieron recibir.", counts[2]),
        )
        said = (text.format(count=n) for text, n in zip(texts, counts, strict=True) if n)
        return " ".join(said) or _("Ese texto no trae ningún código. Empiezan por «RECREO1-».")


def receive_codes(database: Database, text: str) -> Receipt:
    """Stores the answers from home that a pasted text carries, and reports on them.

    Each pupil's answers are a text code, which may be for any assignment. Invalid and repeated
    codes are skipped.
    """
    if not (codes := codes_in(text)):
        return Receipt()
    inbox, receipt = _Inbox(database), Receipt()
    refusals: list[tuple[Code, str]] = []
    claims = []
    for code in codes:
        try:
            claims.append(inbox.open(code))
        except RecreoError as error:
            refusals.append((code, str(error)))
    with database.transaction() as connection:
        refusals += _store(connection, claims, receipt)
    for code, cause in sorted(refusals, key=lambda refusal: refusal[0].line):
        receipt.refused.append(f"{inbox.name_of(code)}: {cause}")
    return receipt


class _Recipients:
    """The pupils who were given one assignment, for telling which of them sent answers from home.

    It has their numbers on the class list and their passwords, by which senders identify
    themselves.
    """

    def __init__(
        self, database: Database, assignment: Assignment, numbers: dict[Player, int]
    ) -> None:
        self._database, self.assignment = database, assignment
        self._numbers = numbers_for(assignment, numbers)
        with database.reading() as connection:
            self.passwords = passwords_of(connection, list(self._numbers))

    def numbered(self, number: int | None) -> list[Player]:
        """Returns the pupils with that list number. There may be one in each group."""
        return [pupil for pupil, own in self._numbers.items() if own == number]

    @cached_property
    def is_theme_shown(self) -> bool:
        content = self.assignment.content
        theme = isinstance(content, Questions) and Library(self._database).with_id(content.theme_id)
        return bool(theme and not theme.hidden)


class _Claim(NamedTuple):
    """Answers sent from home, once decrypted and checked against the named pupil's password.

    `sitting` has the answers ready to store, or else a sentence that says why they fit no pupil.
    """

    code: Code
    recipients: _Recipients
    digest: bytes
    sent_on: date
    is_theme_shown: bool
    sitting: HomeSitting | str  # A text says why the code fits no pupil.


class _Inbox:
    """Decrypts the text codes in which pupils send their answers from home.

    One is made for each text that the teacher pastes, so that the roll and the assignments are read
    only once for all its codes.
    """

    def __init__(self, database: Database) -> None:
        self._database, self._recipients = database, dict[bytes, _Recipients]()
        stored = Assignments(database)
        binned = stored.in_the_bin()
        self._binned = {assignment.id for assignment in binned}
        self._assignments = {
            assignment.id.bytes[: envelope.ASSIGNMENT_LENGTH]: assignment
            for assignment in (*stored.archived(), *binned, *stored.all())
        }
        with database.reading() as connection:
            self._keys, self._numbers = envelope.secret_keys(connection), list_numbers(connection)

    def name_of(self, code: Code) -> str:
        """Returns a label by which the teacher can find a pupil's answers in a pasted text.

        The answers come from home as a text code. The label has that code's line number and, if
        known, its pupil and assignment.
        """
        parts = [_("Línea {number}").format(number=code.line)]
        if code.number is not None:
            parts.append(_("n.º {number}").format(number=code.number))
            if recipients := self._recipients_of(code):
                names = [pupil.caption for pupil in recipients.numbered(code.number)]
                parts += [some_of(names, 3), f"«{recipients.assignment.name}»"]
        return " · ".join(filter(None, parts))

    def _recipients_of(self, code: Code) -> _Recipients | None:
        try:
            start = envelope.bytes_of(code.body[:7])[: envelope.ASSIGNMENT_LENGTH]
        except ValueError:
            return None
        if (assignment := self._assignments.get(start)) and start not in self._recipients:
            self._recipients[start] = _Recipients(self._database, assignment, self._numbers)
        return self._recipients.get(start)

    def open(self, code: Code) -> _Claim:
        """Decrypts a text code with answers from home, and works out which pupil sent it.

        If the code cannot be read, a RecreoError says why.
        """
        if code.damage:
            raise RecreoError(_(_DAMAGES[code.damage]))
        recipients = self._recipients_of(code)
        content = recipients and recipients.assignment.content
        if not (recipients and isinstance(content, Questions) and content.kind != "live"):
            raise RecreoError(_("Es de un trabajo que no está en este equipo."))
        assignment = recipients.assignment
        if assignment.id in self._binned:
            raise RecreoError(_("Ese trabajo está en la papelera. Recupéralo, y repite esto."))
        assignment.require_this_years()
        try:
            inside = envelope.decrypted(envelope.bytes_of(code.body), assignment.id, self._keys)
            if inside is None:
                raise RecreoError(
                    _("Este equipo no tiene su llave. Recíbelo donde se guardó el archivo.")
                )
            sitting = _sitting_in(inside, code.number or 0, recipients, content)
        except ValueError as error:
            raise RecreoError(_(_DAMAGES[Damage.ALTERED])) from error
        digest, sent_on = digest_of_answers(inside.contents), day_sent(code.dates, inside.made_on)
        return _Claim(code, recipients, digest, sent_on, recipients.is_theme_shown, sitting)


def _sitting_in(
    inside: envelope.Decrypted, number: int, recipients: _Recipients, content: Questions
) -> HomeSitting | str:
    """Works out which pupil sent some answers from home, and returns the answers ready to store.

    The sender is the pupil with that number on the class list whose picture password was used. If
    there is no such pupil, or more than one, it returns a sentence that tells the teacher so.
    """
    id, answers = recipients.assignment.id, answers_in(inside.contents, content)
    if not (pupils := recipients.numbered(number)):
        return _("Nadie con ese número de lista tiene este trabajo.")
    has_pictures, fitting = not inside.is_proved_by((), id, number), []
    for pupil in pupils:
        password = recipients.passwords.get(pupil)
        pictures = password and envelope.pictures_of(password)
        if has_pictures:
            fits = bool(pictures and inside.is_proved_by(pictures, id, number))
        else:
            fits = not (password and password.is_asked)
        if fits:
            proof = password.proof_from(pictures) if password and pictures else pupil.id.hex
            digest = digest_of_answers(inside.contents)
            fitting.append(HomeSitting(id, content, pupil, proof, has_pictures, digest, answers))
    if len(fitting) > 1:
        return _("Puede ser de más de una persona. Dales dibujos nuevos, y que lo corrijan.")
    if not fitting:
        return _("Los dibujos no son los de ese número. Pueden corregirlos en el mismo archivo.")
    return fitting[0]


def _store(
    connection: Connection, claims: list[_Claim], receipt: Receipt
) -> list[tuple[Code, str]]:
    """Stores the answers that pupils sent from home as text codes, and lists them in `receipt`.

    `claims` are the decrypted codes. It returns each refused code with its cause. A code made with
    a wrong picture password is not refused if the same answers have come with the right one. Those
    answers take the date of the first copy, even if that was pasted on another day.
    """
    query = select(*sittings.c["id", "player_id"]).filter_by(computer=AT_HOME)
    known = {(id.bytes[:DIGEST_LENGTH], owner) for id, owner in connection.execute(query)}
    latest_first = sorted(claims, key=lambda claim: claim.sent_on, reverse=True)
    first_sent = {claim.digest: claim.sent_on for claim in latest_first}
    refused_on = json.loads(read_state(connection, _REFUSED_STATE) or "{}")
    for digest, day in first_sent.items():
        if earlier := refused_on.pop(digest.hex(), None):
            first_sent[digest] = min(day, date.fromisoformat(earlier))
    refused = []

    def is_known(digest: bytes, pupils: list[Player]) -> bool:
        return any((digest, id) in known for pupil in pupils for id in pupil.ids)

    # A code that was received before its pupil got new pictures does not count as a wrong guess.
    guesses = Counter(
        (claim.recipients, claim.code.number)
        for claim in claims
        if isinstance(claim.sitting, str)
        and not is_known(claim.digest, claim.recipients.numbered(claim.code.number))
    )
    for code, recipients, digest, _sent_on, is_theme_shown, sitting in claims:
        if isinstance(sitting, str):
            refused.append((code, digest, sitting))
        elif is_known(digest, [sitting.pupil]):
            receipt.repeated += 1
        elif guesses[recipients, code.number] >= GUESSES_BEFORE_LOCKING:
            cause = _("Hay muchos códigos con ese número y otros dibujos. Pega solo el suyo.")
            refused.append((code, digest, cause))
        else:
            sitting.store(connection, first_sent[digest], is_theme_shown=is_theme_shown)
            known.add((digest, sitting.pupil.id))
            receipt.received.append(_line_for(sitting, recipients.assignment, first_sent[digest]))
    received = {digest for digest, _owner in known}
    refused_on |= {digest.hex(): str(first_sent[digest]) for digest in first_sent.keys() - received}
    write_state(connection, _REFUSED_STATE, json.dumps(refused_on) if refused_on else "")
    receipt.repeated += sum(digest in received for _code, digest, _cause in refused)
    return [(code, cause) for code, digest, cause in refused if digest not in received]


def _line_for(sitting: HomeSitting, assignment: Assignment, sent_on: date) -> str:
    """Returns the line that tells the teacher whose answers from home were stored, and for what.

    It names the pupil and the assignment, and flags a test that was sent after its last day.
    """
    line, last_day = f"{sitting.pupil.caption} · «{assignment.name}»", assignment.closes_on
    is_late = sitting.content.kind == "test" and last_day is not None and sent_on > last_day
    return f"{line} · {describe_flags([Flag.LATE])}" if is_late else line
