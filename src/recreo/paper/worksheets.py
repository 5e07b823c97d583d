"""Makes any worksheet from a theme."""

from collections.abc import Callable, Sequence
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
from recreo.paper.page import PAPERS, Size, room_on, to_pdf
from recreo.paper.pictures import printed_picture
from recreo.paper.puzzle_pages import crossword_pages, word_search_pages
from recreo.paper.quiz_pages import quiz_pages
from recreo.paper.word_search import make_word_search
from recreo.questions.asking import clue_of, says_something, speaks_of_the_others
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


class Worksheet(NamedTuple):
    pdf: bytes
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
    paper: str,
    read_media: ReadMedia = lambda _q: {},
) -> Worksheet:
    random, size, title = Random(seed), PAPERS[paper], f"{_(KINDS[kind])}: {theme.name}"
    if kind in ("crossword", "wordsearch"):
        return _puzzle(kind, title, theme, count, random, size)

    def suits(question: Question) -> bool:
        if flaw_of(question) or (kind != "quiz" and not _has_one_short_answer(question)):
            return False
        can_be_seen = is_digest(question.picture) or printed_picture(question.picture, {}, 1)
        return bool(clue_of(question) or can_be_seen or question.cues)

    questions, unsuitable = _chosen(theme, theme.questions, suits, count, random)
    media = read_media(questions)
    if kind == "quiz":
        questions = [
            each
            if each.kind is QuestionKind.NUMBER
            else as_a_choice(each, theme.questions, theme.language, random)
            for each in questions
        ]
        story = quiz_pages(title, questions, media, room_on(size), random)
    elif kind == "matching":
        story = matching_pages(title, questions, media, room_on(size), random)
    else:
        story = card_pages(title, questions, media, room_on(size))
    texts = (text for q in questions for text in (q.prompt, *q.answers, *q.options, *q.cues))
    left_out = list(map(title_of, unsuitable))
    return Worksheet(to_pdf(title, size, story), left_out, None, [_about_signs(title, *texts)])


def _puzzle(
    kind: str, title: str, theme: Theme, count: int, random: Random, size: Size
) -> Worksheet:
    def suits(word: Word) -> bool:
        has_clue = kind == "wordsearch" or says_something(word.clue)
        return (
            has_clue and fits_a_grid(word) and all(font_for(x) == REGULAR for x in letters_of(word))
        )

    words, unsuitable = _chosen(theme, theme.words, suits, count, random)
    if kind == "crossword":
        story = crossword_pages(title, grid := make_crossword(words, random), room_on(size))
    else:
        story = word_search_pages(title, grid := make_word_search(words, random), room_on(size))
    grid = grid._replace(left_out=unsuitable + grid.left_out)
    clues = (word.clue for word in words if kind == "crossword")
    remarks = [left_out_as_no_words(theme.count_without_words()), _about_signs(title, *clues)]
    left_out = [word.text for word in grid.left_out]
    return Worksheet(to_pdf(title, size, story), left_out, grid, remarks)


def _chosen(
    theme: Theme, entries: Sequence[T], suits: Callable[[T], bool], count: int, random: Random
) -> tuple[list[T], list[T]]:
    """Also returns the unsuitable ones, where the theme had no others to take their places."""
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
