"""Turns a worksheet into a PDF, enlarged to fill its pages or printed twice on each page.

A worksheet is enlarged by laying it out on a smaller page and scaling that up, so its text,
pictures and squares all grow together.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from reportlab.platypus import (
    Flowable,
    Frame,
    FrameBreak,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
)
from reportlab.platypus.doctemplate import LayoutError

from recreo.paper.page import MARGIN, Size, build_pdf, count_pages, room_on, text

Story = list[Flowable]
_ENLARGEMENTS = (1.1, 1.2, 1.3, 1.45, 1.6)
_HALF_PAGE_SCALES = (0.72, 0.8, 0.9, 1.0, 1.1)


class Pages(NamedTuple):
    """A worksheet's content: the pupils' sheets, each starting a new page, and the answer key.

    Each is a function that builds its story anew, so that only what is printed gets built.
    """

    sheets: Sequence[Callable[[], Story]]
    key: Callable[[], Story]


Draw = Callable[[Size], Pages]  # It makes the same pages for whatever room it is given.


class Fit(NamedTuple):
    scale: float = 1
    is_halved: bool = False


class Layout:
    def __init__(self, title: str, heading: str, paper: Size, draw: Draw) -> None:
        self._title, self._heading, self._paper, self._draw = title, heading, paper, draw

    def largest_fit(self) -> Fit:
        """Returns the largest scale at which the worksheet needs no more pages than at 100 %."""
        return self._largest_of(map(Fit, _ENLARGEMENTS), self._page_count(Fit())) or Fit()

    def halved_fit(self) -> Fit | None:
        """Returns the scale at which a worksheet fits on half a page, to print two copies on each.

        Returns None if it would have to shrink too much.
        """
        count = len(self._draw(room_on(self._paper)).sheets)
        fits = (Fit(scale, is_halved=True) for scale in _HALF_PAGE_SCALES)
        return self._largest_of(fits, count)

    def pdf(self, fit: Fit, *, sheets: bool = True, key: bool = True) -> bytes:
        templates, story = [], Story()
        if sheets:
            templates.append(self._template("sheet", fit))
            story += self._sheets(fit)
        if key:
            templates.append(self._template("key", Fit()))
            story += [NextPageTemplate("key"), PageBreak()] if sheets else []
            story += self._draw(self._room(Fit())).key()
        return build_pdf(self._title, self._paper, templates, story)

    def _largest_of(self, growing: Iterable[Fit], pages: int | None) -> Fit | None:
        """Returns the largest scale in `growing` at which the worksheet takes `pages` pages.

        It tries them from the smallest up, and stops at the first that takes another number.
        """
        return max(takewhile(lambda fit: self._page_count(fit) == pages, growing), default=None)

    def _page_count(self, fit: Fit) -> int | None:
        try:
            return count_pages(self._paper, [self._template("sheet", fit)], self._sheets(fit))
        except LayoutError:  # Something that cannot be split is taller than the page.
            return None

    def _sheets(self, fit: Fit) -> Story:
        """Returns the content of the worksheet's pages for pupils, without the answer key.

        If two copies are to share a page, each sheet's content is there twice.
        """
        story = Story()
        for sheet in self._draw(self._room(fit)).sheets:
            story += sheet()
            if fit.is_halved:  # A flowable can be placed only once.
                story += [FrameBreak(), *sheet()]
            story.append(PageBreak())
        return story[:-1]

    def _bottoms(self, fit: Fit) -> Sequence[float]:
        return (self._paper[1] / 2, 0) if fit.is_halved else (0,)

    def _room(self, fit: Fit) -> Size:
        width, height = self._paper[0], self._paper[1] / len(self._bottoms(fit))
        margins = 1.5 * MARGIN if fit.is_halved else 2 * MARGIN
        return (width - 2 * MARGIN) / fit.scale, (height - margins) / fit.scale

    def _template(self, name: str, fit: Fit) -> PageTemplate:
        below = MARGIN / 2 if fit.is_halved else MARGIN
        frames = [
            Frame(MARGIN / fit.scale, (bottom + below) / fit.scale, *self._room(fit), 0, 0, 0, 0)
            for bottom in self._bottoms(fit)
        ]
        return PageTemplate(name, frames, onPage=partial(self._begin_page, fit))

    def _begin_page(self, fit: Fit, canvas: Any, _document: object) -> None:
        width, height = self._paper
        for bottom in self._bottoms(fit) if self._heading else ():
            line = text(self._heading, 10, bold=True, centered=True)
            line.wrapOn(canvas, width - 2 * MARGIN, MARGIN)
            line.drawOn(canvas, MARGIN, bottom + height / len(self._bottoms(fit)) - MARGIN + 6)
        if fit.is_halved:
            canvas.saveState()
            canvas.setDash(4, 3)
            canvas.line(0, height / 2, width, height / 2)
            canvas.restoreState()
        canvas.scale(fit.scale, fit.scale)
