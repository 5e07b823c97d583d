from datetime import datetime
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from recreo.core.i18n import (
    CATALOGUES,
    format_list,
    format_moment,
    format_number,
    format_percent,
    set_language,
)
from scripts.update_translations import source_messages


def as_tuple(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {name for _literal, name, _spec, _conversion in Formatter().parse(text) if name}


def test_english_has_every_message_with_the_same_placeholders():
    with (CATALOGUES / "en/LC_MESSAGES/recreo.po").open("rb") as file:
        english = read_po(file)
    for message in list(source_messages())[1:]:
        sources = as_tuple(message.id)
        assert sources[0] in english, "run scripts/update_translations.py"
        for source, translation in zip(sources, as_tuple(english[sources[0]].string), strict=True):
            assert translation, source
            assert placeholders(translation) == placeholders(source), source


@pytest.mark.parametrize(
    ("value", "decimals", "text"),
    [(12.5, 1, "12,5"), (100, 1, "100"), (100, 0, "100"), (-0.01, 1, "0")],
)
def test_a_number_loses_only_the_zeros_after_its_comma(value, decimals, text):
    assert format_number(value, decimals) == text


def test_a_fixed_number_keeps_its_zeros():
    assert format_number(1.5, 2, fixed=True) == "1,50"


@pytest.mark.parametrize(("language", "text"), [("es", "66,7\u00a0%"), ("en", "66.7%")])
def test_a_percentage_follows_the_language(language, text):
    set_language(language)
    assert format_percent(66.666) == text


@pytest.mark.parametrize(("language", "text"), [("es", "1, 2 y 3"), ("en", "1, 2 and 3")])
def test_a_list_follows_the_language(language, text):
    set_language(language)
    assert format_list(["1", "2", "3"]) == text


@pytest.mark.parametrize(
    ("language", "text"), [("es", "5 mar 2026, 14:07"), ("en", "Mar 5, 2026, 2:07\u202fPM")]
)
def test_a_moment_follows_the_language(language, text):
    set_language(language)
    assert format_moment(datetime(2026, 3, 5, 14, 7).astimezone().timestamp()) == text
