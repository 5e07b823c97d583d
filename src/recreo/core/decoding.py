"""Decodes text files whose encoding is unknown."""

import codecs
from collections.abc import Sequence
from typing import NamedTuple

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The code pages that are detected automatically. Excel for Windows saves CSV in these. Adding more
# would make chardet misread more short lists.
_DETECTED_PAGES = ("cp1252", "cp850")
# The user can choose any of these.
CODE_PAGES = {
    "cp1252": N_("Windows (Europa occidental)"),
    "cp850": N_("MS-DOS"),
    "mac-roman": N_("Macintosh"),
    "cp1251": N_("Windows (cirílico)"),
}


class Decoded(NamedTuple):
    text: str  # Every line ends with \n.
    guessed_page: str | None  # The code page, if it had to be guessed.

    @property
    def notes(self) -> list[str]:
        if self.guessed_page is None:
            return []
        note = _("Se leyó como {name} ({code}). Si ves letras raras, elige otra codificación.")
        name = _(CODE_PAGES.get(self.guessed_page, self.guessed_page))
        return [note.format(name=name, code=self.guessed_page)]


def decode(
    data: bytes, encoding: str | None = None, code_pages: Sequence[str] = _DETECTED_PAGES
) -> Decoded:
    """Decodes bytes as `encoding`, or else detects a Unicode encoding or one of `code_pages`."""
    name = encoding or _detect(data, code_pages)
    try:
        text = data.decode(name, errors="replace")
    except (LookupError, ValueError) as error:
        message = _("No existe la codificación «{name}». Prueba con utf-8 o con {names}.")
        raise RecreoError(message.format(name=name, names=", ".join(CODE_PAGES))) from error
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, None if encoding or name in _UNICODE else name)


def _detect(data: bytes, code_pages: Sequence[str]) -> str:
    import chardet

    found = chardet.detect(
        data, include_encodings=[*_UNICODE, *code_pages], max_bytes=len(data) or 1
    )
    return codecs.lookup(found["encoding"] or "utf-8").name  # It names none for binary data.
