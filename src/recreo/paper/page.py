"""The building blocks of every PDF: page sizes, paragraphs, tables and a worksheet's header.

They are all black, so that they survive a school's photocopier.
"""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any
from xml.sax.saxutils import escape

from reportlab import rl_config
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    PageTemplate,
    Paragraph,
    Spacer,
    Table,
)

from recreo.core.bulk import in_batches
from recreo.core.i18n import _
from recreo.core.text import printable
from recreo.paper.fonts import BOLD, REGULAR, font_for, load_fonts

Size = tuple[float, float]
PAPERS: dict[str, Size] = {"a4": A4, "letter": LETTER}
MARGIN = 42  # It is the same on every side, so that the two faces of a sheet line up.

rl_config.useA85 = False  # Writing the binary parts as text is slow, and makes them larger.


def room_on(paper: Size) -> Size:
    return paper[0] - 2 * MARGIN, paper[1] - 2 * MARGIN


def to_pdf(title: str, paper: Size, story: Iterable[Flowable]) -> bytes:
    frame = Frame(MARGIN, MARGIN, *room_on(paper), 0, 0, 0, 0, id="page")
    return build_pdf(title, paper, [PageTemplate(frames=[frame])], story)


def build_pdf(
    title: str, paper: Size, templates: list[PageTemplate], story: Iterable[Flowable]
) -> bytes:
    """Returns the bytes of a PDF whose pages are arranged by `templates`.

    `story` is ReportLab's name for the content: the paragraphs, tables and pictures, in order.
    """
    load_fonts()
    buffer = BytesIO()
    BaseDocTemplate(
        buffer,
        pagesize=paper,
        pageTemplates=templates,
        title=title,
        author="Recreo",
        invariant=True,
        initialFontName=REGULAR,
    ).build(list(story))
    return buffer.getvalue()


def count_pages(paper: Size, templates: list[PageTemplate], story: Iterable[Flowable]) -> int:
    """Returns the number of pages that `build_pdf` would give, without writing a PDF."""
    document = BaseDocTemplate(BytesIO(), pagesize=paper, pageTemplates=templates)
    document.build(list(story), canvasmaker=_UnsavedCanvas)
    return int(document.page)


class _UnsavedCanvas(Canvas):  # type: ignore[misc]
    def save(self) -> None:
        """Does nothing, since embedding the fonts takes longer than laying out the pages."""


def text(
    words: str,
    size: float = 11,
    *,
    lead: str = "",
    bold: bool = False,
    centered: bool = False,
    **style: Any,
) -> Paragraph:
    """Returns a PDF paragraph of plain text, in which nothing is interpreted as markup.

    `lead` is a bold prefix, such as a question's number.
    """
    load_fonts()
    marked = (f"<b>{_as_markup(lead)}</b> " if lead else "") + _as_markup(words)
    look = ParagraphStyle(
        "",
        fontName=BOLD if bold else REGULAR,
        fontSize=size,
        leading=size * 1.28,
        alignment=TA_CENTER if centered else TA_LEFT,
        **style,
    )
    return Paragraph(marked, look)


def _as_markup(words: str) -> str:
    """Escapes text for a ReportLab paragraph, using a fallback font for characters that need one.

    A character that no font has is written as its code, such as [U+05D0].
    """

    def marked(sign: str) -> str:
        if (font := font_for(sign)) is None:
            return f"[U+{ord(sign):04X}]"
        return escape(sign) if font == REGULAR else f'<font name="{font}">{escape(sign)}</font>'

    return "".join(map(marked, printable(words).replace("\ufe0f", "")))


def heading(words: str, size: float = 13) -> Paragraph:
    return text(words, size, bold=True, spaceBefore=12, spaceAfter=5, keepWithNext=True)


def table(
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    *styles: tuple[Any, ...],
    **options: Any,
) -> Table:
    load_fonts()
    plain = [("FONT", (0, 0), (-1, -1), REGULAR, 11), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    return Table(list(map(list, rows)), list(widths), style=[*plain, *styles], **options)


def in_rows(cells: Iterable[object], columns: int) -> list[list[object]]:
    """Splits the cells into a table's rows, and fills the last with blanks."""
    return [row + [text("")] * (columns - len(row)) for row in in_batches(cells, columns)]


def sheet_top(title: str, instructions: str, width: float, *, is_key: bool) -> list[Flowable]:
    """Returns a worksheet's header: lines for the name and the date, the title and the
    instructions.

    An answer key gets only a title.
    """
    if is_key:
        return [text(_("Solución · {title}").format(title=title), 18, bold=True), Spacer(0, 12)]
    return [
        name_and_date(width),
        Spacer(0, 12),
        text(title, 18, bold=True),
        text(instructions, 10),
        Spacer(0, 10),
    ]


def name_and_date(width: float) -> Table:
    return table(
        [[_("Nombre:"), "", _("Fecha:"), ""]],
        [56, width - 216, 50, 110],
        ("LINEBELOW", (1, 0), (1, 0), 0.7, "black"),
        ("LINEBELOW", (3, 0), (3, 0), 0.7, "black"),
        ("LEFTPADDING", (0, 0), (0, 0), 0),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 0),
    )
