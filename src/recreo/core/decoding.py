"""Turns a user's text file into text, and asks for its encoding if it is not Unicode.

A file that is not Unicode does not say which code page it is in. The same byte is "ñ" for Windows,
"±" for DOS and "Ò" for an old Mac, and Excel saves CSV in all three. Recreo does not guess, since
the libraries that do so misread some short lists, and a pupil's name would be stored garbled.
"""

import math
import re

from recreo.core.errors import RecreoError
from recreo.core.file_kinds import FileKind, unreadable
from recreo.core.i18n import N_, _
from recreo.core.text import printable, quoted

_CODE_PAGES = {
    "cp1252": N_("Windows"),
    "cp850": N_("MS-DOS"),
    "mac_roman": N_("Macintosh"),
    "cp1251": N_("Windows cirílico"),
}
# UTF-8 is the right answer for a file that is damaged further down. Choosing it names that line.
_CHOICES = _CODE_PAGES | {"utf-8": N_("UTF-8")}
_SAMPLE_WORDS = 3


class UnclearEncoding(RecreoError):
    """Stops the import of a text file whose accents could be read in several ways.

    It quotes a few of the file's words in each encoding that can read them, so that the user can
    pick the right one. The message is for a command. A window offers the `readings`, by encoding.
    """

    def __init__(self, data: bytes) -> None:
        line, sample = _first_accented_words(data)
        texts = {name: sample.decode(name, "replace") for name in _CHOICES}
        quotes = {
            name: quoted(printable(text)) for name, text in texts.items() if "\ufffd" not in text
        }
        self.readings = {name: f"{quote} ({_(_CHOICES[name])})" for name, quote in quotes.items()}
        question = _(
            "No está claro cómo leer sus tildes, desde la línea {line}. Guárdalo como UTF-8, o "
            "repite la orden con la opción que las lee bien:"
        )
        options = (f"  --encoding {name:<9}  {quote}" for name, quote in quotes.items())
        super().__init__("\n".join([question.format(line=line), *options]))


def decode(data: bytes, encoding: str | None = None, errors: str = "strict") -> str:
    """Returns the text of a file, with a line feed at the end of each line.

    The file is in `encoding` if the user has named one. Otherwise it must be Unicode, and
    `UnclearEncoding` is raised if it is not. `errors` is as in `bytes.decode`.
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


def _first_accented_words(data: bytes) -> tuple[int, bytes]:
    """Returns the line of a file's first byte beyond ASCII, and the first words that have one."""
    place = accent.start() if (accent := re.search(rb"[\x80-\xff]", data)) else 0
    nearby = data[max(0, place - 20) : place + 2000]
    words = dict.fromkeys(re.findall(rb"\w{0,20}[\x80-\xff][\w\x80-\xff]{0,20}", nearby))
    return _line_at(data, place), b", ".join(list(words)[:_SAMPLE_WORDS])


def _line_at(data: bytes, place: int) -> int:
    return len(data[: place + 1].splitlines())
