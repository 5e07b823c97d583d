"""Works out how many sweets a guessed word earns. Pupils spend sweets on their character."""

from recreo.ahorcado.puzzle import Puzzle
from recreo.core.text import fold
from recreo.questions.letters import is_letter

FOR_RECALL = 3


def sweets_for(puzzle: Puzzle) -> int:
    """Returns how many sweets a finished puzzle earns, which is 0 if it was lost."""
    if not puzzle.won:
        return 0
    guesses = puzzle.guesses if puzzle.risked else ""
    return sweets_for_win(puzzle.word.text, guesses, puzzle.remaining_attempts, puzzle.hint_used)


def sweets_for_win(word: str, guesses: str, attempts_left: int, was_helped: bool) -> int:
    """Returns how many sweets a won word earns.

    It earns one for each attempt left and, if the whole word was risked, one for each letter that
    was still hidden. Help halves the total, rounding up. `guesses` is in the format of
    `Puzzle.guesses`.
    """
    letters, was_risked, _risked = guesses.partition("\n")
    hidden = sum(is_letter(sign) and sign not in fold(letters) for sign in fold(word))
    sweets = attempts_left + (hidden if was_risked else 0)
    return (sweets + 1) // 2 if was_helped else sweets
