"""The game of meanings, the search for a level, and what cannot be earned without knowing."""

from dataclasses import replace
from random import Random

import pytest

from recreo.ahorcado.game import Game
from recreo.ahorcado.meanings import MeaningGame
from recreo.ahorcado.path import path_of
from recreo.ahorcado.placement import Placement, level_in, level_preference
from recreo.ahorcado.presentation.activity import AhorcadoActivity
from recreo.ahorcado.presentation.placement_activity import PlacementActivity
from recreo.core.database import Database
from recreo.exercises.answers import Way
from recreo.pupils.players import Players
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import NewTheme, Word, built_in_themes, theme_named
from tests.support.blind_player import earnings_of, play_blindly
from tests.support.guessing import add_returning_pupil, answer_meaning, meaning_on, puzzle_on
from tests.support.themes import theme_of

pytestmark = pytest.mark.usefixtures("at_noon")


def built_in(name):
    return theme_named(name, built_in_themes())


def meanings_of(theme, *texts, warms_up=False, accents_count=False, seed=1):
    words = [(theme, word) for word in theme.words if word.text in texts]
    pupil = Players(Database()).find_or_add("Ana")
    return MeaningGame(
        Database(), pupil, words, Random(seed), warms_up=warms_up, accents_count=accents_count
    )


@pytest.mark.parametrize("takes_options", [True, False])
def test_fixed_letters_and_random_picks_earn_one_star_at_most(takes_options):
    theme = built_in("Inglés: animales" if takes_options else "Colores")
    theme = replace(theme, questions=theme.questions[:10])  # benchmarks/blind_play.py plays it all.
    game = play_blindly(Database(), "Ana", theme, 3, Random(1), takes_options=takes_options)
    stars, learnt, gold = earnings_of(game, theme)
    assert game.album().stickers  # It does guess some words.
    assert (max(stars) <= 1, learnt, gold) == (True, 0, 0)


@pytest.mark.parametrize("seed", range(8))
def test_each_word_is_typed_once_after_all_the_easy_exercises_however_they_went(seed):
    texts = [word.text for word in built_in("Frutas").words[:5]]
    game, ways = meanings_of(built_in("Frutas"), *texts, warms_up=True, seed=seed), []
    while game.exercise:
        ways.append(game.exercise.way)
        game.answer("")
    assert ways[-5:] == [Way.AS_WRITTEN] * 5
    assert 2 <= len(ways[:-5]) <= 5
    assert Way.AS_WRITTEN not in ways[:-5]
    assert sorted(word.text for word in game.results) == sorted(texts)


@pytest.mark.parametrize(("accents_count", "is_recalled"), [(False, True), (True, False)])
def test_a_missing_accent_counts_only_in_spelling_mode(accents_count, is_recalled):
    game = meanings_of(built_in("Animales"), "león", accents_count=accents_count)
    game.answer("leon")
    assert list(game.results.values()) == [is_recalled]


def test_an_english_word_is_asked_by_its_translation():
    assert meanings_of(built_in("Inglés: animales"), "dog").exercise.asking.clue.startswith(
        "«perro»"
    )


def test_a_list_with_no_hints_can_still_earn_three_stars():
    words = [Word(text).question for text in ("casa", "mesa", "silla")]
    Library(Database()).import_themes(
        [NewTheme("Sin pistas", "es", {each.id: each for each in words})]
    )
    game = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1))
    theme = theme_named("Sin pistas", game.themes)
    meanings = meanings_of(theme, "casa", "mesa", "silla", warms_up=True)
    while meanings.exercise:
        meanings.answer(meanings.exercise.question.answer)
    assert [step.stars for step in path_of(theme, game.album())] == [3]


def own_theme(*questions):
    Library(Database()).import_themes(
        [NewTheme("Mío", "es", {each.id: each for each in questions})]
    )
    return theme_named("Mío", Library(Database()).all())


@pytest.mark.parametrize("hint", ["Es un sentimiento.", ""])
def test_another_word_that_fits_the_clue_is_neither_wrong_nor_recall(hint):
    game = meanings_of(own_theme(Word("amor", hint).question, Word("Roma", hint).question), "amor")
    assert "busco otra" in game.problem_with("Roma")
    assert game.problem_with("amor") == game.problem_with("pan") == ""


def test_one_right_option_is_typed_and_several_are_all_recalled_at_once():
    options = ("Marte", "Venus", "Luna")
    theme = own_theme(
        Question(QuestionKind.CHOICE, "Capital de Perú", ("Lima",), ("Lima", "Quito"), id="a"),
        Question(QuestionKind.MULTIPLE, "Planetas", options[:2], options, id="b"),
    )
    game = meanings_of(theme, "Lima", "Marte", "Venus")
    assert game.exercise.asking.options == ()
    game.answer("lima")
    game.answer("Marte\nVenus")
    album = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1)).album()
    assert [step.stars for step in path_of(theme, album)] == [3]


def test_a_look_at_the_options_is_remembered_for_the_day():
    meanings_of(built_in("Frutas"), "pera").offer_options()
    meanings_of(built_in("Frutas"), "pera").answer("pera")
    album = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1)).album()
    assert [sticker.is_recalled for sticker in album.stickers.values()] == [False]


@pytest.mark.parametrize(
    ("answers", "level"),
    [("nn", 1), ("yynn", 1), ("ynyynn", 2), ("yyyyynn", 2), ("yyyyyy", 3), ("nyyyynyy", 3)],
)
def test_three_right_answers_of_four_pass_a_level(answers, level):
    placement = Placement(built_in_themes(), "es", Random(1))
    for answer in answers:
        placement.answer(placement.question.answer if answer == "y" else "")
    assert (placement.question, placement.level) == (None, level)


def test_a_level_is_for_one_language_and_for_the_built_in_themes():
    preferences = {level_preference("es"): "3"}
    themes = (built_in("Frutas"), built_in("Inglés: comida"), theme_of("Mío", (Word("sol"),)))
    assert [level_in(theme, preferences) for theme in themes] == [3, 1, 1]


@pytest.fixture
def user(open_window):
    add_returning_pupil("Eva")
    return open_window(lambda: AhorcadoActivity(seed=1))


def test_a_newcomer_who_knows_the_words_starts_at_their_level_and_is_asked_once(user):
    user.fill("Tu nombre", "Ana")
    user.click("Zorro")
    (activity,) = user.visible(PlacementActivity)
    for _word in range(3):
        user.click(activity.placement.question.answer)
    user.click("No la sé")
    user.click("No la sé")
    assert "Empiezas en el nivel 2" in user.text
    user.press("Return", "Esc")
    user.fill("Tu nombre", "Ana")
    assert not user.buttons("Repaso")
    user.press("Return")
    assert puzzle_on(user).word.level == 2


def play_a_step(user, words=2):
    user.enter_as("Eva")
    user.fill("Palabras por ronda", str(words))
    for _word in range(words):
        user.type(puzzle_on(user).word.text)
        user.press("Return")


def test_options_say_that_they_give_no_star_and_give_none(user):
    play_a_step(user, 5)
    while meaning_on(user).exercise.way is not Way.AS_WRITTEN:
        answer_meaning(user)
    user.click("Ver opciones (F1): no da estrella")
    while meaning_on(user):
        answer_meaning(user)
    assert "¡Ganaste 2 estrellas!" in user.text


def test_the_meanings_can_be_skipped_and_the_rounds_statistics_follow(user):
    play_a_step(user)
    user.click("Saltar")
    assert "2 (100 %)" in user.text


def test_a_player_who_stops_the_round_is_asked_no_meanings(user):
    user.enter_as("Eva")
    user.press("Return")
    user.type(puzzle_on(user).word.text)
    user.click("No, terminar")
    assert "1 (100 %)" in user.text


def test_closing_during_the_meanings_shows_the_games_statistics(user):
    play_a_step(user)
    user.window.close()
    user.settle()
    assert "Rondas jugadas\n1" in user.text
