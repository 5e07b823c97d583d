"""The rules of team Ahorcado: all the teams guess one word, and each scores for its own letters."""

from collections import Counter

from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import tidy
from recreo.live.plan import Plan
from recreo.live.state import PlayedLetter, State
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Theme

POINTS_PER_LETTER = 100
POINTS_FOR_FINISHING = 200
MISSES_FOR_CLUE = 3


def puzzle_of(plan: Plan, state: State) -> Puzzle:
    """Rebuilds the word in play, with the letters that have been tried so far."""
    word = plan.questions[state.place].word
    theme = Theme(plan.theme_id, plan.theme_name, (word.question,), plan.language)
    puzzle = Puzzle(word, theme, Alphabet(tuple(plan.keys)), Difficulty.EASY)
    for letter in state.guesses:
        puzzle.guess(letter)
    return puzzle


def shows_picture(puzzle: Puzzle) -> bool:
    """Says whether to show the word's picture, which waits until half the attempts are gone."""
    return puzzle.over or puzzle.used_attempts * 2 >= puzzle.total_attempts


def clue_of(puzzle: Puzzle) -> str:
    """Returns the text to show above the word: its clue, or at first only the theme's name.

    The clue waits for a few misses, since it often gives the word away.
    """
    if puzzle.starts_with_clue or puzzle.over or puzzle.used_attempts >= MISSES_FOR_CLUE:
        return puzzle.word.clue
    waiting = _("{theme}. La pista sale tras {count} fallos.")
    name = puzzle.theme.name
    return waiting.format(theme=name, count=MISSES_FOR_CLUE) if puzzle.word.clue else name


def rules_in_words() -> list[str]:
    points = _("Cada vez que la letra aparece da {letter} puntos, y acabar la palabra, {word} más.")
    return [
        _("Cada equipo juega su letra más votada. Si hay empate, la que se votó primero."),
        points.format(letter=POINTS_PER_LETTER, word=POINTS_FOR_FINISHING),
        _("Una letra fallada revienta un globo de toda la clase."),
        _("Con «¡Ya la sé!» se vota la palabra entera: gana todas sus letras, o pierde el turno."),
    ]


def checked_vote(puzzle: Puzzle, text: str) -> str:
    """Returns a vote for a letter or for the whole word, spelt with the keyboard's keys.

    Raises RecreoError for a letter that has been tried, or a word of the wrong length.
    """
    keys, length = _keys_in(puzzle, text), len(_keys_in(puzzle, puzzle.word.text))
    if len(keys) > 1 and len(keys) != length:
        raise RecreoError(_("La palabra tiene {count} letras.").format(count=length))
    if not keys or keys in puzzle.tried:
        raise RecreoError(_("Elige una letra que no haya salido."))
    return keys


def play_turn(plan: Plan, state: State) -> Puzzle:
    """Plays each team's most voted letter or word, awards the points, and returns the puzzle.

    Right votes are played first, so that another team's miss cannot lose a finished word.
    """
    puzzle, chosen = puzzle_of(plan, state), _chosen_votes(state)
    word = _keys_in(puzzle, puzzle.word.text)
    hidden = [key for key in word if key not in puzzle.tried]
    found = {vote: len(hidden) if vote == word else hidden.count(vote) for vote in chosen.values()}
    for vote in sorted(found, key=lambda vote: not found[vote]):
        for letter in vote if found[vote] or len(vote) == 1 else "":
            puzzle.guess(letter)
    state.guesses, state.last_letters = puzzle.guesses, []
    state.voters |= state.answers.keys()
    for team, vote in sorted(chosen.items()):
        points = found[vote] * POINTS_PER_LETTER
        # A letter played beside another team's whole word has not finished it.
        if points and puzzle.won and (vote == word or word not in found):
            points += POINTS_FOR_FINISHING
        state.team_points[team] = state.team_points.get(team, 0) + points
        letter = vote if len(vote) == 1 else ""  # The class must not read what a pupil typed.
        state.last_letters.append(PlayedLetter(team=team, letter=letter, points=points))
    return puzzle


def _keys_in(puzzle: Puzzle, text: str) -> str:
    return "".join(filter(None, map(puzzle.alphabet.key_for, tidy(text))))


def _chosen_votes(state: State) -> dict[int, str]:
    """Returns each team's most voted letter or word. A tie goes to the one voted first."""
    votes: dict[int, Counter[str]] = {}
    for number, answer in state.answers.items():
        votes.setdefault(state.seats[number].team, Counter())[answer.text] += 1
    return {team: own.most_common(1)[0][0] for team, own in votes.items()}
