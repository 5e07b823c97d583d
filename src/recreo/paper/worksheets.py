"""Makes any worksheet from a theme."""

from itertools import filterfalse, islice
from random import Random
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import some_of
from recreo.paper.crossword import make_crossword
from recreo.paper.exercise_pages import card_pages, matching_pages, quiz_pages
from recreo.paper.letter_grid import LetterGrid, fits_a_grid
from recreo.paper.page import PAPERS, room_on, to_pdf
from recreo.paper.puzzle_pages import crossword_pages, word_search_pages
from recreo.paper.word_search import make_word_search
from recreo.questions.vocabulary import Theme, Word

KINDS = {
    "crossword": N_("Crucigrama"),
    "wordsearch": N_("Sopa de letras"),
    "matching": N_("Parejas"),
    "cards": N_("Tarjetas"),
    "quiz": N_("Cuestionario"),
}
USUAL_WORDS, MOST_WORDS = 20, 60


class Worksheet(NamedTuple):
    pdf: bytes
    left_out: list[Word]
    grid: LetterGrid | None

    @property
    def notice(self) -> str:
        text = _("Quedaron fuera, por no caber o no tener pista: {words}.")
        names = some_of([word.text for word in self.left_out], MOST_WORDS)
        return text.format(words=names) if self.left_out else ""


def make_worksheet(kind: str, theme: Theme, count: int, seed: int, paper: str) -> Worksheet:
    def suits(word: Word) -> bool:
        has_clue = kind == "wordsearch" or bool(word.clue)
        return has_clue and (kind not in ("crossword", "wordsearch") or fits_a_grid(word))

    random, room = Random(seed), room_on(PAPERS[paper])
    shuffled = random.sample(theme.words, len(theme.words))
    words = list(islice(filter(suits, shuffled), count))
    if len(words) < 2:
        message = _(
            "«{name}» no tiene dos palabras que sirvan: "
            "necesitan pista, y hasta 20 letras en una cuadrícula."
        )
        raise RecreoError(message.format(name=theme.name))
    # An unsuitable word is missed only where the theme had no other to take its place.
    left_out = list(islice(filterfalse(suits, shuffled), count - len(words)))
    title, grid = f"{_(KINDS[kind])}: {theme.name}", None
    match kind:
        case "crossword":
            story = crossword_pages(title, grid := make_crossword(words, random), room)
        case "wordsearch":
            story = word_search_pages(title, grid := make_word_search(words, random), room)
        case "matching":
            story = matching_pages(title, words, room, random)
        case "quiz":
            story = quiz_pages(title, words, shuffled[:200], room, random)
        case _:
            story = card_pages(title, words, room)
    if grid:
        left_out += grid.left_out
        grid = grid._replace(left_out=left_out)
    return Worksheet(to_pdf(title, PAPERS[paper], story), left_out, grid)
