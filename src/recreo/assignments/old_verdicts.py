"""Judges the answers that were typed in Recreo 0.1.0 by that version's rule.

That version compared only letters and digits, so it passed "aver" for "a ver" and failed "el gato"
for "gato". Teachers have handed out those marks, and an upgrade must not change them. The rule is
chosen by the version in which an answer was typed, so the mark is the same whether the answer was
already in the database, or arrives in a backup or a late file.
"""

from collections.abc import Container

from recreo.ahorcado.dictation import spelling_of
from recreo.core.text import fold


def was_right(
    place: int, typed: str, word: str, accepted: Container[str], *, accents_count: bool
) -> bool:
    """Says whether Recreo 0.1.0 would have marked `typed` as a right answer for `word`.

    `accepted` has the answers that the teacher accepted in this test, each as the question's index
    (`place`), a space and the text.
    """
    given, expected = spelling_of(typed), spelling_of(word)
    is_same = given == expected if accents_count else fold(given) == fold(expected)
    return is_same or f"{place} {given}" in accepted
