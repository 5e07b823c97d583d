"""Steps, stars, stickers, medals and the word of the day, which all follow from results."""

import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
import time_machine
from hypothesis import given
from hypothesis import strategies as st

from recreo.ahorcado.album import Album
from recreo.ahorcado.corrections import Corrections
from recreo.ahorcado.daily_word import daily_theme
from recreo.ahorcado.game import Game
from recreo.ahorcado.kept_stars import keep_stars
from recreo.ahorcado.path import next_step, path_of, stars_in
from recreo.ahorcado.report import build_report
from recreo.ahorcado.review import Play
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.standing import standing_of
from recreo.core.database import Database
from recreo.core.local_state import write_state
from recreo.core.replicated_table import Origin
from recreo.exercises.answers import Way
from recreo.pupils.players import Players
from recreo.pupils.roles import ROLE_STATE, Role
from recreo.questions.library import Library
from recreo.questions.question import Question, QuestionKind
from recreo.questions.tables import themes
from recreo.questions.vocabulary import Word, built_in_themes, theme_named
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from tests.support.classroom import first_step, play_words, recall_words
from tests.support.themes import new_theme, theme_of

THEME = theme_of("Cinco", tuple(map(Word, ("uno", "dos", "tres", "cuatro", "cinco"))))
NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def play(number, won=True, helped=False, day=0):
    return Play(THEME.id, THEME.words[number].text, won, 0, 8, helped, NOON + timedelta(day))


def recall(number, is_right=True, day=0, way=Way.AS_WRITTEN):
    asked = play(number, is_right, day=day)
    return asked._replace(way=way, is_recall=is_right and way is Way.AS_WRITTEN)


def old(number, helped=False, day=0):
    return play(number, helped=helped, day=day)._replace(is_old=True)


def standing(database=None):
    database = database or Database()
    return standing_of(database, Players(database).find_or_add("Ana"))


@pytest.mark.parametrize("theme", built_in_themes(), ids=lambda theme: theme.name)
def test_a_path_has_every_word_once_from_easy_to_hard(theme):
    words = [word for step in path_of(theme, Album([])) for word in step.words]
    assert sorted(words, key=str) == sorted(theme.words, key=str)
    assert [word.level for word in words] == sorted(word.level for word in words)


@pytest.mark.parametrize(
    ("plays", "stars"),
    [
        ([play(0), play(1), play(2, won=False)], 0),
        ([play(0), play(1), play(2)], 1),
        ([*map(play, range(5))], 1),
        ([recall(number, way=Way.CHOOSE_ANSWER) for number in range(5)], 0),
        ([*map(play, range(5)), recall(0), recall(1), recall(2, is_right=False)], 1),
        ([*map(recall, range(3))], 2),
        ([*map(recall, range(4)), recall(4, is_right=False)], 2),
        ([*map(recall, range(4)), recall(4, is_right=False), recall(4)], 2),
        ([*map(recall, range(4)), play(4, won=False), recall(4)], 2),
        ([*map(recall, range(4)), recall(4, is_right=False, way=Way.GAP), recall(4)], 3),
        ([*map(recall, range(4)), recall(4, is_right=False), recall(4, day=1)], 3),
        ([*map(old, range(3))], 1),
        ([*map(old, range(4)), old(4, helped=True)], 2),
        ([*map(old, range(4)), old(4, helped=True), recall(4)], 3),
        ([*map(old, range(5))], 3),
    ],
)
def test_stars_follow_recall_and_those_of_the_last_release_stay(plays, stars):
    assert stars_in(THEME, Album(plays)) == stars


@given(
    st.lists(
        st.one_of(
            st.builds(kind, st.integers(0, 4), st.booleans()) for kind in (play, recall, old)
        ),
        min_size=1,
    )
)
def test_no_play_takes_a_star_away(plays):
    assert stars_in(THEME, Album(plays)) >= stars_in(THEME, Album(plays[:-1]))


@pytest.mark.parametrize(
    ("plays", "is_gold"),
    [
        ([play(0), play(0, day=1)], False),
        ([recall(0), recall(0)], False),
        ([recall(0), recall(0, day=1)], True),
        ([recall(0), recall(0, day=300), recall(0, is_right=False, day=301)], True),
        ([recall(0), recall(0, is_right=False, day=1), recall(0, day=1)], False),
        ([old(0), old(0, day=1)], True),
    ],
)
def test_a_sticker_turns_gold_when_it_is_recalled_on_two_days(plays, is_gold):
    assert Album(plays).sticker_of(THEME, THEME.words[0]).is_gold is is_gold


def test_trying_again_earns_a_medal():
    play_words(Database(), "Ana", lost=["pera"])
    assert standing().won == []
    play_words(Database(), "Ana", won=["pera"])
    assert [medal.name for medal in standing().won] == ["Primera figurita", "Segunda oportunidad"]


def test_a_year_away_changes_nothing():
    play_words(Database(), "Ana", won=first_step("Frutas"))
    before = standing()
    with time_machine.travel(datetime.now(UTC) + timedelta(365)):
        assert standing() == before


def test_hiding_a_theme_keeps_its_stars():
    play_words(Database(), "Ana", won=first_step("Frutas"))
    recall_words(Database(), "Ana", first_step("Frutas"))
    library = Library(Database())
    library.set_hidden([theme_named("Frutas", library.all())], True)
    assert standing().stars == 3


def test_words_from_two_computers_add_up_to_a_step(tmp_path):
    other, words = Database(tmp_path / "otro.db"), first_step("Frutas")
    recall_words(Database(), "Ana", words[:2])
    recall_words(other, "Ana", words[2:])
    merge_files(Database(), [export_progress(other, tmp_path / "otro.recreo")])
    assert standing().stars == 3
    assert standing().left_off == "Sigue: Frutas, paso 2"


def test_the_word_of_the_day_does_not_repeat_within_a_year():
    days = (date(2026, 1, 1) + timedelta(count) for count in range(0, 365, 3))
    words = [daily_theme(day).words[0].text for day in days]
    assert len(set(words)) == len(words)


def test_the_word_of_the_day_is_the_same_in_another_process():
    code = "from datetime import date; from recreo.ahorcado.daily_word import daily_theme as d;"
    code += "print(ascii(d(date(2026, 5, 4)).words[0].text))"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == ascii(daily_theme(date(2026, 5, 4)).words[0].text)


@pytest.mark.parametrize("is_resumed_first", [False, True])
def test_a_word_left_after_a_miss_is_reviewed_but_not_reported(is_resumed_first):
    ana = Players(Database()).find_or_add("Ana")
    game = Game(Database(), ana, Random(1))
    game.session.subscribe(game.save)
    game.session.start_round(RoundOptions(theme_named("Frutas", game.themes)), [Word("pera")])
    game.session.guess("x")
    if is_resumed_first:
        game.give_up(game.unfinished())
    else:
        game.session.end_round()
    assert [word.text for word in game.themes_to_choose()[0].words] == ["pera"]
    assert build_report(Database(), [ana]).cells[ana][0] == 0
    assert game.unfinished() == []


TEN = [Word(f"palabra {letter}", f"Pista {place}") for place, letter in enumerate("abcdefghij")]
NEW = Word("nueva", "Otra pista")


def learn_the_first_step(database):
    library = Library(database)
    library.import_themes([new_theme("Diez", TEN)])
    recall_words(database, "Ana", [word.text for word in TEN[:5]], "Diez")
    return library, theme_named("Diez", library.all())


@pytest.mark.parametrize(
    ("words", "steps", "next_number"),
    [
        ([NEW, *TEN], [3, 0], 2),
        ([*TEN[::2], *TEN[1::2]], [3, 0], 2),
        (TEN[5:], [3], 1),
        ([], [], None),
    ],
    ids=["added", "reordered", "removed", "emptied"],
)
def test_editing_a_theme_takes_no_star_sweet_or_medal_away(words, steps, next_number):
    library, theme = learn_the_first_step(Database())
    before = standing()
    library.change(theme, [word.question for word in words])
    after = standing()
    assert (before.stars, before.sweets) == (after.stars, after.sweets) == (3, 15)
    assert after.won == before.won != []
    album = Game(Database(), Players(Database()).find_or_add("Ana"), Random(1)).album()
    path = path_of(theme := library.with_id(theme.id), album)
    assert ([step.stars for step in path], stars_in(theme, album)) == (steps, 3)
    assert (next_step(path).number if path else None) == next_number


def test_a_step_with_new_words_keeps_its_stars_and_is_the_next_to_play():
    theme = theme_of("Diez", TEN)
    plays = [recall(0)._replace(theme_id=theme.id, word=word.text) for word in TEN[1:]]
    path = path_of(theme, Album(plays[:-1], {(theme.id, 2): 3}))
    assert [(step.stars, step.stars_of_words) for step in path] == [(2, 2), (3, 2)]
    path = path_of(theme, Album(plays, {(theme.id, 1): 3}))
    assert ([step.stars for step in path], next_step(path[::-1]).number) == ([3, 3], 1)


def test_kept_stars_travel_and_the_higher_record_stays(tmp_path):
    other = Database(tmp_path / "otro.db")
    library, theme = learn_the_first_step(other)
    assert standing(other).stars == 3
    library.delete(theme)
    for stars in (1, 2):
        keep_stars(Database(), Players(Database()).find_or_add("Ana"), {(theme.id, 1): stars})
    merge_files(Database(), [export_progress(other, tmp_path / "otro.recreo")])
    assert standing().stars == 3


def test_a_deleted_question_that_was_no_word_gives_no_sticker():
    library = Library(Database())
    true = Question(QuestionKind.TRUE_FALSE, "El sol brilla.", ("Verdadero",), id="a")
    library.change(theme := library.create("Mío"), [true])
    library.delete(library.with_id(theme.id))
    with Database().reading() as connection:
        assert Corrections(connection, []).words_with_id(theme.id, "a") == []


def test_a_withdrawn_theme_keeps_its_prizes_on_a_pupils_computer():
    library, _theme = learn_the_first_step(Database())  # It is not published.
    with Database().transaction() as connection:
        connection.execute(themes.update().values(origin=Origin.CLASS))
        write_state(connection, ROLE_STATE, Role.PUPIL.value)
    assert "Diez" not in [theme.name for theme in library.all()]
    assert (standing().stars, standing().sweets) == (3, 15)
