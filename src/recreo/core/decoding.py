"""Turns a user's text file into text, or asks for its encoding if that is not clear.

A file that is not Unicode does not say which code page it is in. The same byte is "ñ" for Windows,
"±" for DOS and "Ò" for an old Mac, and Excel saves CSV in all three.
"""

import math
import re
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.file_kinds import FileKind, unreadable
from recreo.core.i18n import N_, _
from recreo.core.text import printable, quoted

WINDOWS = "cp1252"
CODE_PAGES = {
    WINDOWS: N_("Windows"),
    "cp850": N_("MS-DOS"),
    "mac_roman": N_("Macintosh"),
    "cp1251": N_("Windows cirílico"),
}
_UNICODE = ("utf_8", "utf_16", "utf_32")
# Windows' reading is trusted if every other looks this many times as garbled. The other code pages
# are never trusted, since the library takes short Windows lists in capitals for them.
# benchmarks/code_pages.py measures how often this asks, and how often it misreads.
_CLEAR_LEAD = 2
_SAMPLE_WORDS = 3


class Decoded(NamedTuple):
    text: str  # Every line ends with \n.
    notes: list[str]  # If the file was taken for Windows text, one note says so.


class UnclearEncoding(RecreoError):
    """Stops the import of a text file whose accents could be read in several ways.

    It quotes a few of the file's words as each code page reads them, so that the user can pick the
    right one. The message is for a command, and a window offers the `readings`, by code page.
    """

    def __init__(self, data: bytes) -> None:
        line, sample = _first_accented_words(data)
        quotes = {page: _quote(sample, page) for page in CODE_PAGES}
        self.readings = {page: f"{quotes[page]} ({_(name)})" for page, name in CODE_PAGES.items()}
        question = _(
            "No está claro cómo leer sus tildes, desde la línea {line}. Guárdalo como UTF-8, o "
            "repite la orden con la opción que las lee bien:"
        )
        options = (f"  --encoding {page:<9}  {quote}" for page, quote in quotes.items())
        super().__init__("\n".join([question.format(line=line), *options]))


def decode(data: bytes, encoding: str | None = None) -> Decoded:
    """Returns the text of a file, which is in `encoding` if the user has named one.

    Otherwise it must be Unicode or clearly Windows text, and `UnclearEncoding` is raised if not.
    """
    name = encoding or clear_encoding(data)
    is_wide = name in ("utf_16", "utf_32")  # Their letters are made of bytes of any value.
    if not (encoding or is_wide) and len(re.findall(rb"[\0-\x08]", data[:2000])) > 2:
        raise unreadable(FileKind.BINARY)
    if name is None:
        raise UnclearEncoding(data)
    try:
        text = _read(data, name).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        message = _("La línea {line} tiene una letra que no es de la codificación {name}.")
        raise RecreoError(message.format(line=_line_at(data, error.start), name=name)) from error
    except (LookupError, ValueError) as error:
        message = _("No existe la codificación «{name}». Prueba con utf-8 o con {names}.")
        raise RecreoError(message.format(name=name, names=", ".join(CODE_PAGES))) from error
    if encoding or name != WINDOWS:
        return Decoded(text, [])
    note = _("El archivo no dice su codificación. Se leyó como texto de Windows: {words}.")
    return Decoded(text, [note.format(words=_quote(_first_accented_words(data)[1], name))])


def clear_encoding(data: bytes) -> str | None:
    """Returns the encoding of a text file if it is Unicode or clearly Windows', and else None."""
    from charset_normalizer import from_bytes

    matches = from_bytes(
        data,
        cp_isolation=[*_UNICODE, *CODE_PAGES],
        threshold=math.inf,  # Every possible reading is returned, however garbled it looks.
        preemptive_behaviour=False,
        steps=10,
        chunk_size=10_000,
    )
    if unicode := next((match for match in matches if match.encoding in _UNICODE), None):
        return unicode.encoding
    windows = [match.chaos for match in matches if WINDOWS in match.could_be_from_charset]
    others = [match.chaos for match in matches if WINDOWS not in match.could_be_from_charset]
    is_clear = windows and all(chaos > windows[0] * _CLEAR_LEAD for chaos in others)
    return WINDOWS if is_clear else None


def _read(data: bytes, encoding: str, errors: str = "strict") -> str:
    """Decodes bytes, and restores the letters that Excel garbled in Windows text.

    Excel opens a UTF-8 file as Windows text, with "Ã±" for "ñ". If the teacher then adds a row and
    saves it, the file has letters of both kinds.
    """
    if encoding != WINDOWS:
        return data.decode(encoding, errors)
    from ftfy import fix_encoding

    # This codec is ftfy's. Like Excel, it keeps the five bytes that Windows has no letter for.
    return "\n".join(map(fix_encoding, data.decode("sloppy-windows-1252").split("\n")))


def _first_accented_words(data: bytes) -> tuple[int, bytes]:
    """Returns the line of a file's first byte beyond ASCII, and the first words that have one."""
    place = accent.start() if (accent := re.search(rb"[\x80-\xff]", data)) else 0
    nearby = data[max(0, place - 20) : place + 2000]
    words = dict.fromkeys(re.findall(rb"\w{0,20}[\x80-\xff][\w\x80-\xff]{0,20}", nearby))
    return _line_at(data, place), b", ".join(list(words)[:_SAMPLE_WORDS])


def _line_at(data: bytes, place: int) -> int:
    return len(data[: place + 1].splitlines())


def _quote(words: bytes, encoding: str) -> str:
    return quoted(printable(_read(words, encoding, "replace")))
