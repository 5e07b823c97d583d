"""Reads and writes GIFT, Moodle's format for questions as plain text."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.importing import graded_answers as moodle
from recreo.importing.attachments import Attachments, first_of_each
from recreo.importing.graded_answers import FULL, Graded, decimal_in
from recreo.importing.listing import Bank, Listing, cannot_be_asked
from recreo.importing.markup import files_named_in, text_of_html
from recreo.questions.clues import GAP
from recreo.questions.numbers import as_thousands
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind
from recreo.questions.vocabulary import Theme

_SPECIAL = "~=#{}:\\"
# While a question is parsed, each escaped sign is a character that no text has.
_STAND_INS = {sign: chr(0xFDD0 + place) for place, sign in enumerate(_SPECIAL + "n")}
_RESTORED = str.maketrans(
    {stand_in: sign for sign, stand_in in _STAND_INS.items()} | {"\ufdd7": " "}
)
_SIGNS_OF_GIFT = re.compile(
    r"^(\$CATEGORY:|::.{1,300}?::)|(?<!\{)\{\s*([=~#][^{}]+|(T|F|TRUE|FALSE)\s*(#[^{}]*)?)\}",
    re.MULTILINE,
)
_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_SAMPLE_SIZE = 20_000


def is_gift(text: str) -> bool:
    return _SIGNS_OF_GIFT.search(text[:_SAMPLE_SIZE]) is not None


def read_gift(text: str, attachments: Attachments) -> Listing:
    bank, category = Bank(), ""
    for line, block in _blocks(text):
        if block.startswith("$CATEGORY:"):
            category = block.removeprefix("$CATEGORY:").strip()
        else:
            bank.add(line, partial(_question, block, attachments), category)
    return bank.as_listing(has_paths=True)


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """Yields each block of text between blank lines, with its line number and no comments."""
    block: list[str] = []
    start = 0
    for number, line in enumerate([*map(str.strip, text.split("\n")), ""], 1):
        if block and (not line or block[0].startswith("$CATEGORY:")):
            yield start, "\n".join(block)
            block = []
        if line and not line.startswith("//"):
            start = start if block else number
            block.append(line)


def _question(block: str, attachments: Attachments) -> Question:
    block = re.sub(r"\\([~=#{}:\\n])", lambda found: _STAND_INS[found[1]], block)
    title, stem = "", block
    if block.startswith("::") and "::" in block[2:]:
        title, stem = block[2:].split("::", 1)
    declared = _FORMAT.match(stem)
    plain = partial(_plain, default_format=declared[1] if declared else "moodle")
    before, opens, rest = stem.partition("{")
    body, closes, after = rest.partition("}")
    if not opens:
        raise cannot_be_asked(_("un texto sin respuestas"))
    if not closes or "{" in rest:
        raise RecreoError(_("Sus respuestas deben ir entre un solo par de llaves."))
    body, _sign, feedback = body.strip().partition("####")
    question = _answers_in(body.strip(), plain)
    has_gap = re.search(r"[^\s.]", re.sub(r"<[^<>]*>", "", after))
    wording = f"{before}{GAP}{after}" if has_gap else before
    attached = first_of_each(
        files_named_in(wording.translate(_RESTORED)), attachments.take_from_beside
    )
    return question._replace(
        prompt=plain(wording) or ("" if any(attached) else plain(title)),
        explanation=plain(feedback) or question.explanation,
        **attached._asdict(),
    )


def _answers_in(body: str, plain: "partial[str]") -> Question:
    if not body:
        raise cannot_be_asked(_("una redacción"))
    verdict, *feedback = (part.strip() for part in body.split("#"))
    if verdict.upper() in ("T", "TRUE", "F", "FALSE"):
        answer = TRUE if verdict.upper().startswith("T") else FALSE
        explanation = plain(feedback[0]) if feedback else ""  # The first is for a wrong answer.
        return Question(QuestionKind.TRUE_FALSE, answers=(answer,), explanation=explanation)
    is_number, body = body.startswith("#"), body.removeprefix("#").strip()
    parts = re.findall(r"([=~])([^=~]*)", body if body[:1] in "=~" else f"={body}")
    signs = {sign for sign, _text in parts}
    if not is_number and signs == {"="} and all("->" in text for _sign, text in parts):
        pairs = (text.split("->", 1) for _sign, text in parts)
        return moodle.with_pairs([(plain(cue), plain(answer)) for cue, answer in pairs])
    graded = [_graded(sign, text, plain) for sign, text in parts]
    if is_number:
        return _number_in(graded)
    return moodle.with_options(graded) if "~" in signs else moodle.with_typed_answers(graded)


def _graded(sign: str, text: str, plain: "partial[str]") -> Graded:
    share: float = FULL if sign == "=" else 0
    if weight := re.match(r"\s*%(-?\d{1,3}(?:\.\d{1,20})?)%", text):
        share, text = float(weight[1]), text[weight.end() :]
    answer, _sign, feedback = text.partition("#")
    return Graded(plain(answer), share, plain(feedback))


def _number_in(graded: list[Graded]) -> Question:
    if (right := next((answer for answer in graded if answer.share >= FULL), None)) is None:
        raise RecreoError(_("Falta la respuesta."))
    if ".." in right.text:
        low, high = map(decimal_in, right.text.split("..", 1))
        return moodle.with_number((low + high) / 2, (high - low) / 2, right.feedback)
    value, _colon, tolerance = right.text.partition(":")
    number = moodle.with_number(decimal_in(value), decimal_in(tolerance or "0"), right.feedback)
    # Moodle would not write 12 as "12.000", so a person did, who may have meant thousands.
    is_doubtful = as_thousands(value) and value.strip() != number.answer
    return number._replace(answers=(value.strip(),), is_decimal=False) if is_doubtful else number


def _plain(text: str, default_format: str) -> str:
    declared = _FORMAT.match(text)
    format = declared[1] if declared else default_format
    text = text[declared.end() if declared else 0 :].translate(_RESTORED)
    if format == "markdown":
        text = re.sub(r"(\*\*|`)(\S.{0,200}?)\1", r"\2", text)
    has_tags = format != "plain" and re.search(r"</\w+>|<(br|img)\b", text)
    return (text_of_html(text) if format == "html" or has_tags else text).strip()


def write_gift(themes: Iterable[Theme]) -> bytes:
    blocks = []
    for theme in themes:
        blocks.append(f"$CATEGORY: {theme.name.replace('/', '//')}")
        for number, question in enumerate(theme.questions, 1):
            unit = question.unit and f" ({question.unit})"
            wording = _escaped(moodle.wording_of(question) + unit)
            why = question.explanation and f"\n\t####{_escaped(question.explanation)}"
            blocks.append(f"::{number}::[plain]{wording}{{{_written_answers(question)}{why}\n}}")
    return ("\n\n".join(blocks) + "\n").encode()


def _written_answers(question: Question) -> str:
    match question.kind:
        case QuestionKind.TRUE_FALSE:
            return "TRUE" if question.answer == TRUE else "FALSE"
        case QuestionKind.NUMBER:
            return "#{}:{}".format(*moodle.number_of(question))
        case QuestionKind.ORDER | QuestionKind.MATCH:
            pairs = moodle.pairs_of(question)
            return "".join(
                f"\n\t={_without_arrow(cue)} -> {_escaped(answer)}" for cue, answer in pairs
            )
    lines = []
    for text, share, _feedback in moodle.graded_answers_of(question):
        is_plain = share in (0, FULL) and not text.startswith("%")
        weight = "" if is_plain else f"%{share:.10g}%"
        is_only_right = share == FULL and question.kind is not QuestionKind.MULTIPLE
        text = _without_arrow(text) if question.kind is QuestionKind.WORD else _escaped(text)
        lines.append(
            f"\n\t={weight}{text}"
            if is_only_right
            else f"\n\t~{weight or '%100%' * (share == FULL)}{text}"
        )
    return "".join(lines)


def _escaped(text: str) -> str:
    return re.sub(f"[{re.escape(_SPECIAL)}]", r"\\\g<0>", text)


def _without_arrow(text: str) -> str:
    """Escapes text for GIFT, and replaces "->" with "→".

    In GIFT, "->" always marks a matching pair.
    """
    return _escaped(text).replace("->", "→")
