"""What a word is worth in sweets. `standing.py` adds them up from the stored results."""

from recreo.ahorcado.puzzle import Puzzle
from recreo.core.text import fold
from recreo.questions.letters import is_letter

FOR_RECALL = 3


def sweets_for(puzzle: Puzzle) -> int:
    """Returns what the word that has just been played is worth."""
    if not puzzle.won:
        return 0
    guesses = puzzle.guesses if puzzle.risked else ""
    return sweets_for_win(puzzle.word.text, guesses, puzzle.remaining_attempts, puzzle.hint_used)


def sweets_for_win(word: str, guesses: str, attempts_left: int, was_helped: bool) -> int:
    """Gives one for each attempt left, and after a risk one for each letter that was hidden.

    `guesses` are as `Puzzle.guesses` has them. Help costs half, and the odd sweet stays.
    """
    letters, was_risked, _risked = guesses.partition("\n")
    hidden = sum(is_letter(sign) and sign not in fold(letters) for sign in fold(word))
    sweets = attempts_left + (hidden if was_risked else 0)
    return (sweets + 1) // 2 if was_helped else sweets
