"""Reads the notes that Anki exports as a text file."""

import re
from collections import defaultdict

from recreo.core.grids import Row, split_rows
from recreo.importing.anki_notes import deck_listings, deck_names, in_one_direction
from recreo.importing.attachments import Attachments
from recreo.importing.listing import Listing

_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}


def is_anki_text(text: str) -> bool:
    """Returns whether text was exported by Anki.

    It must start with a header such as "#separator:tab", or have a cloze deletion on its first
    line, since older exports have no headers.
    """
    return bool(_DIRECTIVE.match(text) or re.match(r".*?\{\{c\d+::", text[:2000]))


def read_anki_text(text: str, attachments: Attachments) -> list[Listing]:
    settings: dict[str, str] = {}
    start = 0
    while directive := _DIRECTIVE.match(text, start):
        settings[directive[1]] = directive[2]
        start = directive.end()
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.strip().lower(), named.strip('"')[:1] or "\t")
    special = {
        key.removesuffix(" column"): int(value) - 1
        for key, value in settings.items()
        if key.endswith(" column") and re.fullmatch(r"[1-9]\d{0,2}", value.strip())
    }
    groups = defaultdict(list)
    for note in split_rows(text[start:], separator, text.count("\n", 0, start) + 1):
        deck = note.cell(special.get("deck")) or settings.get("deck", "")
        own = [special.get(name) for name in ("guid", "notetype", "deck")]
        cells = ["" if column in own else cell for column, cell in enumerate(note.cells)]
        groups[deck, note.cell(special.get("notetype"))].append(Row(note.line, cells))
    is_html = settings.get("html", "true").strip() != "false"
    listings, names = [], deck_names(deck for deck, _type in groups)
    for (deck, _type), notes in groups.items():
        width = max(2 + len(special), *(len(note.cells) for note in notes))
        fields = [column for column in range(width) if column not in special.values()]
        titles = [*settings.get("columns", "").split(separator), *[""] * width][:width]
        listings += deck_listings(
            names[deck], notes, titles, fields, attachments.take_from_beside, is_html=is_html
        )
    return in_one_direction(listings)
