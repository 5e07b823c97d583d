"""Lays out two kinds of worksheet: a matching exercise, and two-sided flash cards."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random
from string import ascii_lowercase

from reportlab.platypus import Flowable, KeepInFrame, KeepTogether, Spacer

from recreo.core.bulk import in_batches
from recreo.core.i18n import _
from recreo.paper.page import Size, in_rows, name_and_date, sheet_top, table, text
from recreo.paper.pictures import printed_picture
from recreo.paper.sheet_layout import Pages
from recreo.questions.asking import clue_of
from recreo.questions.judge import as_judged
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import solution_of

_PAIRS_A_BLOCK = 10  # More at once is a search, and no longer a question of meaning.
_CARD_COLUMNS, _CARD_ROWS = 2, 5
_SMALL_PHOTO, _CARD_PHOTO = 48, 80
_BOXES = ((1, 0), (1, -1), "CENTER")
_ALL = ((0, 0), (-1, -1))


def matching_pages(
    title: str, questions: Sequence[Question], media: Media, room: Size, random: Random
) -> Pages:
    """Lays out a worksheet for matching clues with answers, and its answer key.

    Questions that have the same clue share one line. A repeated answer is listed once in its block.
    """
    pairs = _with_each_clue_once(questions)
    count = math.ceil(len(pairs) / _PAIRS_A_BLOCK)
    blocks = []
    for group in (pairs[start::count] for start in range(count)):
        answers = list(dict.fromkeys(answer for _question, answer in group))
        blocks.append((group, random.sample(answers, len(answers))))

    def page(*, is_key: bool) -> list[Flowable]:
        instructions = _("Escribe en cada casilla la letra de su respuesta.")
        story = sheet_top(title, instructions, room[0], is_key=is_key)
        for group, listed in blocks:
            rows = [
                [
                    text(listed[place], lead=f"{ascii_lowercase[place]})")
                    if listed[place:]
                    else "",
                    ascii_lowercase[listed.index(answer)] if is_key else "",
                    _clue(question, media, 10, _SMALL_PHOTO),
                ]
                for place, (question, answer) in enumerate(group)
            ]
            boxes = ("GRID", (1, 0), (1, -1), 0.8, "black")
            widths = [room[0] * 0.3, 26, room[0] * 0.7 - 26]
            block = table(rows, widths, boxes, ("ALIGN", *_BOXES), minRowHeights=[27] * len(rows))
            story += [KeepTogether([block]), Spacer(0, 20)]
        return story[:-1]

    return Pages([partial(page, is_key=False)], partial(page, is_key=True))


def _with_each_clue_once(questions: Sequence[Question]) -> list[tuple[Question, str]]:
    alike = defaultdict[tuple[str, str], list[Question]](list)
    for question in questions:
        clue = as_judged(clue_of(question))
        alike[clue, question.picture if is_digest(question.picture) or not clue else ""].append(
            question
        )
    return [
        (same[0], " / ".join(dict.fromkeys(map(_short_answer, same)))) for same in alike.values()
    ]


def _short_answer(question: Question) -> str:
    return question.answer if question.kind is QuestionKind.WORD else solution_of(question)


def _clue(
    question: Question, media: Media, size: float, side: float, *, centered: bool = False
) -> list[Flowable]:
    clue, parts = clue_of(question), []
    if (is_digest(question.picture) or not clue) and (
        picture := printed_picture(question.picture, media, side)
    ):
        picture.hAlign = "CENTER" if centered else "LEFT"
        parts.append(picture)
    return [*parts, text(clue, size, centered=centered)]


def card_pages(title: str, questions: Sequence[Question], media: Media, room: Size) -> Pages:
    """Lays out two-sided flash cards, with the answer on the front and the clue on the back.

    The backs' columns are mirrored, so they line up when the printer flips on the long edge.
    """
    width, height = room[0] / _CARD_COLUMNS, (room[1] - 44) // _CARD_ROWS
    count = _CARD_COLUMNS * _CARD_ROWS

    def face(cards: list[list[Flowable]], *, is_back: bool) -> list[Flowable]:
        fitted = [KeepInFrame(width - 20, height - 12, card, mode="shrink") for card in cards]
        rows = in_rows([*fitted, *[""] * (count - len(cards))], _CARD_COLUMNS)
        # Only the front has lines to cut along, since no printer lines two faces up exactly.
        lines = [] if is_back else [("GRID", *_ALL, 0.6, "black", 1, (4, 3))]
        top = (
            text(_("Imprime por las dos caras, girando por el lado largo."), 9)
            if is_back
            else name_and_date(room[0])
        )
        return [
            table([[top]], [room[0]], ("LEFTPADDING", *_ALL, 0), rowHeights=[40]),
            table(
                [row[::-1] for row in rows] if is_back else rows,
                [width] * _CARD_COLUMNS,
                *lines,
                ("ALIGN", *_ALL, "CENTER"),
                rowHeights=[height] * _CARD_ROWS,
            ),
        ]

    def front(own: Sequence[Question]) -> list[Flowable]:
        answers = map(_short_answer, own)
        return face([[text(each, 22, bold=True, centered=True)] for each in answers], is_back=False)

    def back(own: Sequence[Question]) -> list[Flowable]:
        clues = [_clue(question, media, 13, _CARD_PHOTO, centered=True) for question in own]
        return face(clues, is_back=True)

    def key() -> list[Flowable]:
        lines = (
            text(question.prompt, 10, lead=f"{_short_answer(question)}:", spaceAfter=4)
            for question in questions
        )
        return [*sheet_top(title, "", room[0], is_key=True), *lines]

    faces = [partial(side, own) for own in in_batches(questions, count) for side in (front, back)]
    return Pages(faces, key)
