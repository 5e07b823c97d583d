"""Recreo's own emoji images, on a computer whose fonts have no emoji."""

from pathlib import Path

import pytest
import reportlab
from make_emoji import needed
from PySide6.QtGui import QFontMetrics

from recreo.exercises.presentation.pictures import square_picture
from recreo.paper import pictures


@pytest.fixture
def font_without_emoji(monkeypatch):
    vera = Path(reportlab.__file__).parent / "fonts/Vera.ttf"
    monkeypatch.setattr(pictures, "_EMOJI_FONTS", [(vera, 40)])
    monkeypatch.setattr(QFontMetrics, "inFontUcs4", lambda _metrics, code: code < 128)
    pictures._png_of.cache_clear()
    yield
    pictures._png_of.cache_clear()


def test_a_window_shows_every_built_in_emoji(qapp, font_without_emoji):
    assert [emoji for emoji in needed() if not square_picture(emoji, 20)] == []


def test_a_worksheet_shows_a_built_in_emoji_and_no_empty_box_for_another(font_without_emoji):
    assert pictures.printed_picture(max(needed()), {}, 30)
    assert pictures.printed_picture("\N{JAPANESE GOBLIN}", {}, 30) is None
