"""Reads and writes spreadsheets that have a question and its options in each row.

The templates of Kahoot, Blooket and Quizizz are like that.
"""

import re
from collections.abc import Sequence
from functools import partial

from recreo.core.errors import RecreoError
from recreo.core.grids import Grid, Row
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet, unguarded
from recreo.core.text import fold, quoted
from recreo.importing.attachments import Attachments
from recreo.importing.graded_answers import with_pairs
from recreo.importing.listing import Bank, Listing, cannot_be_asked
from recreo.importing.row_question import level_in, picture_in
from recreo.importing.workbook_pictures import Pictures
from recreo.questions.media import Media
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind, is_digest
from recreo.questions.vocabulary import Theme

# A column has the first role whose pattern starts its title.
_ROLES = {
    "": r"(question|pregunta) ?(#|n\b|no\b|nro\b|num)",
    "kind": r"question type|tipo\b|type\b|kind\b",
    "explanation": r"(answer )?explanation|explicacion|feedback|retroalimentacion",
    "wrong": r"incorrect|wrong|distractor|(respuesta|opcion)\S* (incorrecta|falsa)",
    "right": r"correct|right|(respuesta|opcion)\S* correcta|(respuesta|answer)$",
    "option": r"(answer|respuesta|option|opcion) ?(\d\d?|[a-f])\b|[a-f]$",
    "prompt": r"(question|pregunta|enunciado)\b",
    "picture": r"imagen?\b|picture\b|foto\b",
    "recording": r"sonido\b|audio\b|sound\b",
    "theme": r"tema$|theme$",
    "level": r"nivel$|level$",
    "translation": r"traduccion$|translation$",
    "example": r"ejemplo$|example$",
    "unit": r"unidad de medida$|unit$",
    "tolerance": r"margen$|tolerance$",
    "is_exact": r"forma exacta$|exact form$",
    "is_decimal": r"es decimal$|is decimal$",
}
_KINDS = {
    QuestionKind.WORD: "word|palabra|fill in the blanks?|short answer",
    QuestionKind.NUMBER: "number|numero",
    QuestionKind.CHOICE: "choice|one option|una opcion|multiple choice|opcion multiple|mcq|quiz",
    QuestionKind.MULTIPLE: "multiple|several options|varias opciones|checkbox",
    QuestionKind.TRUE_FALSE: "true (or )?false|verdadero (o )?falso",
    QuestionKind.ORDER: "order|ordenar",
    QuestionKind.MATCH: "match|unir parejas|match pairs",
}
_TRUTHS = {"true": TRUE, "verdadero": TRUE, "false": FALSE, "falso": FALSE}
_ARROW = "→"
_HEADER_ROWS = 15


def read_quiz(
    grid: Grid, name: str, pictures: Pictures, attachments: Attachments
) -> Listing | None:
    """Reads a sheet that has a question and its options in each row.

    Returns None if no header row has columns for the question, its options and the right answer.
    """
    for place, header in enumerate(grid.rows[:_HEADER_ROWS]):
        columns = _Columns(header)
        has_options = len(columns.of("option")) > 1 or columns.of("wrong")
        if columns.of("prompt") and columns.of("right") and has_options:
            # Templates number their unused rows, and Quizizz's explains each column in a row.
            rows = [
                row
                for row in grid.rows[place + 1 :]
                if any(row.cell(column).strip() for column in columns.of("prompt", "option"))
                and "(required" not in columns.cell(row, "prompt")
            ]
            by_text = any(
                _is_named_by_text(columns.cell(row, "right"), columns.options(row)) for row in rows
            )
            bank = Bank()
            for row in rows:
                photos = pictures.get(row.line, {})
                read = partial(_question, columns, row, photos, attachments, by_text=by_text)
                bank.add(row.line, read, columns.cell(row, "theme"))
            return bank.as_listing(name)
    return None


def with_picked_options(prompt: str, options: Sequence[str], right: Sequence[str]) -> Question:
    """Builds a question from its options and the right ones, choosing the kind that fits.

    The kind is true or false, a single choice, or several right options.
    """
    truths = [_TRUTHS.get(fold(option)) for option in options]
    if len(truths) == 2 and set(truths) == {TRUE, FALSE} and len(right) == 1:
        return Question(QuestionKind.TRUE_FALSE, prompt, (_TRUTHS[fold(right[0])],))
    kind = QuestionKind.MULTIPLE if len(right) > 1 else QuestionKind.CHOICE
    return Question(kind, prompt, tuple(right), tuple(options))


class _Columns:
    def __init__(self, header: Row) -> None:
        self._titles = [fold(cell[:100]) for cell in header.cells]
        self._roles = [
            next((role for role, pattern in _ROLES.items() if re.match(pattern, title)), "")
            for title in self._titles
        ]

    def of(self, *roles: str) -> list[int]:
        return [column for column, role in enumerate(self._roles) if role in roles]

    def cell(self, row: Row, role: str) -> str:
        return unguarded(row.cell(self._roles.index(role)).strip()) if role in self._roles else ""

    def options(self, row: Row, photos: dict[int, str] | None = None) -> list[str]:
        """Returns the answer options in a row of a quiz spreadsheet, including empty ones.

        They are ordered by the numbers in their columns' titles, such as "Answer 1" and "Answer 2".
        An empty cell gives its photo, if `photos` has one for that column.
        """
        numbered = sorted(self.of("option"), key=lambda column: _number_in(self._titles[column]))
        return [
            unguarded(row.cell(column).strip()) or (photos or {}).get(column, "")
            for column in numbered
        ]


def _number_in(title: str) -> str:
    return str(re.findall(r"\d+|\b[a-f]\b|[a-f]$", title)[0]).zfill(2)


def _question(
    columns: _Columns, row: Row, photos: dict[int, str], attachments: Attachments, *, by_text: bool
) -> Question:
    cell = partial(columns.cell, row)
    kind, options = _kind_named(cell("kind")), columns.options(row, photos)
    if wrong := [unguarded(row.cell(column).strip()) for column in columns.of("wrong")]:
        right, options = [cell("right")], [cell("right"), *wrong]
    else:
        right = _right_options(cell("right"), options, by_text=by_text)
    question = _of_kind(
        kind, cell("prompt"), list(filter(None, options)), list(filter(None, right))
    )
    own_photos = (digest for column, digest in photos.items() if column not in columns.of("option"))
    return question._replace(
        explanation=cell("explanation"),
        translation=cell("translation"),
        example=cell("example"),
        unit=cell("unit"),
        tolerance=cell("tolerance"),
        picture=next(own_photos, "") or picture_in(cell("picture"), attachments),
        recording=cell("recording") and attachments.take_from_beside(cell("recording")),
        level=level_in(cell("level")),
        is_exact=bool(cell("is_exact")),
        is_decimal=bool(cell("is_decimal")),
    )


def _of_kind(
    kind: QuestionKind | None, prompt: str, options: list[str], right: list[str]
) -> Question:
    match kind:
        case QuestionKind.WORD | QuestionKind.NUMBER:
            question = Question(kind, prompt, tuple(right or options))
            return question.with_wrong_options(
                tuple(option for option in options if option not in question.answers)
            )
        case QuestionKind.ORDER:
            return Question(kind, prompt, tuple(options))
        case QuestionKind.MATCH:
            pairs = (option.rpartition(_ARROW) for option in options)
            return with_pairs(
                [(cue.strip(), answer.strip()) for cue, _a, answer in pairs]
            )._replace(prompt=prompt)
    if not right:
        message = _("No se sabe cuál es la respuesta correcta de {question}.")
        raise RecreoError(message.format(question=quoted(prompt)))
    question = with_picked_options(prompt, options, right)
    is_multiple = kind is QuestionKind.MULTIPLE and question.kind is QuestionKind.CHOICE
    return question._replace(kind=QuestionKind.MULTIPLE) if is_multiple else question


def _kind_named(name: str) -> QuestionKind | None:
    plain = " ".join(re.findall(r"[a-z]+", fold(name)))
    found = next((kind for kind, pattern in _KINDS.items() if re.fullmatch(pattern, plain)), None)
    if name and not found:
        raise cannot_be_asked(quoted(name))
    return found


def _places_in(mark: str, count: int) -> list[int]:
    """Parses a "correct answer" cell such as "2", "1,3" or "B" into option indexes, from 0.

    Returns [] unless it names only options among the first `count`. "1.3" and "2.0" are accepted,
    because spreadsheets turn "1,3" and "2" into those.
    """
    signs = re.split(r"[\s,;.]+", fold(mark).removesuffix(".0").strip(",;."))
    if not all(re.fullmatch(r"[1-9]\d?|[a-f]", sign) for sign in signs):
        return []
    places = [int(sign) - 1 if sign.isdigit() else ord(sign) - ord("a") for sign in signs]
    return places if max(places) < count else []


def _is_named_by_text(mark: str, options: list[str]) -> bool:
    """Returns whether a quiz sheet's "correct answer" cell gives an option's text, and cannot be
    read as an option's number or letter.

    One such row shows that a "4" in the sheet's other rows is an option's text too.
    """
    return bool(mark) and mark in options and not _places_in(mark, len(options))


def _right_options(mark: str, options: list[str], *, by_text: bool) -> list[str]:
    written = [option for option in options if option == mark] or [
        option for option in options if option and fold(option) == fold(mark)
    ]
    numbered = [options[place] for place in dict.fromkeys(_places_in(mark, len(options)))]
    return (written or numbered) if by_text else (numbered or written)


def quiz_sheet_of(themes: Sequence[Theme], media: Media) -> Sheet:
    """Returns a sheet with a row for each question of the themes, for exporting.

    `read_quiz` can import it again with nothing lost except the recordings.
    """
    pairs = [(theme, question) for theme in themes for question in theme.questions]
    width = max(2, *(len(_cells_of(question)) for _theme, question in pairs))
    header = [
        *(_("Tema"), _("Tipo"), _("Pregunta"), _("Imagen"), _("Correcta")),
        *(_("Opción {number}").format(number=number) for number in range(1, width + 1)),
        *(_("Explicación"), _("Nivel"), _("Traducción"), _("Ejemplo")),
        *(_("Unidad de medida"), _("Margen"), _("Forma exacta"), _("Es decimal")),
    ]
    rows, photos = [], []
    for place, (theme, question) in enumerate(pairs):
        cells, is_arranged = (
            _cells_of(question),
            question.kind in (QuestionKind.ORDER, QuestionKind.MATCH),
        )
        right = (
            ""
            if is_arranged
            else ", ".join(str(cells.index(answer) + 1) for answer in question.answers)
        )
        texts = [
            theme.name,
            question.kind.caption,
            question.prompt,
            question.picture,
            right,
            *cells,
        ]
        photos += [
            (place, column, media[text]) for column, text in enumerate(texts) if text in media
        ]
        row: list[Cell] = ["" if is_digest(text) else text for text in texts]
        row += [""] * (width - len(cells))
        row += [
            question.explanation,
            question.level,
            question.translation,
            question.example,
            question.unit,
        ]
        rows.append([*row, question.tolerance, "✓" * question.is_exact, "✓" * question.is_decimal])
    return Sheet(
        themes[0].name if len(themes) == 1 else _("Preguntas"), header, rows, photos=photos
    )


def _cells_of(question: Question) -> list[str]:
    match question.kind:
        case QuestionKind.TRUE_FALSE:
            return [TRUE, FALSE]
        case QuestionKind.CHOICE | QuestionKind.MULTIPLE:
            return list(question.options)
        case QuestionKind.MATCH:
            pairs = zip(question.cues, question.answers, strict=True)
            joined = (f"{cue} {_ARROW} {answer.replace(_ARROW, '->')}" for cue, answer in pairs)
            return [*joined, *question.wrong_options]
    return [*question.answers, *question.wrong_options]
