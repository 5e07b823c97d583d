"""The coach, who suggests which letter to try next.

The coach is given only what the player can see, and never the hidden word.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from recreo.ahorcado.puzzle import Puzzle, VisibleState
from recreo.core.i18n import _, format_percent, ngettext
from recreo.questions.letters import Alphabet, capital
from recreo.questions.vocabulary import Theme

_MOST_ADVICE = 3  # With no limit, the coach would play the word.
_SAMPLE_SIZE = 5000  # This many words are enough to tell how common a letter is.


class Advice(NamedTuple):
    """A suggested letter, with the figures that justify it.

    `fitting` counts the known words that fit the letters on show. `share` is the fraction of those
    words that contain the letter, or the fraction of all known words if none fits.
    """

    fitting: int
    letter: str
    share: float


class Coach:
    """Suggests a letter to a hangman player: the untried one that most of the likely words contain.

    The likely words are those of the themes that fit the letters uncovered and tried so far.
    """

    def __init__(self, themes: Iterable[Theme], language: str, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        words = (word.key for theme in themes if theme.language == language for word in theme.words)
        self._words = list(dict.fromkeys(words))

    def _fitting(self, state: VisibleState) -> list[str]:
        key_for = self._alphabet.key_for

        def fits(sign: str, seen: str | None) -> bool:
            if seen:
                return sign == seen.lower()
            key = key_for(sign)
            return key is not None and key not in state.tried

        as_long = (word for word in self._words if len(word) == len(state.pattern))
        return [word for word in as_long if all(map(fits, word, state.pattern))]

    def advise(self, state: VisibleState) -> Advice:
        fitting = self._fitting(state)
        pool = fitting or self._words[:_SAMPLE_SIZE]
        counts = Counter(key for word in pool for key in set(map(self._alphabet.key_for, word)))
        untried = [key for key in self._alphabet.keys if key not in state.tried]
        letter = max(untried, key=lambda key: counts[key])
        return Advice(len(fitting), letter, counts[letter] / (len(pool) or 1))


def advice_for(puzzle: Puzzle, themes: Iterable[Theme]) -> str:
    """Returns a sentence that tells a hangman player which letter to try next, and why.

    After three pieces of advice on one word, it returns a refusal instead.
    """
    if len(puzzle.advised_after) > _MOST_ADVICE:
        return _("Ya te di tres consejos para esta palabra. ¡El resto es tuyo!")
    coach = Coach(themes, puzzle.theme.language, puzzle.alphabet)
    advice = coach.advise(puzzle.visible_state)
    if advice.fitting:
        text = ngettext(
            "De las palabras que conozco, solo encaja {count}, y lleva la {letter}.",
            "De las palabras que conozco encajan {count}. Prueba la {letter}: está en el "
            "{percent} de ellas.",
            advice.fitting,
        )
    else:
        text = _(
            "No conozco ninguna palabra que encaje. Prueba la {letter}: está en el {percent} de "
            "las que sé."
        )
    return text.format(
        count=advice.fitting,
        letter=capital(advice.letter),
        percent=format_percent(round(advice.share * 100)),
    )


def praise_for(puzzle: Puzzle) -> str:
    """Returns a sentence of praise if the player risked the whole word and was right, or else "".

    Only naming a word while some of its letters are hidden shows that the player deduced it.
    """
    if not puzzle.was_risked_right:
        return ""
    hidden = puzzle.visible_state.pattern.count(None)
    return ngettext(
        "¡La dedujiste cuando faltaba {count} letra!",
        "¡La dedujiste cuando faltaban {count} letras!",
        hidden,
    ).format(count=hidden)
