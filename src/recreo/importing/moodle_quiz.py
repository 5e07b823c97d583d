"""Reads and writes Moodle XML, Moodle's format for questions with their pictures and sounds."""

import base64
import html
import re
from collections.abc import Iterable, Mapping
from functools import partial
from urllib.parse import unquote

from lxml import etree

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import quoted, shortened
from recreo.importing import graded_answers as moodle
from recreo.importing.attachments import Attached, Attachments, first_of_each
from recreo.importing.graded_answers import FULL, Graded, decimal_in
from recreo.importing.listing import Bank, Listing, cannot_be_asked
from recreo.importing.markup import files_named_in, text_of_html
from recreo.questions.question import FALSE, TRUE, Question, QuestionKind, is_digest
from recreo.questions.texts import title_of
from recreo.questions.vocabulary import Theme

Node = etree._Element
_TYPES = {
    QuestionKind.WORD: "shortanswer",
    QuestionKind.NUMBER: "numerical",
    QuestionKind.CHOICE: "multichoice",
    QuestionKind.MULTIPLE: "multichoice",
    QuestionKind.TRUE_FALSE: "truefalse",
    QuestionKind.ORDER: "matching",
    QuestionKind.MATCH: "matching",
}


def read_moodle_quiz(root: Node, attachments: Attachments) -> Listing:
    bank, category = Bank(), ""
    for node in root.iterfind("question"):
        if node.get("type") == "category":
            category = (node.findtext("category/text") or "").strip()
        else:
            bank.add(node.sourceline or 0, partial(_question, node, attachments), category)
    return bank.as_listing(has_paths=True)


def _question(node: Node, attachments: Attachments) -> Question:
    question, wording = _answers_in(node, attachments), node.find("questiontext")
    attached = _attached_to(wording, attachments)
    return question._replace(
        prompt=_text(wording) or ("" if any(attached) else _text(node.find("name"))),
        explanation=_text(node.find("generalfeedback")) or question.explanation,
        **attached._asdict(),
    )


def _answers_in(node: Node, attachments: Attachments) -> Question:
    kind, answers = node.get("type", ""), node.findall("answer")
    is_html = kind in ("multichoice", "ordering")
    graded = [
        Graded(
            _text(element, is_html=is_html) or _attached_to(element, attachments).picture,
            float(decimal_in(element.get("fraction") or "0")),
            _text(element.find("feedback")),
        )
        for element in answers
    ]
    right = next((place for place, option in enumerate(graded) if option.share >= FULL), None)
    match kind:
        case "multichoice":
            question = moodle.with_options(graded)
            takes_many = (node.findtext("single") or "").strip() in ("false", "0")
            return question._replace(kind=QuestionKind.MULTIPLE) if takes_many else question
        case "shortanswer":
            return moodle.with_typed_answers(graded)
        case "matching" | "ddmatch":
            pairs = node.iterfind("subquestion")
            return moodle.with_pairs(
                [(_text(pair), _text(pair.find("answer"), is_html=False)) for pair in pairs]
            )
        case "ordering":
            return Question(QuestionKind.ORDER, answers=tuple(option.text for option in graded))
        case "truefalse" | "numerical" if right is None:
            raise RecreoError(_("Falta la respuesta."))
        case "truefalse" if right is not None:
            answer = TRUE if graded[right].text.lower() in ("true", "verdadero") else FALSE
            return Question(
                QuestionKind.TRUE_FALSE, answers=(answer,), explanation=graded[right].feedback
            )
        case "numerical" if right is not None:
            tolerance = decimal_in((answers[right].findtext("tolerance") or "").strip() or "0")
            number = moodle.with_number(
                decimal_in(graded[right].text), tolerance, graded[right].feedback
            )
            return number._replace(unit=node.findtext("units/unit/unit_name") or "")
    raise cannot_be_asked(_("una redacción") if kind == "essay" else quoted(kind))


def _text(node: Node | None, *, is_html: bool = True) -> str:
    if node is None or (inner := node.find("text")) is None:
        return ""
    text = "".join(map(str, inner.itertext()))
    format = node.get("format", "")
    has_tags = format == "html" or (
        format != "plain_text" and re.search(r"</\w+>|<(br|img)\b", text)
    )
    return (text_of_html(text) if is_html and has_tags else text).strip()


def _attached_to(node: Node | None, attachments: Attachments) -> Attached:
    if node is None:
        return Attached()
    files = {file.get("name", ""): file.text or "" for file in node.iterfind("file")}

    def take(source: str) -> str:
        name = unquote(source.partition("?")[0].rpartition("/")[2])
        if source.startswith("data:"):
            name, encoded = _("imagen incrustada"), source.partition(",")[2]
        elif (encoded := files.get(name, "")) == "":
            return attachments.take_from_beside(source)
        size, read = len(encoded) * 3 // 4, partial(base64.b64decode, encoded)
        return attachments.take(name, size, read, key=hash(encoded))

    return first_of_each(files_named_in(node.findtext("text") or ""), take)


def write_moodle_quiz(themes: Iterable[Theme], media: Mapping[str, bytes]) -> bytes:
    root = etree.Element("quiz")
    for theme in themes:
        category = etree.SubElement(root, "question", type="category")
        _add_plain(category, "category", f"$course$/top/{theme.name.replace('/', '//')}")
        for question in theme.questions:
            _write_question(
                etree.SubElement(root, "question", type=_TYPES[question.kind]), question, media
            )
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _write_question(node: Node, question: Question, media: Mapping[str, bytes]) -> None:
    _add_plain(node, "name", shortened(title_of(question), 60))
    emoji = "" if question.picture.isascii() else f" {question.picture}"
    wording = moodle.wording_of(question) + (emoji if not question.prompt else "")
    _add_html(node, "questiontext", wording, media, question.picture, question.recording)
    _add_html(node, "generalfeedback", question.explanation, media)
    match question.kind:
        case QuestionKind.TRUE_FALSE:
            for text, answer in (("true", TRUE), ("false", FALSE)):
                _add_plain(node, "answer", text).set(
                    "fraction", str(FULL * (question.answer == answer))
                )
        case QuestionKind.NUMBER:
            value, tolerance = moodle.number_of(question)
            (right := _add_plain(node, "answer", value)).set("fraction", str(FULL))
            etree.SubElement(right, "tolerance").text = tolerance
            if question.unit:
                unit = etree.SubElement(etree.SubElement(node, "units"), "unit")
                etree.SubElement(unit, "multiplier").text = "1"
                etree.SubElement(unit, "unit_name").text = question.unit
        case QuestionKind.ORDER | QuestionKind.MATCH:
            for cue, answer in moodle.pairs_of(question):
                _add_plain(_add_html(node, "subquestion", cue, media), "answer", answer)
        case QuestionKind.WORD:
            for text in question.answers:
                _add_plain(node, "answer", text).set("fraction", str(FULL))
        case _:
            etree.SubElement(node, "single").text = str(
                question.kind is QuestionKind.CHOICE
            ).lower()
            for text, share, _feedback in moodle.graded_answers_of(question):
                option = _add_html(node, "answer", "" if is_digest(text) else text, media, text)
                option.set("fraction", f"{share:.10g}")


def _add_plain(parent: Node, tag: str, text: str) -> Node:
    node = etree.SubElement(parent, tag)
    etree.SubElement(node, "text").text = text
    return node


def _add_html(
    parent: Node, tag: str, text: str, media: Mapping[str, bytes], photo: str = "", sound: str = ""
) -> Node:
    markup, files = html.escape(text, quote=False), {}
    if photo in media:
        files[f"{photo}.jpg"] = media[photo]
        markup += f'<img src="@@PLUGINFILE@@/{photo}.jpg" alt="">'
    if sound in media:
        files[f"{sound}.mp3"] = media[sound]
        markup += f'<audio controls src="@@PLUGINFILE@@/{sound}.mp3"></audio>'
    (node := _add_plain(parent, tag, markup)).set("format", "html")
    for name, data in files.items():
        file = etree.SubElement(node, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(data).decode()
    return node
