"""What a live game will ask. It is settled before anybody joins."""

import math
from enum import StrEnum
from random import Random
from typing import Self
from uuid import UUID

from pydantic import BaseModel, Field, model_validator

from recreo.ahorcado.distractors import OPTIONS, options_for
from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.questions.judge import answers_to
from recreo.questions.letters import Alphabet
from recreo.questions.vocabulary import Theme, Word, checked_word

MOST_WORDS = 50
LEAST_SECONDS, USUAL_SECONDS, MOST_SECONDS = 5, 20, 300
# Each team has the face of one of the avatars.
TEAMS = (
    ("jaguar", N_("Jaguares")),
    ("toucan", N_("Tucanes")),
    ("llama", N_("Llamas")),
    ("frog", N_("Ranas")),
    ("fox", N_("Zorros")),
    ("owl", N_("Búhos")),
)
USUAL_TEAMS = 3
_TYPING_SLOWNESS = 2  # A word that is typed gets this many times the seconds.


class Game(StrEnum):
    CHOOSE = "choose"
    TYPE = "type"
    MIXED = "mixed"
    HANGMAN = "hangman"

    @property
    def title_text(self) -> str:
        return _("Ahorcado por equipos") if self is Game.HANGMAN else _("Concurso")

    @property
    def usual_words(self) -> int:
        return 5 if self is Game.HANGMAN else 10


class Question(BaseModel):
    word: Word
    options: list[str] = Field(default=[], max_length=OPTIONS)  # With none, the word is typed.
    shows_picture: bool = False
    also_right: list[str] = []  # These are the theme's other words with the same clue.
    language: str = "es"


class Rules(BaseModel):
    game: Game = Game.CHOOSE
    seconds: int = Field(default=USUAL_SECONDS, ge=LEAST_SECONDS, le=MOST_SECONDS)
    counts_speed: bool = True
    teams: int = Field(default=USUAL_TEAMS, ge=2, le=len(TEAMS))
    # With no phones each team is one player, they take turns, and there is no clock.
    takes_turns: bool = False


class Plan(BaseModel):
    rules: Rules
    theme_id: UUID
    theme_name: str
    language: str
    keys: str  # These are the letters on offer in Ahorcado.
    questions: list[Question] = Field(min_length=1, max_length=MOST_WORDS)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        for question in self.questions:
            checked_word(question.word.text, question.word.hint)
        needed = Alphabet.of((each.word.text for each in self.questions), self.language)
        if not set(needed.keys) <= set(self.keys):
            raise ValueError("a word has a letter with no key")
        return self

    @property
    def is_hangman(self) -> bool:
        return self.rules.game is Game.HANGMAN

    @property
    def names_colours(self) -> bool:
        return any(each.word.picture.startswith("#") for each in self.questions)

    def seconds_for(self, question: Question) -> int:
        is_typed = not (self.is_hangman or question.options)
        return self.rules.seconds * (_TYPING_SLOWNESS if is_typed else 1)


def make_plan(theme: Theme, rules: Rules, count: int, random: Random) -> Plan:
    """Takes `count` words at random, or all that can be asked, and asks the easy ones first."""
    if not 1 <= count <= MOST_WORDS:
        raise RecreoError(
            _("Una partida lleva entre 1 y {limit} palabras.").format(limit=MOST_WORDS)
        )
    is_hangman = rules.game is Game.HANGMAN
    usable = [word for word in theme.words if is_hangman or word.clue or word.picture]
    if not usable:
        message = _("«{name}» no tiene palabras con pista o dibujo, que es lo que se pregunta.")
        empty = _("«{name}» no tiene palabras.")
        raise RecreoError((message if theme.words else empty).format(name=theme.name))
    count = min(count, len(usable))
    if rules.takes_turns and not is_hangman:
        if len(usable) < rules.teams:
            message = _("«{name}» no tiene una pregunta para cada equipo. Pon menos equipos.")
            raise RecreoError(message.format(name=theme.name))
        count = _same_for_each_team(count, rules.teams, min(len(usable), MOST_WORDS))
    words = sorted(random.sample(usable, count), key=lambda word: word.level)
    return Plan(
        rules=rules,
        theme_id=theme.id,
        theme_name=theme.name,
        language=theme.language,
        keys="".join(Alphabet.of((word.text for word in theme.words), theme.language).keys),
        questions=[
            _question(word, theme, _has_options(rules, place), random)
            for place, word in enumerate(words)
        ],
    )


def _same_for_each_team(count: int, teams: int, available: int) -> int:
    rounded_up = math.ceil(count / teams) * teams
    return rounded_up if rounded_up <= available else count - count % teams


def _has_options(rules: Rules, place: int) -> bool:
    """Says whether the question has options. A mixed game has every third round typed."""
    round_ = place // rules.teams if rules.takes_turns else place
    return rules.game is Game.CHOOSE or (rules.game is Game.MIXED and round_ % 3 != 1)


def _question(word: Word, theme: Theme, has_options: bool, random: Random) -> Question:
    options = options_for(word, theme.words, random) if has_options else []
    if len(options) < 2:
        others = answers_to(word, theme.words)[1:]
        return Question(word=word, shows_picture=True, also_right=others, language=theme.language)
    # A picture beside every definition would leave no reason to read it.
    shows_picture = not word.clue or random.random() < 0.5
    return Question(word=word, options=[each.text for each in options], shows_picture=shows_picture)
