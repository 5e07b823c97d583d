"""Defines `Theme`, a named set of questions, and `Word`, and loads the built-in themes."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import fold, printable, tidy
from recreo.questions.asking import speaks_of_the_others
from recreo.questions.clues import clue_for
from recreo.questions.letters import is_letter
from recreo.questions.media import Media
from recreo.questions.question import MAX_PROMPT_LENGTH, Question, QuestionKind, is_digest

DATA = Path(__file__).parent / "data"
MAX_WORD_LENGTH = 80
_MAX_PHRASE_WORDS = 15


@dataclass(frozen=True)
class Word:
    """A word to guess, with its hint, in the hangman (Ahorcado) and the letter puzzles.

    It is made from the answer of one of a theme's questions.
    """

    text: str
    hint: str = ""
    picture: str = ""  # A photo's digest, an emoji, or a colour as #RRGGBB.
    level: int = 1
    id: str = field(default="", compare=False)  # The id of the question that it comes from.
    translation: str = field(default="", compare=False)
    example: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", tidy(self.text))
        object.__setattr__(self, "id", self.id or self.key)

    @property
    def question(self) -> Question:
        return Question(
            prompt=self.hint,
            answers=(self.text,),
            picture=self.picture,
            level=self.level,
            translation=self.translation,
            example=self.example,
            id=self.id,
        )

    @property
    def key(self) -> str:
        return key_of(self.text)

    @property
    def clue(self) -> str:
        """The word's hint as a pupil sees it while guessing, with any mention of the
        word blanked out.
        """
        return clue_for(self.text, self.hint)


def key_of(text: str) -> str:
    """Returns the key that identifies a word: its text in lower case.

    Accents count: papa is not papá.
    """
    return text.lower()


def checked_word(text: str, hint: str = "") -> Word:
    word = Word(printable(tidy(text)), printable(tidy(hint)))
    if not word.text:
        raise RecreoError(_("Falta la palabra."))
    if _is_too_long(word.text):
        message = _(
            "«{word}…» es demasiado larga para jugarla: el límite es de {limit} caracteres y "
            "{words} palabras."
        )
        raise RecreoError(
            message.format(word=word.text[:24], limit=MAX_WORD_LENGTH, words=_MAX_PHRASE_WORDS)
        )
    if not any(map(is_letter, word.text)):
        raise RecreoError(_("«{word}» no tiene letras.").format(word=word.text))
    if "\ufffd" in word.text:
        raise RecreoError(_("«{word}» tiene un carácter dañado.").format(word=word.text))
    if len(word.hint) > MAX_PROMPT_LENGTH:
        message = _("La pista de «{word}» pasa de {limit} caracteres.")
        raise RecreoError(message.format(word=word.text, limit=MAX_PROMPT_LENGTH))
    return word


def stored_word(fields: Mapping[str, Any]) -> Word:
    """Builds a word from JSON that Recreo stored.

    Invalid data raises KeyError, TypeError or ValueError.
    """
    text, hint, picture = (printable(fields[key]) for key in ("text", "hint", "picture"))
    if not (any(map(is_letter, text)) and isinstance(fields["level"], int)):
        raise ValueError(fields)
    later = (printable(fields.get(key, "")) for key in ("id", "translation", "example"))
    return Word(text, hint, picture, fields["level"], *later)


def words_in(question: Question) -> list[Word]:
    """Returns the words that a question supplies to the hangman and the letter puzzles.

    They are those of its right answers that can be guessed letter by letter.
    """
    if question.kind is QuestionKind.WORD:
        texts: Iterable[str] = question.answers[:1]
    elif question.kind in (QuestionKind.CHOICE, QuestionKind.MULTIPLE):
        texts = (text for text in question.answers if not speaks_of_the_others(text))
    else:
        return []
    hint, teaching = (
        question.prompt or question.translation,
        (question.translation, question.example),
    )
    return [
        Word(text, hint, question.picture, question.level, question.id, *teaching)
        for text in texts
        if any(map(is_letter, text)) and not (_is_too_long(text) or is_digest(text))
    ]


def _is_too_long(text: str) -> bool:
    return len(text) > MAX_WORD_LENGTH or text.count(" ") >= _MAX_PHRASE_WORDS


@dataclass
class NewTheme:
    """A theme that has been read from a file and is not stored yet.

    `questions` is keyed by the id that each question would get. If one ends up with another id, as
    when it is merged into a stored question, `ids` maps the first id to the final one.
    """

    name: str
    language: str
    questions: dict[str, Question] = field(default_factory=dict)
    media: Media = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Theme:
    id: UUID
    name: str
    questions: tuple[Question, ...]
    language: str = "es"
    picture: str = ""
    hidden: bool = False
    is_published: bool = False  # A teacher's own theme reaches pupils only while it is.
    # A theme that borrows its words, as Repaso does, keeps the theme that each came from.
    source_themes: Mapping[Word, "Theme"] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        """The theme's words for the hangman and the letter puzzles, without duplicates.

        They are the questions' answers that can be guessed letter by letter.
        """
        found: dict[str, Word] = {}
        for question in self.questions:
            for word in words_in(question):
                found.setdefault(word.key, word)
        return tuple(found.values())

    @cached_property
    def by_id(self) -> dict[str, Question]:
        return {question.id: question for question in self.questions}

    @cached_property
    def lowered_answers(self) -> set[str]:
        return {answer.lower() for question in self.questions for answer in question.answers}

    def count_without_words(self) -> int:
        return sum(not words_in(question) for question in self.questions)

    def source_of(self, word: Word) -> "Theme":
        # Most themes borrow nothing, and hashing every word of a long list is slow.
        return self.source_themes.get(word, self) if self.source_themes else self


def borrowing(id: UUID, name: str, picture: str, sources: Mapping[Word, Theme]) -> Theme:
    """Builds a temporary theme from words of other themes, such as the words that a
    pupil should review.

    `sources` maps each word to the theme that it comes from.
    """
    questions = tuple(word.question for word in sources)
    return Theme(id, name, questions, picture=picture, source_themes=sources)


@cache
def built_in_themes() -> tuple[Theme, ...]:
    return tuple(sorted(map(_read_theme, DATA.glob("*.toml")), key=lambda theme: fold(theme.name)))


@cache
def listed_words(file_name: str) -> tuple[str, ...]:
    """Returns the words in one of the text files of `data/`, whose comments start with "#"."""
    lines = (DATA / file_name).read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())


def is_built_in(theme: Theme) -> bool:
    """Says whether the theme came with Recreo, even if a teacher has edited it since."""
    return any(theme.id == built_in.id for built_in in built_in_themes())


def theme_named(name: str, themes: Sequence[Theme]) -> Theme:
    for theme in themes:
        if fold(theme.name) == fold(name):
            return theme
    message = _("No existe el tema «{name}». Los temas son: {names}.")
    raise RecreoError(message.format(name=name, names=", ".join(theme.name for theme in themes)))


def _read_theme(path: Path) -> Theme:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    questions = tuple(
        Question(
            prompt=entry["hint"],
            answers=(entry["word"], *entry.get("also", ())),
            picture=entry.get("picture", ""),
            level=entry["level"],
            translation=entry.get("translation", ""),
            example=entry.get("example", ""),
            id=key_of(entry["word"]),
        )
        for entry in data["words"]
    )
    return Theme(UUID(data["id"]), data["name"], questions, data["language"], data["picture"])
