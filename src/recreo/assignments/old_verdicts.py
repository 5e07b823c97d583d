"""Keeps the marks of the answers that were typed in Recreo 0.1.0 as that version gave them.

It compared only letters and digits, so it passed "aver" for "a ver" and failed "el gato" for
"gato". Teachers have handed out those marks, and an upgrade must not change one. Going by where an
answer was typed gives the same mark however it arrives: in the database, a backup or a late file.
"""

from collections.abc import Container

from recreo.ahorcado.dictation import spelling_of
from recreo.core.text import fold


def was_right(
    place: int, typed: str, word: str, accepted: Container[str], *, accents_count: bool
) -> bool:
    """Says whether Recreo 0.1.0 would have marked that answer right.

    `accepted` has the keys of the answers that the teacher accepted in this test.
    """
    given, expected = spelling_of(typed), spelling_of(word)
    is_same = given == expected if accents_count else fold(given) == fold(expected)
    return is_same or f"{place} {given}" in accepted
