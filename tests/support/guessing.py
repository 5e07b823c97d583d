"""Looks at the word that Ahorcado's window has in play."""

from recreo.ahorcado.presentation.word_screen import WordScreen


def puzzle_on(user):
    (screen,) = user.visible(WordScreen)
    return screen.puzzle


def wrong_keys(user):
    puzzle = puzzle_on(user)
    used = {puzzle.alphabet.key_for(sign) for sign in puzzle.word.text}
    return "".join(key for key in puzzle.alphabet.keys if key not in used)
