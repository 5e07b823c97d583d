import re
import shutil
import subprocess
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

from recreo.core.text import fold
from recreo.questions.asking import clue_of, example_with_gap
from recreo.questions.clues import GAP
from recreo.questions.vocabulary import built_in_themes
from tests.support.command import require

THEMES = built_in_themes()
WORDS = [word for theme in THEMES for word in theme.words]
EXCEPTIONS = set(Path(__file__).with_name("spelling-exceptions.txt").read_text("utf-8").split())


def tokens(language):
    words = (word.text for theme in THEMES if theme.language == language for word in theme.words)
    return {token for word in words for token in re.findall(r"\w+", word)}


def dictionary(name):
    path = Path("/usr/share/dict", name)
    return set(require(path.exists() and path, f"The {name} word list").read_text("utf-8").split())


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_the_required_themes_are_there():
    assert {"Animales", "Colores", "Frutas"} <= {theme.name for theme in THEMES}


def test_there_are_enough_themes():
    languages = Counter(theme.language for theme in THEMES)
    assert languages["es"] >= 30
    assert languages["en"] >= 13


def test_there_are_enough_words():
    assert [theme.name for theme in THEMES if len(theme.words) < 40] == []
    assert sum(len(theme.words) for theme in THEMES if theme.language == "es") >= 1500
    assert sum(len(theme.words) for theme in THEMES if theme.language == "en") >= 500


def test_the_words_have_three_levels():
    assert {word.level for word in WORDS} == {1, 2, 3}


def test_each_theme_has_its_own_id():
    assert repeated(theme.id for theme in THEMES) == []


def test_no_word_is_repeated_within_a_language():
    assert repeated((x.language, fold(word.text)) for x in THEMES for word in x.words) == []


def test_each_word_has_an_example_with_one_gap_for_it():
    questions = (question for theme in THEMES for question in theme.questions)
    assert [x.answer for x in questions if example_with_gap(x).count(GAP) != 1] == []


def test_each_english_word_has_a_translation_of_its_own():
    translations = [word.translation for x in THEMES if x.language == "en" for word in x.words]
    assert all(translations)
    assert repeated(translations) == []


def test_no_hint_is_repeated():
    assert repeated((x.language, word.hint) for x in THEMES for word in x.words) == []


def test_no_hint_holds_its_word_or_its_root():
    def leaks(word):
        roots = [token[:5] for token in fold(word.text).split() if len(token) > 3]
        said = re.findall(r"\w+", fold(word.hint))
        return word.clue != word.hint or any(each.startswith(tuple(roots)) for each in said)

    assert [word for word in WORDS if leaks(word) or not word.hint] == []


def hunspell(flag, words):
    command = [require(shutil.which("hunspell"), "hunspell"), "-d", "es_CO,es_MX", "-i", "utf-8"]
    return subprocess.check_output([*command, flag], input="\n".join(words), encoding="utf-8")


def test_no_spanish_clue_or_example_shows_a_word_with_its_answers_stem():
    shown = {
        question.answer.lower(): re.findall(
            r"\w+", f"{clue_of(question)} {example_with_gap(question)}".lower()
        )
        for theme in THEMES
        if theme.language == "es"
        for question in theme.questions
    }
    stems = defaultdict(set)
    for line in hunspell("-s", {*shown, *chain(*shown.values())}).splitlines():
        if pair := line.split():
            stems[pair[0]].update(pair)
    assert "tener" in stems["tiene"]
    pairs = ((answer, word) for answer, words in shown.items() for word in words)
    assert [(answer, word) for answer, word in pairs if stems[answer] & stems[word]] == []


def test_spanish_spelling():
    unknown = hunspell("-l", tokens("es"))
    assert set(unknown.split()) - dictionary("spanish") == EXCEPTIONS


def test_english_spelling():
    assert tokens("en") - dictionary("american-english") == set()
