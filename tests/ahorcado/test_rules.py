import unicodedata
from datetime import UTC, datetime
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recreo.ahorcado import texts
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.review import ReviewSchedule
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics, TiedRounds
from recreo.core.errors import RecreoError
from recreo.core.text import fold
from recreo.questions.letters import Alphabet, capital
from recreo.questions.vocabulary import Word, built_in_themes, checked_word

THEMES = built_in_themes()


def played(text, guesses="", language="es", spelling=False):
    word = Word(text)
    puzzle = Puzzle(
        word, THEMES[0], Alphabet.of([word.text], language, spelling=spelling), Difficulty.HARD
    )
    for guess in guesses:
        puzzle.guess(guess)
    return puzzle


def won(text, misses=""):
    return played(text, misses + text)


def lost(text):
    return played(text, "qwxzkj")


@pytest.mark.parametrize(
    ("text", "guesses", "shown"),
    [
        ("águila", "A", "á____a"),
        ("pingüino", "u", "____ü___"),
        ("niño", "n", "n___"),
        ("nin\u0303o", "Ñ", "__ñ_"),
        ("casa", ["a\u0301"], "_a_a"),
        ("1.º d'o-re mi", "", "1.º _'_-__ __"),
        ("évier", "e", "é__e_"),
        ("чайки", "и", "____и"),
    ],
)
def test_what_a_guess_uncovers(text, guesses, shown):
    assert "".join(sign or "_" for sign in played(text, guesses).pattern) == shown


def test_spelling_mode_makes_accented_vowels_their_own_keys():
    puzzle = played("mamá", "ma", spelling=True)
    assert puzzle.pattern == ["m", "a", "m", None]
    assert puzzle.guess("é") is GuessResult.WRONG
    assert puzzle.guess("Á") is GuessResult.RIGHT
    assert puzzle.won


@pytest.mark.parametrize(
    ("word", "language", "keys"),
    [
        ("sol", "es", "abcdefghijklmnñopqrstuvwxyz"),
        ("sœur", "fr", "abcdefghijklmnopqrstuvwxyzœ"),
        ("кот", "ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
    ],
)
def test_the_keyboard_is_the_lists_whole_alphabet(word, language, keys):
    assert "".join(Alphabet.of([word], language).keys) == keys


@given(
    st.text("abnñáüéÁÑ -'3", min_size=1, max_size=12).filter(
        lambda text: any(map(str.isalpha, text))
    ),
    st.lists(st.text("abcdefguAÑná´1 \u0301", max_size=2), max_size=40),
)
def test_only_new_wrong_letters_spend_attempts(text, guesses):
    puzzle = played(text)
    letters = {fold(sign) for sign in text if sign.isalpha()}
    right, wrong = set(), set()
    for guess in guesses:
        sign = unicodedata.normalize("NFC", guess)
        if len(sign) == 1 and sign.isalpha() and right != letters and len(wrong) < 6:
            if fold(sign) in letters:
                right.add(fold(sign))
            else:
                wrong.add(fold(sign))
        puzzle.guess(guess)
        assert set(puzzle.right) == right
        assert set(puzzle.wrong) == wrong
        assert puzzle.used_attempts == len(wrong)
        assert puzzle.remaining_attempts == 6 - len(wrong)
        assert puzzle.won == (right == letters)
        assert puzzle.over == (right == letters or len(wrong) == 6)


@given(st.sampled_from(THEMES), st.integers(1, 80), st.integers())
def test_a_round_stays_in_its_theme_and_never_repeats(theme, count, seed):
    options = RoundOptions(theme, count)
    words = ReviewSchedule([], datetime.now(UTC)).pick_words(theme, options.length, Random(seed))
    assert len(words) == min(count, len(theme.words))
    assert len(set(words)) == len(words)
    assert set(words) <= set(theme.words)


def test_a_round_longer_than_its_theme_is_warned_of():
    size = len(THEMES[0].words)
    assert texts.shortage(RoundOptions(THEMES[0], size)) == ""
    assert f"solo tiene {size} palabras" in texts.shortage(RoundOptions(THEMES[0], size + 1))


def test_a_hint_never_shows_the_answer():
    word = Word("león", "El LEON vive con otros leones, no con el camaleón.")
    assert word.clue == "El ___ vive con otros ___, no con el camaleón."


@given(st.integers(0, 999), st.integers(1, 999))
def test_round_percentages_add_up_to_100(guessed, missed):
    statistics = RoundStatistics(guessed, missed)
    assert round(statistics.guessed_percent * 10) + round(statistics.missed_percent * 10) == 1000
    assert statistics.guessed_percent == pytest.approx(
        100 * guessed / (guessed + missed), abs=0.051
    )


def test_ties_name_every_round():
    half = [won("sol"), lost("mar")]
    figures = dict(texts.game_figures(GameStatistics.of([half, [lost("pan")], half * 2])))
    assert figures["Mejor ronda"] == "Rondas 1 y 3 (50\u00a0%)"
    assert figures["Peor ronda"] == "Ronda 2 (0\u00a0%)"


def test_an_empty_round_does_not_count():
    assert GameStatistics.of([[], [won("sol")]]).best == TiedRounds((1,), 100)


@pytest.mark.parametrize(
    ("plays", "top"),
    [
        ([won("sol"), won("mar", "xz"), won("mar", "xz")], "mar"),
        ([won("sol", "x"), won("mar")], "mar"),
        ([won("sol"), won("mar")], "sol"),
        ([won("sol"), won("mar"), lost("sol")], "mar"),
    ],
)
def test_top_word_is_by_times_then_right_letters_then_order(plays, top):
    assert GameStatistics.of([plays]).top_word.word.text == top


def test_with_no_word_guessed_it_says_so():
    assert "no adivinaste ninguna" in texts.game_figures(GameStatistics.of([[lost("sol")]]))[-1][1]


def test_a_word_that_is_over_ignores_guesses():
    assert lost("sol").guess("s") is GuessResult.IGNORED


def test_a_letter_whose_capital_is_two_letters_stays_as_it_is():
    assert capital("ß") == "ß"


@pytest.mark.parametrize(
    ("text", "hint", "message"),
    [("ni\ufffdo", "", "carácter dañado"), ("sol", "a" * 1001, "pasa de 1000 caracteres")],
    ids=["damaged", "long-hint"],
)
def test_an_unplayable_word_is_refused(text, hint, message):
    with pytest.raises(RecreoError, match=message):
        checked_word(text, hint)
