import re
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QColor

import recreo
from recreo.maquinas.presentation.member_art import COMPRESSION, TENSION
from recreo.ui import avatar
from recreo.ui.layouts import STRETCH, column, row, widget_with
from recreo.ui.theme import DARK, LIGHT
from recreo.ui.widgets import Notice, label, text_field
from recreo.ui.window import Activity

SOURCE = Path(recreo.__file__).parent
# WCAG 2.2, level AA: criteria 1.4.3 and 1.4.11.
TEXT, CONTROLS = 4.5, 3
PAPERS = ("background", "surface", "sunken", "accent_soft")
TEXT_PAIRS = [
    *product(("text", "muted"), PAPERS),
    *product(("accent", "good", "bad"), ("background", "surface")),
    *product(("on_strong",), ("accent", "good")),
    ("text", "good_soft"),
    ("good", "good_soft"),
    ("bad", "bad_soft"),
]
CONTROL_PAIRS = list(product(("outline", "focus"), ("background", "surface")))


def luminance(color):
    channels = QColor(color).getRgbF()[:3]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def pixels(widget):
    image = widget.grab().toImage()
    places = product(range(image.width()), range(image.height()))
    return [image.pixelColor(x, y).name() for x, y in places]


def show(open_window, *build, **preferences):
    def create():
        activity = Activity("")
        widgets.extend(each() for each in build)
        activity.show_screen(
            widget_with(row(*(column(each, STRETCH) for each in widgets), STRETCH))
        )
        return activity

    widgets = []
    open_window(create, **preferences)
    return widgets


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_the_palette_meets_wcag_aa(theme):
    assert contrast("#767676", "white") == pytest.approx(4.54, abs=0.01)
    shades = theme._asdict()
    weak = [
        (ink, paper)
        for pairs, least in ((TEXT_PAIRS, TEXT), (CONTROL_PAIRS, CONTROLS))
        for ink, paper in pairs
        if contrast(shades[ink], shades[paper]) < least
    ]
    assert weak == []


def test_white_text_meets_it_on_badges_and_the_legend():
    assert min(contrast("white", each) for each in (*avatar.COLORS, TENSION, COMPRESSION)) >= TEXT


def page_palettes():
    """Returns the light and the dark colours of the browser's pages, by their CSS variables."""
    light, dark = (SOURCE / "exercises/web/palette.css").read_text().split("@media")
    return [dict(re.findall(r"--([\w-]+): ([^;]+);", part)) for part in (light, dark)]


def test_the_pages_have_the_windows_palette():
    for page, window in zip(page_palettes(), (LIGHT, DARK), strict=True):
        expected = {name.replace("_", "-"): color for name, color in window._asdict().items()}
        expected["soft"] = expected.pop("accent-soft")
        del expected["outline"]
        assert page == expected


def test_the_projectors_page_has_only_the_palettes_colours():
    sheet = (SOURCE / "server/web/static/projector.css").read_text()
    values = re.findall(r"[\s{](?:color|background|border)(?:-color)?: ([^;]+);", sheet)
    colours = {re.sub(r"^\S+ solid ", "", value) for value in values} - {"inherit"}
    assert "var(--text)" in colours
    assert colours <= {f"var(--{name})" for name in page_palettes()[0]}


def test_white_text_meets_it_on_the_pages_options():
    sheet = (SOURCE / "exercises/web/answering.css").read_text()
    (ink,) = re.findall(r"^\.option \{.* color: (#\w+)", sheet, re.MULTILINE)
    papers = re.findall(r"\.option:nth-child.* background: (#\w+)", sheet)
    assert min(contrast(ink, paper) for paper in papers) >= TEXT


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_a_placeholder_is_painted_in_a_legible_colour(open_window, theme):
    (field,) = show(open_window, lambda: text_field("MM", "big"), dark=theme is DARK, text_size=200)
    assert theme.muted.lower() in pixels(field)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("role", ["", "small", "lead", "heading"])
def test_capitals_keep_their_accents(open_window, role, text_size):
    tight, tall = show(open_window, *[lambda: label("ÚÑ", role)] * 2, text_size=text_size)
    tall.setFixedHeight(90)
    paper = LIGHT.background.lower()
    ink = [sum(pixel != paper for pixel in pixels(each)) for each in (tight, tall)]
    assert ink[0] == ink[1]


@pytest.mark.parametrize(("role", "paper"), [("bad", LIGHT.bad_soft), ("note", LIGHT.accent_soft)])
def test_a_notice_has_its_colour_the_first_time_that_it_speaks(open_window, role, paper):
    (notice,) = show(open_window, Notice)
    notice.say("Aviso", role)
    assert paper.lower() in pixels(notice)


def test_a_notice_changes_its_colour_with_its_role(open_window):
    (notice,) = show(open_window, Notice)
    notice.say("Aviso", "bad")
    assert LIGHT.bad_soft.lower() in pixels(notice)
    notice.say("Aviso", "note")
    assert LIGHT.accent_soft.lower() in pixels(notice)
