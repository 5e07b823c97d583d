"""Kahoot's question sheet: the right answer is the word, and the question is its hint."""

import re

from recreo.core.grids import Grid, Row
from recreo.core.i18n import _
from recreo.core.text import fold, quoted
from recreo.importing.listing import Listing, Skipped

_QUESTION = re.compile(r"(question|pregunta)\b")
_ANSWER = re.compile(r"(?:answer|respuesta|option|opcion) ?([1-9a-f])\b")
_RIGHT = re.compile(r"correct|(respuesta|opcion)\S* correcta")
_TRUE_OR_FALSE = ({"true", "false"}, {"verdadero", "falso"}, {"si", "no"}, {"yes", "no"})
_ABOUT_THE_OTHERS = re.compile(r"(todas|ninguna|ambas|all|none)\b.*(anteriores|correctas?|above)")
_HEADER_ROWS = 15


def read_quiz(grid: Grid, name: str) -> Listing | None:
    """Returns None if the sheet has no such header."""
    for place, header in enumerate(grid.rows[:_HEADER_ROWS]):
        titles = [fold(cell[:100]) for cell in header.cells]
        questions, answers, rights = (
            [column for column, title in enumerate(titles) if kind.match(title)]
            for kind in (_QUESTION, _ANSWER, _RIGHT)
        )
        if questions and rights and len(answers) > 1:
            # The right answer is given by its number, wherever its column was moved.
            answers.sort(key=lambda column: _ANSWER.findall(titles[column])[0])
            return _listing(grid.rows[place + 1 :], questions[0], answers, rights[0], name)
    return None


def _listing(rows: list[Row], question: int, answers: list[int], right: int, name: str) -> Listing:
    words, skipped = [], []
    for row in rows:
        options, asked = [row.cell(column).strip() for column in answers], row.cell(question)
        if not asked.strip() and not any(options):  # The template numbers its unused rows.
            continue
        chosen = _right_options(row.cell(right), options)
        if set(map(fold, filter(None, options))) in _TRUE_OR_FALSE:
            skipped.append(Skipped(row.line, _("Es una pregunta de verdadero o falso.")))
        elif not chosen or any(_ABOUT_THE_OTHERS.match(fold(each)) for each in chosen):
            reason = _("No se sabe cuál es la respuesta correcta de {question}.")
            skipped.append(Skipped(row.line, reason.format(question=quoted(asked))))
        else:
            words += [Row(row.line, [option, asked]) for option in chosen]
    note = _(
        "Es un cuestionario: cada respuesta correcta es una palabra, y la pregunta es su pista. "
        "Las otras respuestas se omiten."
    )
    return Listing(words, ["", ""], 0, 1, name=name, notes=(note,), skipped=skipped, is_fixed=True)


def _right_options(mark: str, options: list[str]) -> list[str]:
    """Reads "2", "1,3", "B" or the answer itself. A spreadsheet may turn "1,3" into 1.3."""
    places = re.split(r"[\s,;.]+", fold(mark).strip(",;."))
    if all(re.fullmatch("[1-9a-f]", each) for each in places):
        indexes = (int(each) - 1 if each.isdigit() else ord(each) - ord("a") for each in places)
        return [options[index] for index in indexes if index < len(options) and options[index]]
    return [option for option in options if option and fold(option) == fold(mark)]
