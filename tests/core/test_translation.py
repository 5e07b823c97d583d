from string import Formatter

from babel.messages.pofile import read_po

from recreo.core.i18n import CATALOGUES, format_list, format_number, format_percent, set_language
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


def test_numbers_and_lists_follow_the_language():
    assert (format_percent(66.666), format_number(100), format_number(-0.01)) == (
        "66,7\u00a0%",
        "100",
        "0",
    )
    assert format_list(["1", "2", "3"]) == "1, 2 y 3"
    set_language("en")
    assert (format_percent(66.666), format_list(["1", "2"])) == ("66.7%", "1 and 2")
