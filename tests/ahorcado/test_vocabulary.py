import re
import shutil
import subprocess
from pathlib import Path

from recreo.ahorcado.vocabulary import built_in_themes
from recreo.core.text import fold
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


def test_there_are_enough_themes_and_words():
    spanish = [theme for theme in THEMES if theme.language == "es"]
    assert {"Animales", "Colores", "Frutas"} <= {theme.name for theme in spanish}
    assert len({theme.id for theme in THEMES}) == len(THEMES) == len(spanish) + 3 >= 33
    assert min(len(theme.words) for theme in THEMES) >= 40
    assert sum(len(theme.words) for theme in spanish) >= 1500
    assert {word.level for word in WORDS} == {1, 2, 3}


def test_no_word_or_hint_is_repeated():
    assert (
        len({fold(word.text) for word in WORDS}) == len({word.hint for word in WORDS}) == len(WORDS)
    )


def test_no_hint_holds_its_word_or_its_root():
    def leaks(word):
        roots = [token[:5] for token in fold(word.text).split() if len(token) > 3]
        said = re.findall(r"\w+", fold(word.hint))
        return word.masked_hint != word.hint or any(each.startswith(tuple(roots)) for each in said)

    assert [word for word in WORDS if leaks(word) or not word.hint] == []


def test_spanish_spelling():
    command = [
        require(shutil.which("hunspell"), "hunspell"),
        "-d",
        "es_CO,es_MX",
        "-i",
        "utf-8",
        "-l",
    ]
    unknown = subprocess.check_output(command, input="\n".join(tokens("es")), encoding="utf-8")
    assert set(unknown.split()) - dictionary("spanish") == EXCEPTIONS


def test_english_spelling():
    assert tokens("en") - dictionary("american-english") == set()
