"""Lays out a printed quiz in two versions, A and B, with an answer key for both."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from string import ascii_lowercase

from reportlab.platypus import Flowable, KeepTogether, Spacer

from recreo.core.i18n import _
from recreo.paper.page import Size, heading, in_rows, sheet_top, table, text
from recreo.paper.pictures import printed_picture
from recreo.paper.sheet_layout import Pages
from recreo.questions.asking import Asking, Response, shuffled_asking
from recreo.questions.media import Media
from recreo.questions.question import Question, is_digest
from recreo.questions.texts import solution_of

_PHOTO_SIDE, _OPTION_SIDE = 100, 64
_SHORT_OPTION = 24
_ALL = ((0, 0), (-1, -1))


def quiz_pages(
    title: str, questions: Sequence[Question], media: Media, room: Size, random: Random
) -> Pages:
    """Lays out two versions of a quiz and their answer key.

    Both have the same questions, with the questions and the options in a different order.
    """
    first = [(question, shuffled_asking(question, random)) for question in questions]
    second = [(question, _turned(asking)) for question, asking in reversed(first)]
    versions = {
        _("Versión {letter}").format(letter=letter): version
        for letter, version in zip("AB", (first, second), strict=True)
    }

    def sheet(name: str) -> list[Flowable]:
        instructions = _(
            "Rodea la letra de la respuesta correcta, o escríbela donde haya una raya."
        )
        story = sheet_top(f"{title} · {name}", instructions, room[0], is_key=False)
        for number, (_unused, asking) in enumerate(versions[name], 1):
            story.append(KeepTogether(_question(number, asking, media, room[0])))
        return story

    def key() -> list[Flowable]:
        story = sheet_top(title, "", room[0], is_key=True)
        for name, version in versions.items():
            answers = (
                text(_key_to(question, asking), 10, lead=f"{number}.")
                for number, (question, asking) in enumerate(version, 1)
            )
            story += [heading(name), table(in_rows(answers, 3), [room[0] / 3] * 3)]
        return story

    return Pages([partial(sheet, name) for name in versions], key)


def _turned(asking: Asking) -> Asking:
    turned = asking.options[1:] + asking.options[:1]
    return asking if asking.keeps_its_order else replace(asking, options=turned)


def _question(number: int, asking: Asking, media: Media, width: float) -> list[Flowable]:
    how = f"({asking.instruction})" if asking.clue and asking.instruction else asking.instruction
    wording = f"{asking.clue} {how}".strip()
    parts: list[Flowable] = [text(wording, 10, lead=f"{number}.")]
    # An emoji beside a definition would leave no reason to read it.
    if is_digest(asking.picture) or not asking.clue:
        parts += filter(None, [printed_picture(asking.picture, media, _PHOTO_SIDE)])
    if not asking.options:
        return [*parts, Spacer(0, 8), text(f"{'_' * 34} {asking.unit}", 10, spaceAfter=8)]
    cells = [
        [text(f"{sign})", 10), printed_picture(option, media, _OPTION_SIDE) or text("?")]
        if is_digest(option)
        else text(f"{sign}) {asking.caption_of(option)}", 10)
        for sign, option in zip(ascii_lowercase, asking.options, strict=False)
    ]
    is_short = all(is_digest(option) or len(option) <= _SHORT_OPTION for option in asking.options)
    parts.append(_in_columns(cells, 4 if is_short else 2, width))
    if asking.response is Response.ARRANGE:
        slots = [text(f"{slot} ____", 10) for slot in asking.slots]
        parts.append(_in_columns(slots, 2 if asking.cues else 8, width))
    return parts


def _in_columns(cells: Sequence[object], columns: int, width: float) -> Flowable:
    padding = (("TOPPADDING", *_ALL, 0), ("BOTTOMPADDING", *_ALL, 5))
    return table(in_rows(cells, columns), [width / columns] * columns, *padding, hAlign="LEFT")


def _key_to(question: Question, asking: Asking) -> str:
    if not asking.options:
        return solution_of(question)
    letters = [ascii_lowercase[asking.options.index(answer)] for answer in question.answers]
    if len(letters) == 1 and not is_digest(question.answer):
        return f"{letters[0]}) {asking.caption_of(question.answer)}"
    return ", ".join(letters if asking.response is Response.ARRANGE else sorted(letters))
