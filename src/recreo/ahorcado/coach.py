"""The strategy coach. It is handed only what the player can see, never the word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from recreo.ahorcado.puzzle import Puzzle, VisibleState
from recreo.core.i18n import _, format_percent, ngettext
from recreo.questions.letters import Alphabet, capital
from recreo.questions.vocabulary import Theme

_SAMPLE_SIZE = 5000  # This many words are enough to tell how common a letter is.


class Advice(NamedTuple):
    fitting: int
    letter: str
    share: float  # It is the share of the fitting words with the letter, or of all if none fits.


class Deduction(NamedTuple):
    letter: str
    before: int
    after: int


class Coach:
    def __init__(self, themes: Iterable[Theme], language: str, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        words = (word.key for each in themes if each.language == language for word in each.words)
        self._words = list(dict.fromkeys(words))

    def _fitting(self, state: VisibleState, words: Iterable[str]) -> list[str]:
        key_for = self._alphabet.key_for

        def fits(sign: str, seen: str | None) -> bool:
            if seen:
                return sign == seen.lower()
            key = key_for(sign)
            return key is not None and key not in state.tried

        return [
            w for w in words if len(w) == len(state.pattern) and all(map(fits, w, state.pattern))
        ]

    def advise(self, state: VisibleState) -> Advice:
        fitting = self._fitting(state, self._words)
        pool = fitting or self._words[:_SAMPLE_SIZE]
        counts = Counter(key for word in pool for key in set(map(self._alphabet.key_for, word)))
        untried = [key for key in self._alphabet.keys if key not in state.tried]
        letter = max(untried, key=lambda key: counts[key])
        return Advice(len(fitting), letter, counts[letter] / (len(pool) or 1))

    def best_deduction(self, states: Sequence[VisibleState]) -> Deduction | None:
        """Returns the guess that ruled out the greatest share of the words that still fitted."""
        words = self._fitting(states[0], self._words)
        deductions = []
        for state in states[1:]:
            before = len(words)
            words = self._fitting(state, words)
            if 0 < len(words) < before:
                deductions.append(Deduction(state.tried[-1], before, len(words)))
        return max(deductions, key=lambda each: each.before / each.after, default=None)


def advice_for(puzzle: Puzzle, themes: Iterable[Theme]) -> str:
    coach = Coach(themes, puzzle.theme.language, puzzle.alphabet)
    advice = coach.advise(puzzle.visible_states()[-1])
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


def praise_for(puzzle: Puzzle, themes: Iterable[Theme]) -> str:
    coach = Coach(themes, puzzle.theme.language, puzzle.alphabet)
    best = coach.best_deduction(puzzle.visible_states())
    if best is None:
        return ""
    text = _(
        "Tu mejor deducción: con la {letter}, las palabras posibles bajaron de {before} a {after}."
    )
    return text.format(letter=capital(best.letter), before=best.before, after=best.after)
