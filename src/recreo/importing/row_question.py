"""Builds a question from one row of an imported word list."""

import re
from typing import Any

from recreo.core.errors import RecreoError
from recreo.core.grids import NumericCell, Row
from recreo.core.i18n import _
from recreo.core.sheet_writer import unguarded
from recreo.core.text import printable
from recreo.importing.attachments import Attached, Attachments
from recreo.importing.listing import Listing
from recreo.importing.plain_answers import as_a_number, as_true_or_false
from recreo.questions.question import Question, checked_question
from recreo.questions.vocabulary import checked_word

_NUMBERING = re.compile(r"^\d{1,4}[.)]-? +(?=\D)")
_LONGEST_EMOJI = 12
_NOTHING = Attached()
_SIGNATURE = re.compile(
    r"(elaborado|revisado|hecho) por\b|firma del? (la )?(docente|profes|padre|tutor)", re.IGNORECASE
)
_ABBREVIATION = re.compile(
    r"([^\Waeiouáéíóú]{1,4}|sra|srta|dra|uds?|págs?|etc|av|núm|tel|lic|ing|prof)\.", re.IGNORECASE
)
_TOTAL = re.compile(
    r"(suma |sub|gran )?total(es)?( (de |of )?(palabras|t[ée]rminos|words|terms|general))?"
    r"\s*[:=]?\s*(?P<count>\d+( \w+)?)?",
    re.IGNORECASE,
)


def question_in_row(row: Row, listing: Listing, *, has_truths: bool, only_words: bool) -> Question:
    """Builds a question from one row of an imported table. Its answer is a word, a
    number, or true or false.

    Raises `RecreoError` for a row that must be skipped, such as a total. `has_truths` says that the
    answers "V" and "F" mean true and false. With `only_words`, any answer with letters is a word.
    """
    text, hint = (unguarded(row.cell(column).strip()) for column in (listing.word, listing.hint))
    if _is_total(text, hint, row, listing):
        raise RecreoError(_("Es la fila del total."))
    if _SIGNATURE.match(text):
        raise RecreoError(_("Es una firma."))
    picture, recording = listing.attached.get(row.line, _NOTHING)
    picture = picture or picture_in(row.cell(listing.picture).strip())
    level = level_in(row.cell(listing.level))
    has_digits, has_letters = (any(map(kind, text)) for kind in (str.isdecimal, str.isalpha))
    other = as_true_or_false(hint, text) if has_truths and hint and not only_words else None
    if (hint or picture) and has_digits and not (has_letters and only_words):
        is_numeric = isinstance(row.cell(listing.word), NumericCell)
        other = as_a_number(hint, text, is_numeric_cell=is_numeric)
        # What is no one number, as a date, is left to the judge of words.
        other = other or (None if has_letters else Question(prompt=hint, answers=(text,)))
    if other:
        question = checked_question(other)
    else:
        word = checked_word(_NUMBERING.sub("", text).replace("_", " ").strip(",; "), hint)
        is_abbreviation = word.text.count(".") > 1 or _ABBREVIATION.fullmatch(word.text)
        # The full stop ends a typed list.
        answer = word.text if is_abbreviation else word.text.removesuffix(".").strip()
        question = Question(prompt=word.hint, answers=(answer,))
    if picture or recording or level > 1:
        question = question._replace(picture=picture, recording=recording, level=level)
    if listing.others:
        others: dict[str, Any] = {
            name: unguarded(row.cell(column).strip()) for name, column in listing.others.items()
        }
        others.pop("recording", None)  # That cell names a file, which is among those attached.
        question = checked_question(question._replace(**others))
    return question


def picture_in(cell: str, attachments: Attachments | None = None) -> str:
    """Returns the question's picture that a cell of an imported word list gives, or "" for none.

    An emoji or a colour is returned as it is. A file that the cell names is imported through
    `attachments`, which gives the hash of its content. It is ignored if `attachments` is None.
    """
    is_colour = re.fullmatch(r"#[0-9A-Fa-f]{3,8}", cell)
    if len(cell) <= _LONGEST_EMOJI and (is_colour or not any(map(str.isalnum, cell))):
        return cell and printable(cell)
    return attachments.take_from_beside(cell) if attachments else ""


def level_in(cell: str) -> int:
    return int(cell.strip()[0]) if cell and re.fullmatch(r"[23]([.,]0+)?", cell.strip()) else 1


def _is_total(text: str, hint: str, row: Row, listing: Listing) -> bool:
    """Returns whether a row is a table's total, such as "Total: 20", and not a word to learn."""
    found = _TOTAL.fullmatch(text)
    if not found or (hint and not re.fullmatch(r"[=\d].{0,20}", hint)):
        return False
    has_figure = (
        found["count"]
        or hint
        or any(cell.strip().isdigit() for cell in row.cells[(listing.word or 0) :])
    )
    closes_table = row is listing.rows[-1] and listing.rows[0].cell(listing.hint)
    return bool(has_figure or closes_table or text.casefold() != "total")
