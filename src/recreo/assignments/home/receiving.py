"""Takes in the codes of a pasted text: checks whose each one is, and says what became of it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.home import envelope
from recreo.assignments.home.answers import MARK_LENGTH, HomeSitting, answers_in, mark_of
from recreo.assignments.home.finding import Code, Damage, codes_in
from recreo.assignments.home.roll import list_numbers
from recreo.assignments.setting import Assignments
from recreo.assignments.tables import AT_HOME, sittings
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _, ngettext
from recreo.core.text import some_of
from recreo.pupils.guesses import GUESSES_BEFORE_LOCKING
from recreo.pupils.identity import Player
from recreo.pupils.passwords import passwords_of
from recreo.pupils.players import Players
from recreo.questions.library import Library

_DAMAGES = {
    Damage.NO_END: N_("Está cortado: le falta el final. Pide que lo envíen otra vez, entero."),
    Damage.NO_START: N_("Está cortado: le falta el principio. Pide que lo envíen entero."),
    Damage.ALTERED: N_("Está alterado, o le falta un trozo. Pide que lo copien otra vez."),
    Damage.TOO_NEW: N_("Es de una versión más nueva de Recreo."),
}


@dataclass
class Receipt:
    received: list[str] = field(default_factory=list)  # Each names a pupil and their work.
    repeated: int = 0
    refused: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[str]:
        return [*(f"⚠ {each}" for each in self.refused), *(f"✓ {each}" for each in self.received)]

    @property
    def summary(self) -> str:
        counts = (len(self.received), self.repeated, len(self.refused))
        texts = (
            ngettext("Se recibió {count} código.", "Se recibieron {count} códigos.", counts[0]),
            ngettext("{count} ya se había recibido.", "{count} ya se habían recibido.", counts[1]),
            ngettext("{count} no se pudo recibir.", "{count} no se pudieron recibir.", counts[2]),
        )
        said = (text.format(count=n) for text, n in zip(texts, counts, strict=True) if n)
        return " ".join(said) or _("Ese texto no trae ningún código. Empiezan por «RECREO1-».")


def receive_codes(database: Database, text: str) -> Receipt:
    """Stores every good code that is new, for whichever work it is."""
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
    for code, cause in sorted(refusals, key=lambda each: each[0].line):
        receipt.refused.append(f"{inbox.name_of(code)}: {cause}")
    return receipt


class _Work:
    """An assignment that codes name, with those who can send them."""

    def __init__(self, database: Database, assignment: Assignment, everyone: list[Player]) -> None:
        self._database, self.assignment = database, assignment
        self._numbers = list_numbers(assignment, everyone)
        with database.reading() as connection:
            self.passwords = passwords_of(connection, list(self._numbers))

    def numbered(self, number: int | None) -> list[Player]:
        """There may be several, where the work is for more than one group."""
        return [pupil for pupil, own in self._numbers.items() if own == number]

    @cached_property
    def is_theme_shown(self) -> bool:
        content = self.assignment.content
        theme = isinstance(content, Questions) and Library(self._database).with_id(content.theme_id)
        return bool(theme and not theme.hidden)


class _Claim(NamedTuple):
    """A code that could be read. It has a sitting if its pictures fit, and else the cause."""

    code: Code
    work: _Work
    mark: bytes
    is_theme_shown: bool
    sitting: HomeSitting | str


class _Inbox:
    def __init__(self, database: Database) -> None:
        self._database, self._everyone = database, Players(database).all()
        stored, self._works = Assignments(database), dict[bytes, _Work]()
        binned = stored.in_the_bin()
        self._binned = {each.id for each in binned}
        self._assignments = {
            each.id.bytes[: envelope.WORK_LENGTH]: each
            for each in (*stored.archived(), *binned, *stored.all())
        }
        with database.reading() as connection:
            self._keys = envelope.secret_keys(connection)

    def name_of(self, code: Code) -> str:
        """Names a code for the teacher, by as much of it as can be read."""
        parts = [_("Línea {number}").format(number=code.line)]
        if code.number is not None:
            parts.append(_("n.º {number}").format(number=code.number))
            if work := self._work_of(code):
                names = [pupil.caption for pupil in work.numbered(code.number)]
                parts += [some_of(names, 3), f"«{work.assignment.name}»"]
        return " · ".join(filter(None, parts))

    def _work_of(self, code: Code) -> _Work | None:
        try:
            start = envelope.bytes_of(code.body[:7])[: envelope.WORK_LENGTH]
        except ValueError:
            return None
        if start in self._assignments and start not in self._works:
            self._works[start] = _Work(self._database, self._assignments[start], self._everyone)
        return self._works.get(start)

    def open(self, code: Code) -> _Claim:
        if code.damage:
            raise RecreoError(_(_DAMAGES[code.damage]))
        work = self._work_of(code)
        content = work and work.assignment.content
        if not (work and isinstance(content, Questions) and content.kind != "live"):
            raise RecreoError(_("Es de un trabajo que no está en este equipo."))
        if work.assignment.id in self._binned:
            raise RecreoError(_("Ese trabajo está en la papelera. Recupéralo, y repite esto."))
        work.assignment.require_this_years()
        try:
            if (letter := envelope.opened(envelope.bytes_of(code.body), self._keys)) is None:
                raise RecreoError(
                    _("Este equipo no tiene su llave. Recíbelo donde se guardó el archivo.")
                )
            sitting = _sitting_in(letter, code.number or 0, work, content)
        except ValueError as error:
            raise RecreoError(_(_DAMAGES[Damage.ALTERED])) from error
        return _Claim(code, work, mark_of(letter.contents), work.is_theme_shown, sitting)


def _sitting_in(
    letter: envelope.Letter, number: int, work: _Work, content: Questions
) -> HomeSitting | str:
    """Finds the one pupil with that number whom the proof fits, or says why there is none."""
    id, answers = work.assignment.id, answers_in(letter.contents, content)
    if not (pupils := work.numbered(number)):
        return _("Nadie con ese número de lista tiene este trabajo.")
    has_pictures, fitting = not letter.is_proved_by((), id, number), []
    for pupil in pupils:
        password = work.passwords.get(pupil)
        pictures = password and envelope.pictures_of(password)
        if has_pictures:
            fits = bool(pictures and letter.is_proved_by(pictures, id, number))
        else:
            fits = not (password and password.is_asked)
        if fits:
            proof = password.proof_from(pictures) if password and pictures else pupil.id.hex
            mark = mark_of(letter.contents)
            fitting.append(HomeSitting(id, content, pupil, proof, has_pictures, mark, answers))
    if len(fitting) > 1:
        return _("Puede ser de más de una persona. Dales dibujos nuevos, y que lo corrijan.")
    if not fitting:
        return _("Los dibujos no son los de ese número. Pueden corregirlos en el mismo archivo.")
    return fitting[0]


def _store(
    connection: Connection, claims: list[_Claim], receipt: Receipt
) -> list[tuple[Code, str]]:
    """Returns the refusals, but for those of answers that have come in under the right pictures."""
    query = select(*sittings.c["id", "player_id"]).filter_by(computer=AT_HOME)
    known = {(id.bytes[:MARK_LENGTH], owner) for id, owner in connection.execute(query)}
    refused = []

    def is_known(mark: bytes, pupils: list[Player]) -> bool:
        return any((mark, id) in known for pupil in pupils for id in pupil.ids)

    # A code that came in before its pupil's pictures were replaced is no guess.
    guesses = Counter(
        (claim.work, claim.code.number)
        for claim in claims
        if isinstance(claim.sitting, str)
        and not is_known(claim.mark, claim.work.numbered(claim.code.number))
    )
    for code, work, mark, is_theme_shown, sitting in claims:
        if isinstance(sitting, str):
            refused.append((code, mark, sitting))
        elif is_known(mark, [sitting.pupil]):
            receipt.repeated += 1
        elif guesses[work, code.number] >= GUESSES_BEFORE_LOCKING:
            cause = _("Hay muchos códigos con ese número y otros dibujos. Pega solo el suyo.")
            refused.append((code, mark, cause))
        else:
            sitting.store(connection, is_theme_shown=is_theme_shown)
            known.add((mark, sitting.pupil.id))
            receipt.received.append(f"{sitting.pupil.caption} · «{work.assignment.name}»")
    marks = {mark for mark, _owner in known}
    receipt.repeated += sum(mark in marks for _code, mark, _cause in refused)
    return [(code, cause) for code, mark, cause in refused if mark not in marks]
