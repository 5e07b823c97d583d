from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from recreo.ahorcado.coach import Coach, advice_for
from recreo.ahorcado.letters import Alphabet
from recreo.ahorcado.puzzle import Difficulty, Puzzle
from recreo.ahorcado.review import Play, ReviewSchedule, ReviewStatus
from recreo.ahorcado.vocabulary import Theme, Word

NOW = datetime(2026, 3, 1, tzinfo=UTC)
THEME = Theme(
    uuid4(),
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
        assert (drawn[:2], drawn[-1]) == (["perro", "loro"], "gato")


def test_spaced_wins_make_a_word_learnt_and_a_miss_undoes_it():
    plays = [play("gato", 14), play("gato", 11), play("gato", 1)]

    def status(history):
        return ReviewSchedule(history, NOW).state_of(THEME, Word("gato")).status

    assert status(plays[2:]) is ReviewStatus.LEARNING
    assert status(plays) is ReviewStatus.LEARNT
    assert status([*plays, play("gato", 0, won=False)]) is ReviewStatus.DUE


def test_repaso_gathers_what_is_due_in_every_theme():
    other = Theme(uuid4(), "Otro", (Word("dog"),), "en")
    assert ReviewSchedule([play("gato", 0)], NOW).review_theme([THEME, other]) is None
    plays = [play("dog", 40, theme=other), play("gato", 0), play("loro", 0, won=False)]
    review = ReviewSchedule(plays, NOW).review_theme([THEME, other])
    assert {word.text: review.source_of(word) for word in review.words} == {
        "dog": other,
        "loro": THEME,
    }


def test_the_coach_counts_what_fits_the_letters_on_show():
    coach = Coach([THEME], "es", ALPHABET)
    assert coach.advise(puzzle("casa", "").visible_states()[-1]) == (7, "a", 6 / 7)
    assert coach.advise(puzzle("casa", "a").visible_states()[-1]) == (
        4,
        "c",
        3 / 4,
    )  # mamá would show its á
    assert coach.advise(puzzle("casa", "ap").visible_states()[-1]).fitting == 2


def test_the_advice_is_the_same_for_secrets_that_look_the_same():
    assert (
        len({advice_for(puzzle(secret, "ac"), [THEME]) for secret in ("casa", "cama", "caja")}) == 1
    )
    assert "No conozco ninguna" in advice_for(puzzle("elefante", ""), [THEME])


def test_the_best_deduction_is_the_guess_that_ruled_out_most():
    assert Coach([THEME], "es", ALPHABET).best_deduction(
        puzzle("casa", "acs").visible_states()
    ) == (
        "s",
        3,
        1,
    )
