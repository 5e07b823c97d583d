"""Lays out the pages of a crossword or a word search, with its answer key."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

from reportlab.lib import colors
from reportlab.platypus import Flowable, Spacer

from recreo.core.i18n import _
from recreo.core.text import spanish_order
from recreo.paper.fonts import BOLD, REGULAR, load_fonts
from recreo.paper.letter_grid import ACROSS, DOWN, EMPTY, LetterGrid, Place
from recreo.paper.page import Size, heading, in_rows, sheet_top, table, text
from recreo.paper.sheet_layout import Pages

_LEAST_SQUARE, _LARGEST_SQUARE = 14, 30
_ABOVE_THE_GRID = 104  # This is for the name, the title and the gaps.


class _Squares(Flowable):  # type: ignore[misc]
    """A puzzle's grid, which is as large as fits in the room, and which `paint` draws."""

    def __init__(self, grid: LetterGrid, room: Size, paint: "Callable[[_Squares], None]") -> None:
        super().__init__()
        load_fonts()
        rows, columns = len(grid.rows), len(grid.rows[0])
        # Where the words would squeeze the grid too much, they go on to the next page.
        self.side = min(_LARGEST_SQUARE, room[0] / columns, max(room[1] / rows, _LEAST_SQUARE))
        self.width, self.height, self.hAlign = columns * self.side, rows * self.side, "CENTER"
        self._paint = paint
        self.letters = {
            (row, column): letter
            for row, line in enumerate(grid.rows)
            for column, letter in enumerate(line)
            if letter != EMPTY
        }

    def draw(self) -> None:
        self._paint(self)

    def at(self, place: Place, right: float = 0.5, down: float = 0.5) -> tuple[float, float]:
        return (place[1] + right) * self.side, self.height - (place[0] + down) * self.side

    def outline(self, places: Iterable[Place], *, is_shaded: bool = False) -> None:
        for place in places:
            self.canv.rect(*self.at(place, 0, 1), self.side, self.side, fill=is_shaded)

    def write_letters(self) -> None:
        self.canv.setFont(BOLD, self.side * 0.56)
        for place, letter in self.letters.items():
            self.canv.drawCentredString(*self.at(place, down=0.74), letter)


def crossword_pages(title: str, grid: LetterGrid, room: Size) -> Pages:
    numbers = {
        start: n for n, start in enumerate(sorted({placed.start for placed in grid.placed}), 1)
    }

    def paint(squares: _Squares, *, is_key: bool) -> None:
        canvas = squares.canv
        canvas.setLineWidth(0.8)
        canvas.setFillColor(colors.darkgray)
        squares.outline(enclosed_gaps(grid), is_shaded=True)
        canvas.setFillColor(colors.black)
        squares.outline(squares.letters)
        canvas.setFont(REGULAR, squares.side * 0.3)
        for place, number in numbers.items():
            canvas.drawString(*squares.at(place, 0.06, 0.3), str(number))
        if is_key:
            squares.write_letters()

    def page(*, is_key: bool) -> list[Flowable]:
        clues = _clues(grid, numbers, room[0], is_key=is_key)
        left_for_grid = room[1] - _ABOVE_THE_GRID - clues.wrap(*room)[1]
        squares = _Squares(grid, (room[0], left_for_grid), partial(paint, is_key=is_key))
        instructions = _("Escribe una letra en cada casilla, sin tildes ni espacios.")
        top = sheet_top(title, instructions, room[0], is_key=is_key)
        return [*top, squares, Spacer(0, 16), clues]

    return Pages([partial(page, is_key=False)], partial(page, is_key=True))


def enclosed_gaps(grid: LetterGrid) -> set[Place]:
    """Returns a crossword's empty squares that are surrounded by words.

    They are shaded on the page, or a pupil would try to write in them.
    """
    rows, columns = range(-1, len(grid.rows) + 1), range(-1, len(grid.rows[0]) + 1)
    gaps = set(product(rows, columns)).difference(*(placed.squares for placed in grid.placed))
    outside = [(-1, -1)]
    while outside:
        row, column = outside.pop()
        beside = gaps & {(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)}
        gaps -= beside
        outside += beside
    return gaps


def _clues(grid: LetterGrid, numbers: dict[Place, int], width: float, *, is_key: bool) -> Flowable:
    columns = [
        [
            heading(name, 11),
            *(
                text(word.text if is_key else word.clue, 9, lead=f"{numbers[start]}.", spaceAfter=2)
                for word, start, step in grid.placed
                if step == direction
            ),
        ]
        for direction, name in ((ACROSS, _("Horizontales")), (DOWN, _("Verticales")))
    ]
    return table([columns], [width / 2] * 2, ("VALIGN", (0, 0), (-1, -1), "TOP"), splitInRow=1)


def word_search_pages(title: str, grid: LetterGrid, room: Size) -> Pages:
    words = sorted((placed.word.text for placed in grid.placed), key=spanish_order)

    def paint(squares: _Squares, *, is_key: bool) -> None:
        canvas = squares.canv
        canvas.roundRect(0, 0, squares.width, squares.height, 8)
        canvas.setLineWidth(squares.side * 0.7)
        canvas.setLineCap(1)
        canvas.setStrokeAlpha(0.22)
        for placed in grid.placed if is_key else ():
            canvas.line(*squares.at(placed.start), *squares.at(max(placed.squares)))
        squares.write_letters()

    def page(*, is_key: bool) -> list[Flowable]:
        listed = table(in_rows(map(text, words), 4), [room[0] / 4] * 4)
        left_for_grid = room[1] - _ABOVE_THE_GRID - 14 - listed.wrap(*room)[1]
        squares = _Squares(grid, (room[0], left_for_grid), partial(paint, is_key=is_key))
        instructions = _(
            "Busca las palabras hacia la derecha, hacia abajo y en diagonal. "
            "Están sin tildes ni espacios."
        )
        top = sheet_top(title, instructions, room[0], is_key=is_key)
        return [*top, squares, Spacer(0, 14), listed]

    return Pages([partial(page, is_key=False)], partial(page, is_key=True))
