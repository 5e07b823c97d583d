"""Decodes text files whose encoding is unknown."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.core.text import printable, quoted

# UTF-16 must start with its byte-order mark, as Windows saves it. Otherwise chardet takes a short
# UTF-8 file with one stray zero byte for it.
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
# Excel for Windows saves CSV in these. Each one more would make chardet misread more short lists.
_DETECTED_PAGES = ("cp1252", "cp850")
_WESTERN_PAGES = (*_DETECTED_PAGES, "mac-roman")
# The user can choose any of these.
CODE_PAGES = {
    "cp1252": N_("Windows"),
    "cp850": N_("MS-DOS"),
    "mac-roman": N_("Macintosh"),
    "cp1251": N_("Windows (cirílico)"),
}


class Decoded(NamedTuple):
    text: str  # Every line ends with \n.
    notes: list[str]  # For a file that is not Unicode, one note says what else it could mean.


def decode(
    data: bytes, encoding: str | None = None, others: Sequence[str] = _DETECTED_PAGES
) -> Decoded:
    """Decodes bytes as `encoding`, or else detects a Unicode encoding or one of the `others`.

    Bytes that fit none are read as the first of the `others`.
    """
    name = encoding or _detect(data, others)
    try:
        text = data.decode(name, errors="replace")
    except (LookupError, ValueError) as error:
        message = _("No existe la codificación «{name}». Prueba con utf-8 o con {names}.")
        raise RecreoError(message.format(name=name, names=", ".join(CODE_PAGES))) from error
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, [] if encoding or name in _UNICODE else _notes_on(data, name))


def _detect(data: bytes, others: Sequence[str]) -> str:
    import chardet

    found = chardet.detect(
        data,
        include_encodings=[*_UNICODE, *others],
        no_match_encoding=others[0],
        max_bytes=len(data) or 1,
    )
    return codecs.lookup(found["encoding"] or "utf-8").name  # It names none for binary data.


def _notes_on(data: bytes, page: str) -> list[str]:
    """Returns a note that quotes a file's first accented word as each Western code page reads it.

    The teacher can then see which reading is right, and choose its code page.
    """
    if not (accent := re.search(rb"[\x80-\xff]", data)):
        return []
    place = accent.start()
    before = re.split(rb"\W", data[max(0, place - 20) : place])[-1]
    word = before + re.split(rb"[^\w\x80-\xff]", data[place : place + 20])[0]

    def reading(code: str) -> str:
        text = quoted(printable(word.decode(code, errors="replace")))
        return f"{text} ({_(CODE_PAGES.get(code, code))}, {code})"

    note = _(
        "El archivo no dice su codificación. En la línea {line} se leyó {reading}. Si debe decir "
        "{other} o {another}, elige esa codificación, o guarda el archivo como UTF-8."
    )
    line = len(data[: place + 1].splitlines())
    other, another, *_rest = (reading(code) for code in _WESTERN_PAGES if code != page)
    return [note.format(line=line, reading=reading(page), other=other, another=another)]
