"""Ahorcado por equipos: the teams share one word and its attempts, and each scores its letters."""

from collections import Counter

from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.live.plan import Plan
from recreo.live.state import PlayedLetter, State
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Theme

POINTS_PER_LETTER = 100
POINTS_FOR_FINISHING = 200


def puzzle_of(plan: Plan, state: State) -> Puzzle:
    word = plan.questions[state.place].word
    theme = Theme(plan.theme_id, plan.theme_name, (word.question,), plan.language)
    puzzle = Puzzle(word, theme, Alphabet(tuple(plan.keys)), Difficulty.EASY)
    for letter in state.guesses:
        puzzle.guess(letter)
    return puzzle


def shows_picture(puzzle: Puzzle) -> bool:
    """Waits until half the attempts are gone, since the picture leaves nothing to guess."""
    return puzzle.over or puzzle.used_attempts * 2 >= puzzle.total_attempts


def play_turn(plan: Plan, state: State) -> Puzzle:
    """Plays each team's letter. Right ones go first, so that a finished word is never lost."""
    puzzle, chosen = puzzle_of(plan, state), _chosen_letters(state)
    appearances = Counter(map(puzzle.alphabet.key_for, puzzle.word.text))
    for letter in sorted(chosen.values(), key=lambda letter: not appearances[letter]):
        puzzle.guess(letter)
    state.guesses, state.last_letters = puzzle.guesses, []
    state.voters |= state.answers.keys()
    for team, letter in sorted(chosen.items()):
        points = appearances[letter] * POINTS_PER_LETTER
        if points and puzzle.won:
            points += POINTS_FOR_FINISHING
        state.team_points[team] = state.team_points.get(team, 0) + points
        state.last_letters.append(PlayedLetter(team=team, letter=letter, points=points))
    return puzzle


def _chosen_letters(state: State) -> dict[int, str]:
    """Returns each team's most voted letter. In a tie, that is the one that was voted first."""
    votes: dict[int, Counter[str]] = {}
    for number, answer in state.answers.items():
        votes.setdefault(state.seats[number].team, Counter())[answer.text] += 1
    return {team: own.most_common(1)[0][0] for team, own in votes.items()}
