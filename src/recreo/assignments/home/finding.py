"""Finds the text codes that carry pupils' answers from home in any text, such as a whole chat.

It notices those that are damaged. A code reads RECREO1-7-<letters and digits>-FIN, where 1 is its
version and 7 the pupil's number on the class list. Its last six signs before -FIN are a checksum.
`web/code.js` writes it.
"""

import hashlib
import re
import zipfile
from collections.abc import Iterator
from datetime import date
from enum import Enum, auto
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from recreo.assignments.home.dating import message_dates
from recreo.core.archives import refusing_damage
from recreo.core.decoding import decode, unicode_encoding
from recreo.core.errors import RecreoError, reading
from recreo.core.files import MEGABYTE, check_size, read_limited
from recreo.core.i18n import _

MAX_TEXT_SIZE = 20 * MEGABYTE
MOST_CODES = 10_000
_VERSION, _CHECKSUM_LENGTH = "1", 6
_TELLING_LENGTH = 40  # No two codes begin with the same signs for this long.

# Apps wrap lines anywhere, quote them, and add signs for bold type or for the text's direction.
_NOISE = r"\s*_~`>=\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
_GAP, _DASH = f"[{_NOISE}]*+", "[-‐‑–—]"
_START = re.compile(
    _GAP.join([*"RECREO", "([0-9])", _DASH, f"((?:[0-9]{_GAP}){{1,5}})", _DASH]),
    re.IGNORECASE,
)
_BODY = re.compile(f"[A-Za-z0-9{_NOISE}]*+")
_END = re.compile(_GAP.join([_DASH, *"FIN"]))
_TAIL = re.compile(f"[A-Za-z0-9]{{20}}[0-9a-f]{{{_CHECKSUM_LENGTH}}}$")
_ALL_NOISE = re.compile(f"[{_NOISE}]+")


class Damage(Enum):
    NO_END = auto()
    NO_START = auto()
    ALTERED = auto()
    TOO_NEW = auto()


class Code(NamedTuple):
    """A text code with a pupil's answers from home, as found in a chat and not yet decrypted."""

    line: int
    number: int | None  # The list number that the code claims.
    body: str
    damage: Damage | None
    dates: tuple[date, ...]  # The possible dates of its message, if the text is a chat.


def codes_in(text: str) -> list[Code]:
    """Finds the codes in a text, such as a chat, with which pupils send their answers from home.

    They are returned in the text's order, and a repeated one only once.
    A damaged copy of a code is left out if the text also has that code whole. A text that is too
    large, or has too many codes, raises RecreoError.
    """
    check_size(_("El texto"), len(text), MAX_TEXT_SIZE)
    found = list(islice(_all_in(text), MOST_CODES + 1))
    if len(found) > MOST_CODES:
        message = _("El texto tiene más de {limit} códigos. Usa solo su parte más reciente.")
        raise RecreoError(message.format(limit=MOST_CODES))
    whole = {code.body[:_TELLING_LENGTH] for code in found if not code.damage}
    distinct: dict[object, Code] = {}
    for code in found:
        if not (code.damage and code.body[:_TELLING_LENGTH] in whole):
            distinct.setdefault((code.number, code.body, code.damage), code)
    return list(distinct.values())


def _all_in(text: str) -> Iterator[Code]:
    line, counted = 1, 0
    for place, number, body, damage in _with_places(text):
        line, counted = line + text.count("\n", counted, place), place
        yield Code(line, number, body, damage, message_dates(text, place))


def _with_places(text: str) -> Iterator[tuple[int, int | None, str, Damage | None]]:
    """Scans a text for the codes that carry pupils' answers from home, even damaged ones.

    For each it yields its position, the sender's number on the class list, its encoded answers, and
    what is wrong with it or None.
    """
    place, start = 0, _START.search(text)
    while True:
        strays = _END.finditer(text, place, start.start() if start else len(text))
        for stray in islice(strays, MOST_CODES):
            before = text[max(place, stray.start() - _TELLING_LENGTH) : stray.start()]
            if tail := _TAIL.search(_ALL_NOISE.sub("", before)):
                yield stray.start(), None, tail[0], Damage.NO_START
        if start is None:
            return
        following = _START.search(text, start.end())
        limit = following.start() if following else len(text)
        written = (_BODY.match(text, start.end(), limit) or start).end()
        number = _ALL_NOISE.sub("", start[2])
        body = _ALL_NOISE.sub("", text[start.end() : written])
        end = _END.search(text, written, limit)
        damage: Damage | None
        if start[1] != _VERSION:
            damage = Damage.TOO_NEW
        elif end is None or "\n" in text[written : end.start()]:
            damage, end = Damage.NO_END, None
        else:
            body, checksum = body[:-_CHECKSUM_LENGTH], body[-_CHECKSUM_LENGTH:]
            right = hashlib.sha256(f"{number}-{body}".encode()).hexdigest()[:_CHECKSUM_LENGTH]
            damage = None if checksum == right else Damage.ALTERED
        yield start.start(), int(number), body, damage
        place, start = end.end() if end else written, following


def read_chat(path: Path) -> str:
    """Returns the text of an exported chat: a text file, or the .txt files in WhatsApp's ZIP."""
    with reading(path), path.open("rb") as file:
        is_zip = file.read(4) == b"PK\x03\x04"
    if not is_zip:
        return _chat_text(read_limited(path, MAX_TEXT_SIZE))
    with refusing_damage(), zipfile.ZipFile(path) as archive:
        texts = [entry for entry in archive.infolist() if entry.filename.lower().endswith(".txt")]
        check_size(path.name, sum(entry.file_size for entry in texts), MAX_TEXT_SIZE)
        if not texts:
            message = _("«{name}» no trae ningún chat. Copia los códigos, o guárdalos como .txt.")
            raise RecreoError(message.format(name=path.name))
        return _chat_text(b"\n".join(map(archive.read, texts)))


def _chat_text(data: bytes) -> str:
    """Turns an exported chat into text, in which to look for the codes that pupils sent from home.

    The teacher is never asked for its encoding, since those codes have no accents to misread.
    """
    return decode(data, unicode_encoding(data) or "cp1252", errors="replace")
