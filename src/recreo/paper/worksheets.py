"""Makes a printable worksheet from a theme: a crossword, word search, matching, cards or quiz."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple, TypeVar

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import some_of
from recreo.paper.crossword import make_crossword
from recreo.paper.exercise_pages import card_pages, matching_pages
from recreo.paper.fonts import REGULAR, font_for, unprintable_in
from recreo.paper.letter_grid import LetterGrid, fits_a_grid, letters_of
from recreo.paper.page import PAPERS, Size
from recreo.paper.pictures import printed_picture
from recreo.paper.puzzle_pages import crossword_pages, word_search_pages
from recreo.paper.quiz_pages import quiz_pages
from recreo.paper.sheet_layout import Draw, Fit, Layout, Pages
from recreo.paper.word_search import make_word_search
from recreo.questions.asking import clue_of, needs_its_photo, speaks_of_the_others
from recreo.questions.clues import says_something
from recreo.questions.distractors import as_a_choice
from recreo.questions.flaws import flaw_of
from recreo.questions.media import Media
from recreo.questions.question import Question, QuestionKind, is_digest
from recreo.questions.texts import left_out_as_no_words, title_of
from recreo.questions.vocabulary import Theme, Word

KINDS = {
    "crossword": N_("Crucigrama"),
    "wordsearch": N_("Sopa de letras"),
    "matching": N_("Parejas"),
    "cards": N_("Tarjetas"),
    "quiz": N_("Cuestionario"),
}
USUAL_WORDS, MOST_WORDS = 20, 60
_WITH_ONE_ANSWER = (QuestionKind.WORD, QuestionKind.NUMBER, QuestionKind.CHOICE)

T = TypeVar("T")
ReadMedia = Callable[[Sequence[Question]], Media]


class Printing(NamedTuple):
    paper: str = "letter"
    heading: str = ""  # It is at the top of every page, and usually names the school.
    two_copies: bool = False
    key_apart: bool = False


class Worksheet(NamedTuple):
    pdf: bytes
    key: bytes | None  # It is None if the key is at the end of `pdf`.
    left_out: list[str]
    grid: LetterGrid | None = None
    remarks: Sequence[str] = ()

    @property
    def notice(self) -> str:
        text = _("Quedaron fuera, por no caber, no tener pista o no servir aquí: {words}.")
        left_out = text.format(words=some_of(self.left_out, MOST_WORDS)) if self.left_out else ""
        return " ".join(filter(None, (left_out, *self.remarks)))


def make_worksheet(
    kind: str,
    theme: Theme,
    count: int,
    seed: int,
    printing: Printing,
    read_media: ReadMedia = lambda _q: {},
) -> Worksheet:
    random, title = Random(seed), f"{_(KINDS[kind])}: {theme.name}"
    if kind in ("crossword", "wordsearch"):
        return _puzzle(kind, title, theme, count, random, printing)

    def suits(question: Question) -> bool:
        if flaw_of(question) or (kind != "quiz" and not _has_one_short_answer(question)):
            return False
        can_be_seen = is_digest(question.picture) or printed_picture(question.picture, {}, 1)
        return bool(clue_of(question) or can_be_seen or question.cues)

    questions, unsuitable = _chosen(theme, theme.questions, suits, count, random)
    media = read_media(questions)
    if kind == "quiz":
        questions = [
            question
            if _is_written_out(question)
            else as_a_choice(question, theme.questions, theme.language, random)
            for question in questions
        ]
    order = random.getrandbits(32)

    def draw(room: Size) -> Pages:
        if kind == "cards":
            return card_pages(title, questions, media, room)
        pages = quiz_pages if kind == "quiz" else matching_pages
        return pages(title, questions, media, room, Random(order))

    texts = (
        text
        for question in questions
        for text in (question.prompt, *question.answers, *question.options, *question.cues)
    )
    sheet = _printed(title, draw, printing, is_cards=kind == "cards")
    remarks = [*sheet.remarks, _about_signs(title, printing.heading, *texts)]
    return sheet._replace(left_out=list(map(title_of, unsuitable)), remarks=remarks)


def _is_written_out(question: Question) -> bool:
    """Returns whether a printed quiz asks for a written answer instead of offering options.

    It does for numbers, and for a question such as "¿Quién escribió el Quijote?" with no wrong
    options of its own, since other questions' answers would be absurd options.
    """
    is_a_question = "?" in question.prompt and not question.wrong_options
    return question.kind is QuestionKind.NUMBER or is_a_question


def _printed(title: str, draw: Draw, printing: Printing, *, is_cards: bool = False) -> Worksheet:
    """Renders a worksheet as a PDF with the teacher's printing options.

    Cards are never enlarged or halved, since their fronts and backs must line up.
    """
    layout = Layout(title, printing.heading, PAPERS[printing.paper], draw)
    halved = layout.halved_fit() if printing.two_copies and not is_cards else None
    fit = halved or (Fit() if is_cards else layout.largest_fit())
    too_long = _("No caben dos en una hoja, y sale una sola.") * (
        printing.two_copies and not halved
    )
    key = layout.pdf(fit, sheets=False) if printing.key_apart else None
    return Worksheet(layout.pdf(fit, key=key is None), key, [], None, [too_long])


def _puzzle(
    kind: str, title: str, theme: Theme, count: int, random: Random, printing: Printing
) -> Worksheet:
    def suits(word: Word) -> bool:
        has_clue = says_something(word.clue) and not needs_its_photo(word.question)
        return (
            (has_clue or kind == "wordsearch")
            and fits_a_grid(word)
            and all(font_for(letter) == REGULAR for letter in letters_of(word))
        )

    words, unsuitable = _chosen(theme, theme.words, suits, count, random)
    grid = (make_crossword if kind == "crossword" else make_word_search)(words, random)
    pages = crossword_pages if kind == "crossword" else word_search_pages
    sheet = _printed(title, partial(pages, title, grid), printing)
    grid = grid._replace(left_out=unsuitable + grid.left_out)
    clues = (word.clue for word in words if kind == "crossword")
    signs = _about_signs(title, printing.heading, *clues)
    remarks = [*sheet.remarks, left_out_as_no_words(theme.count_without_words()), signs]
    return sheet._replace(
        left_out=[word.text for word in grid.left_out], grid=grid, remarks=remarks
    )


def _chosen(
    theme: Theme, entries: Sequence[T], suits: Callable[[T], bool], count: int, random: Random
) -> tuple[list[T], list[T]]:
    """Picks at random up to `count` of a theme's words or questions that suit a worksheet.

    It raises RecreoError if `suits` accepts fewer than two. It returns the chosen ones and, if they
    are fewer than `count`, enough unsuitable ones to make up the difference, to report as left out.
    """
    shuffled = random.sample(entries, len(entries))
    if len(chosen := list(islice(filter(suits, shuffled), count))) < 2:
        message = _(
            "«{name}» no tiene dos preguntas que sirvan: necesitan pista o imagen, y en una "
            "cuadrícula, una palabra de hasta 20 letras."
        )
        raise RecreoError(message.format(name=theme.name))
    return chosen, list(islice(filterfalse(suits, shuffled), count - len(chosen)))


def _has_one_short_answer(question: Question) -> bool:
    is_text = not (is_digest(question.answer) or speaks_of_the_others(question.answer))
    return question.kind in _WITH_ONE_ANSWER and is_text


def _about_signs(*texts: str) -> str:
    signs = unprintable_in("".join(texts).replace("\ufe0f", ""))
    message = _("Estos signos no se pueden imprimir, y salen con su código: {signs}.")
    return message.format(signs=some_of(signs, 12)) if signs else ""
