"""Turns a user's text file into text, and asks for its encoding if it is not Unicode.

A file that is not Unicode does not say which code page it is in. The same byte is "ñ" for Windows,
"±" for DOS and "Ò" for an old Mac, and Excel saves CSV in all three. Recreo does not guess, since
the libraries that do so misread some short lists, and a pupil's name would be stored garbled.
"""

import math
import re
from collections import Counter

from recreo.core.errors import RecreoError
from recreo.core.file_kinds import FileKind, unreadable
from recreo.core.i18n import N_, _
from recreo.core.text import printable

_CODE_PAGES = {
    "cp1252": N_("Windows, lo más común"),
    "cp850": N_("MS-DOS"),
    "mac_roman": N_("Macintosh"),
    "cp1251": N_("Windows cirílico"),
}
_QUOTED_ACCENTS = 4
_ASCII = bytes(range(128))
_START_OF_UTF_8_ACCENTS = 0xC3


class UnclearEncoding(RecreoError):
    """Stops the import of a text file whose accents could be read in several ways.

    It quotes a few of the file's words in each code page that can read the file, so that the user
    can pick the right one. The message is for a command, and a window offers the `readings`.
    """

    def __init__(self, data: bytes) -> None:
        words = _words_to_quote(data)
        quotes = {
            page: f"«{printable(words.decode(page))}»"
            for page in _CODE_PAGES
            if "\ufffd" not in data.decode(page, "replace")
        }
        self.readings = {
            page: f"{quote} ({_(_CODE_PAGES[page])})" for page, quote in quotes.items()
        }
        # The line to name is the first that is not valid UTF-8.
        before_the_doubt = data.decode(errors="replace").partition("\ufffd")[0].encode()
        question = _(
            "No está claro cómo leer sus tildes, desde la línea {line}. Guárdalo como UTF-8, o "
            "repite la orden con la opción que las lee bien:"
        ).format(line=_line_at(data, len(before_the_doubt)))
        options = (f"  --encoding {page:<9}  {quote}" for page, quote in quotes.items())
        super().__init__("\n".join([question, *options]))


def decode(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Turns the bytes of a file that a user imports, such as a word list or a roll, into text.

    The file is in `encoding` if the user has named one. Otherwise it must be Unicode, and
    `UnclearEncoding` is raised if it is not. `errors` is as in `bytes.decode`. Every kind of line
    ending becomes a line feed.
    """
    name = encoding or unicode_encoding(data)
    is_wide = name in ("utf_16", "utf_32")  # Their letters are made of bytes of any value.
    if not (encoding or is_wide) and len(re.findall(rb"[\0-\x08]", data[:2000])) > 2:
        raise unreadable(FileKind.BINARY)
    if name is None:
        raise UnclearEncoding(data)
    try:
        return data.decode(name, errors).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        message = _("La línea {line} tiene una letra que no es de la codificación {name}.")
        raise RecreoError(message.format(line=_line_at(data, error.start), name=name)) from error
    except (LookupError, ValueError) as error:
        message = _("No existe la codificación «{name}». Prueba con utf-8 o con {names}.")
        raise RecreoError(message.format(name=name, names=", ".join(_CODE_PAGES))) from error


def unicode_encoding(data: bytes) -> str | None:
    """Returns which of Unicode's encodings a text file is in, or None if it is not Unicode."""
    from charset_normalizer import from_bytes

    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32"],
        threshold=math.inf,  # Valid Unicode is accepted, however odd its text looks.
        preemptive_behaviour=False,
    ).best()
    return match.encoding if match else None


def _words_to_quote(data: bytes) -> bytes:
    """Returns a few of a file's words, from which the user can tell if a code page reads it right.

    There is one for each of its commonest accents and signs. If part of the file is UTF-8, as when
    a row was added with another program, there is one from that part too, and no reading is right.
    """
    accents = Counter(data.translate(None, _ASCII))
    chosen = {byte for byte, _count in accents.most_common(_QUOTED_ACCENTS)}
    chosen |= accents.keys() & {_START_OF_UTF_8_ACCENTS}
    places = sorted(map(data.index, chosen))
    return b", ".join(dict.fromkeys(_word_at(data, place) for place in places))


def _word_at(data: bytes, place: int) -> bytes:
    """Cuts out the word around one position of a file, to quote it to the user.

    A sign that stands alone, such as a dash, comes with the word on each side.
    """
    before, after = data[max(0, place - 20) : place], data[place + 1 : place + 21]
    gap = b" " if before.endswith(b" ") and after.startswith(b" ") else b""
    start = re.split(rb"[^\w\x80-\xff]", before.removesuffix(gap))[-1]
    end = re.split(rb"[^\w\x80-\xff]", after.removeprefix(gap))[0]
    return gap.join([start, data[place : place + 1], end])


def _line_at(data: bytes, place: int) -> int:
    return len(data[: place + 1].splitlines())
