"""Parses Anki's cloze deletions (fill-in-the-gap notes), such as "El {{c1::cóndor::ave}} vuela"."""

import re
from typing import NamedTuple

from recreo.questions.clues import GAP

_SIGN = re.compile(r"(\{\{c\d+(?:,\d+)*::|\}\})")
_LONGEST = 20_000  # A longer field could give no hint within the limit.


class _Deletion(NamedTuple):
    answer: str
    help: str


def split_cloze(field: str) -> list[tuple[str, str]]:
    """Returns, for each cloze deletion in an Anki field, its answer and the sentence with a gap for
    it.

    A deletion that is nested in another is not asked separately.
    """
    parts = _parts(field) if "{{c" in field and len(field) <= _LONGEST else []
    return [
        (part.answer, "".join(_shown(other, other is part) for other in parts))
        for part in parts
        if isinstance(part, _Deletion)
    ]


def _shown(part: str | _Deletion, is_asked: bool) -> str:
    if isinstance(part, str):
        return part
    if not is_asked:
        return part.answer
    return f"{GAP} ({part.help})" if part.help else GAP


def _parts(field: str) -> list[str | _Deletion]:
    parts: list[str | _Deletion] = []
    open_texts: list[str] = []
    for token in _SIGN.split(field):
        part: str | _Deletion = token
        if token != "}}" and _SIGN.fullmatch(token):
            open_texts.append("")
            continue
        if token == "}}" and open_texts:
            answer, _colons, help = open_texts.pop().partition("::")
            part = _Deletion(answer, help)
        if open_texts:
            open_texts[-1] += _shown(part, is_asked=False)
        else:
            parts.append(part)
    return [*parts, *open_texts]
