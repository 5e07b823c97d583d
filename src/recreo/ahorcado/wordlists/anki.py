"""Anki's export of notes as text."""

import html
import re

from recreo.ahorcado.wordlists.listing import Listing
from recreo.core.sheet_reader import Row, split_rows

_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)\n"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}", re.DOTALL)
_BREAK = re.compile(r"<(?:br|/?div|/?p|/?li|hr)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"</?[a-z][^<>]*>|\[sound:[^\]]*\]", re.IGNORECASE)


def is_anki(text: str) -> bool:
    return bool(_DIRECTIVE.match(text))


def read_anki(text: str) -> Listing:
    settings: dict[str, str] = {}
    start = 0
    while directive := _DIRECTIVE.match(text, start):
        settings[directive[1]] = directive[2]
        start = directive.end()
    named = settings.get("separator", "tab")
    separator = _SEPARATORS.get(named.strip().lower(), named[:1] or "\t")
    special = {
        key.removesuffix(" column"): int(value) - 1
        for key, value in settings.items()
        if key.endswith(" column") and re.fullmatch(r"\d{1,4}", value.strip())
    }
    is_html = settings.get("html", "true").strip() != "false"
    notes = split_rows(text[start:], separator, text.count("\n", 0, start) + 1)
    width = max([2 + len(special), *(len(note.cells) for note in notes)])
    front, back, *_rest = (column for column in range(width) if column not in special.values())
    deck = special.get("deck")
    rows = []
    for note in notes:
        cells = [note.cell(column) for column in range(width)]
        if deck is not None and 0 <= deck < width:
            cells[deck] = _leaf(cells[deck])
        # Each gap of a cloze is a word, and the sentence is its hint.
        gaps = [(answer, cells[front]) for answer in _CLOZE.findall(cells[front])]
        sides = gaps or [(cells[front], cells[back])]
        for word, hint in sides:
            cells[front], cells[back] = word, hint
            rows.append(Row(note.line, [_plain(cell, is_html) for cell in cells]))
    titles = [*settings.get("columns", "").split(separator), *[""] * width][:width]
    return Listing(rows, titles, front, back, deck, name=_leaf(settings.get("deck", "")))


def _leaf(deck: str) -> str:
    return deck.rpartition("::")[2]


def _plain(field: str, is_html: bool) -> str:
    field = _CLOZE.sub(r"\1", field)
    return html.unescape(_MARKUP.sub("", _BREAK.sub(" ", field))) if is_html else field
