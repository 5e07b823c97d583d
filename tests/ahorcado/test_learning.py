from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from recreo.ahorcado.coach import Advice, Coach, advice_for
from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.ahorcado.review import Play, ReviewSchedule
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.exercises.review import ReviewStatus
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Word
from tests.support.themes import theme_of

NOW = datetime(2026, 3, 1, tzinfo=UTC)
THEME = theme_of(
    "T",
    tuple(map(Word, ["casa", "cama", "capa", "mamá", "mapa", "loro", "gato", "perro"])),
)
ALPHABET = Alphabet.of(["a"])


def play(word, days_ago, won=True, misses=1, theme=THEME):
    return Play(theme.id, word, won, misses, 8, False, NOW - timedelta(days_ago))


def puzzle(text, guesses):
    played = Puzzle(Word(text), THEME, ALPHABET, Difficulty.EASY)
    for guess in guesses:
        played.guess(guess)
    return played


def test_missed_words_come_first_then_due_then_new_then_the_rest():
    schedule = ReviewSchedule([play("loro", 30), play("gato", 0), play("perro", 0, won=False)], NOW)
    for seed in range(5):
        drawn = [word.text for word in schedule.pick_words(THEME, 8, Random(seed))]
        assert drawn[:2] == ["perro", "loro"]
        assert drawn[-1] == "gato"


GUESSES = [play("gato", 14), play("gato", 11), play("gato", 1)]
SPACED_WINS = [each._replace(is_recall=True) for each in GUESSES]


@pytest.mark.parametrize(
    ("plays", "status"),
    [
        ([play("gato", 1)], ReviewStatus.LEARNING),
        (GUESSES, ReviewStatus.LEARNING),
        ([each._replace(is_old=True) for each in GUESSES], ReviewStatus.LEARNT),
        (SPACED_WINS, ReviewStatus.LEARNT),
        ([*SPACED_WINS, play("gato", 0, won=False)], ReviewStatus.DUE),
    ],
)
def test_recall_makes_a_word_learnt_and_a_miss_undoes_it(plays, status):
    assert ReviewSchedule(plays, NOW).state_of(THEME, Word("gato")).status is status


def lesson(*wins):
    """Returns the state of a word that was played once a minute, from noon."""
    noon = NOW.astimezone().replace(hour=12).astimezone(UTC)
    plays = [
        play("gato", 0, won, misses=0)._replace(played_at=noon + timedelta(minutes=minute))
        for minute, won in enumerate(wins)
    ]
    return ReviewSchedule(plays, plays[-1].played_at).state_of(THEME, Word("gato"))


def test_only_a_days_first_play_schedules_a_word():
    assert lesson(*[True] * 8).due == lesson(True).due


def test_a_missed_word_that_is_won_in_the_same_lesson_leaves_repaso_until_its_date():
    state = lesson(False, True)
    assert state.due == lesson(False).due
    assert state.status is ReviewStatus.LEARNING


def test_a_word_missed_in_a_replay_is_due():
    assert lesson(True, False).status is ReviewStatus.DUE


def test_there_is_no_repaso_when_nothing_is_due():
    assert ReviewSchedule([play("gato", 0)], NOW).review_theme([THEME]) is None


def test_repaso_gathers_what_is_due_in_every_theme():
    other = theme_of("Otro", (Word("dog"),), "en")
    plays = [play("dog", 40, theme=other), play("gato", 0), play("loro", 0, won=False)]
    review = ReviewSchedule(plays, NOW).review_theme([THEME, other])
    sources = {word.text: review.source_of(word) for word in review.words}
    assert sources == {"dog": other, "loro": THEME}


@pytest.mark.parametrize(
    ("guesses", "advice"),
    [
        ("", Advice(fitting=7, letter="a", share=6 / 7)),
        ("a", Advice(fitting=4, letter="c", share=3 / 4)),  # "mamá" would show its á.
        ("ap", Advice(fitting=2, letter="c", share=1)),
    ],
)
def test_the_coach_counts_what_fits_the_letters_on_show(guesses, advice):
    state = puzzle("casa", guesses).visible_state
    assert Coach([THEME], "es", ALPHABET).advise(state) == advice


@pytest.mark.parametrize("secret", ["cama", "caja"])
def test_the_advice_is_the_same_for_secrets_that_look_the_same(secret):
    assert advice_for(puzzle(secret, "ac"), [THEME]) == advice_for(puzzle("casa", "ac"), [THEME])


def test_the_coach_says_when_no_word_fits():
    assert "No conozco ninguna" in advice_for(puzzle("elefante", ""), [THEME])


def test_the_coach_knows_only_the_words_of_one_language():
    english = theme_of("English", (Word("bird"),), "en")
    state = puzzle("casa", "").visible_state
    assert Coach([THEME, english], "en", ALPHABET).advise(state).fitting == 1


def test_a_win_with_help_or_many_misses_comes_back_sooner():
    def due(misses, hint_used=False):
        win = play("gato", 0, misses=misses)._replace(hint_used=hint_used)
        return ReviewSchedule([win], NOW).state_of(THEME, Word("gato")).due

    assert due(misses=5) < due(misses=4) < due(misses=0)
    assert due(misses=0, hint_used=True) == due(misses=5)


def test_new_words_come_in_a_random_order():
    schedule = ReviewSchedule([], NOW)
    assert schedule.pick_words(THEME, 8, Random(1)) != schedule.pick_words(THEME, 8, Random(2))


def test_a_word_played_in_repaso_counts_for_its_own_theme():
    review = ReviewSchedule([play("loro", 0, won=False)], NOW).review_theme([THEME])
    assert Round.of(RoundOptions(review), review.words).puzzles[0].theme == THEME
