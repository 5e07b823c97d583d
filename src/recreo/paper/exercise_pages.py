"""A matching sheet, a quiz in two versions, and two-sided cards."""

import math
from collections.abc import Sequence
from random import Random
from string import ascii_lowercase

from reportlab.platypus import Flowable, KeepInFrame, KeepTogether, PageBreak, Spacer

from recreo.ahorcado.distractors import OPTIONS, options_for
from recreo.core.bulk import in_batches
from recreo.core.i18n import _
from recreo.paper.page import Size, heading, in_rows, name_and_date, sheet_top, table, text
from recreo.questions.vocabulary import Word

_PAIRS_A_BLOCK = 10  # More at once is a search, and no longer a question of meaning.
_CARD_COLUMNS, _CARD_ROWS = 2, 5
_ALL = ((0, 0), (-1, -1))


def matching_pages(title: str, words: Sequence[Word], room: Size, random: Random) -> list[Flowable]:
    count = math.ceil(len(words) / _PAIRS_A_BLOCK)
    groups = (words[start::count] for start in range(count))
    blocks = [(group, random.sample(group, len(group))) for group in groups]

    def page(*, is_key: bool) -> list[Flowable]:
        instructions = _("Escribe en cada casilla la letra de su palabra.")
        story = sheet_top(title, instructions, room[0], is_key=is_key)
        for defined, listed in blocks:
            rows = [
                [
                    text(shown.text, lead=f"{letter})"),
                    ascii_lowercase[listed.index(word)] if is_key else "",
                    text(word.clue, 10),
                ]
                for letter, shown, word in zip(ascii_lowercase, listed, defined, strict=False)
            ]
            boxes = ("GRID", (1, 0), (1, -1), 0.8, "black")
            widths = [room[0] * 0.3, 26, room[0] * 0.7 - 26]
            block = table(
                rows, widths, boxes, ("ALIGN", *_ALL, "CENTER"), minRowHeights=[27] * len(rows)
            )
            story += [KeepTogether([block]), Spacer(0, 20)]
        return story[:-1]

    return [*page(is_key=False), PageBreak(), *page(is_key=True)]


def quiz_pages(
    title: str, words: Sequence[Word], theme_words: Sequence[Word], room: Size, random: Random
) -> list[Flowable]:
    """Makes two versions that ask the same, with questions and options in another order."""
    first = [(word, options_for(word, theme_words, random)) for word in words]
    second = [(word, options[1:] + options[:1]) for word, options in reversed(first)]
    story: list[Flowable] = []
    key = sheet_top(title, "", room[0], is_key=True)
    for letter, questions in zip("AB", (first, second), strict=True):
        version = _("Versión {letter}").format(letter=letter)
        instructions = _("Rodea la letra de la palabra correcta.")
        story += sheet_top(f"{title} · {version}", instructions, room[0], is_key=False)
        answers = []
        for number, (word, options) in enumerate(questions, 1):
            cells = [
                text(f"{sign}) {each.text}", 10)
                for sign, each in zip(ascii_lowercase, options, strict=False)
            ]
            listed = table(
                [cells],
                [room[0] / OPTIONS] * len(cells),
                ("TOPPADDING", *_ALL, 0),
                ("BOTTOMPADDING", *_ALL, 5),
                hAlign="LEFT",
            )
            story.append(KeepTogether([text(word.clue, 10, lead=f"{number}."), listed]))
            right = ascii_lowercase[options.index(word)]
            answers.append(text(f"{right}) {word.text}", 10, lead=f"{number}."))
        story.append(PageBreak())
        key += [heading(version), table(in_rows(answers, 3), [room[0] / 3] * 3)]
    return [*story, *key]


def card_pages(title: str, words: Sequence[Word], room: Size) -> list[Flowable]:
    """Mirrors each back, for a sheet that turns on its long edge. The key comes last."""
    width, height = room[0] / _CARD_COLUMNS, (room[1] - 44) // _CARD_ROWS
    count = _CARD_COLUMNS * _CARD_ROWS

    def face(cards: list[Flowable], *, is_back: bool) -> list[Flowable]:
        fitted = [KeepInFrame(width - 20, height - 12, [card], mode="shrink") for card in cards]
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
            PageBreak(),
        ]

    story: list[Flowable] = []
    for own in in_batches(words, count):
        fronts = [text(word.text, 22, bold=True, centered=True) for word in own]
        story += face(fronts, is_back=False)
        story += face([text(word.clue, 13, centered=True) for word in own], is_back=True)
    key = (text(word.hint, 10, lead=f"{word.text}:", spaceAfter=4) for word in words)
    return [*story, *sheet_top(title, "", room[0], is_key=True), *key]
