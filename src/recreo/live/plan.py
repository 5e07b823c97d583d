"""The rules and questions of a game that the whole class plays at once, fixed before it starts."""

from dataclasses import replace
from enum import StrEnum
from random import Random
from typing import Any, Self
from uuid import UUID

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from recreo.core.errors import RecreoError
from recreo.core.i18n import N_, _
from recreo.questions.asking import Asking, Response, asking_of, clue_of, shuffled_asking
from recreo.questions.distractors import as_a_choice
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.judge import answers_to
from recreo.questions.letters import Alphabet
from recreo.questions.question import MOST_IN_A_LIST, Question, QuestionKind, is_digest
from recreo.questions.stored_question import StoredQuestion
from recreo.questions.vocabulary import Theme, Word, words_in

MOST_QUESTIONS = 50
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
_ONE_TAP = (Response.ONE, Response.TRUE_OR_FALSE)
_SLOWNESS = 2  # A question that takes more than one tap gets this many times the seconds.
_QUESTION, _OPTIONS = TypeAdapter[Question](StoredQuestion), TypeAdapter(tuple[str, ...])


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


class Step(BaseModel):
    """One question of a live class game, both as the teacher wrote it and as it is asked.

    In team hangman, its answer is the word to guess.
    """

    question: StoredQuestion  # The question as the teacher wrote it, which her grid shows.
    # The question as it is judged, with any added options or accepted answers.
    asked: StoredQuestion
    asking: Asking

    @model_validator(mode="before")
    @classmethod
    def _from_recreo_0_1(cls, stored: Any) -> Any:
        """Converts a question from Recreo 0.1.0, for a game that was open at the upgrade."""
        if not (isinstance(stored, dict) and "word" in stored):
            return stored
        question = asked = _QUESTION.validate_python(stored["word"])
        if options := _OPTIONS.validate_python(stored.get("options", ())):
            asked = Question(QuestionKind.CHOICE, clue_of(question), question.answers, options)
        picture = question.picture if stored.get("shows_picture") else ""
        asking = replace(asking_of(asked), options=options, picture=picture)
        return {"question": question, "asked": asked, "asking": asking}

    @property
    def word(self) -> Word:
        return words_in(self.question)[0]


class Rules(BaseModel):
    game: Game = Game.CHOOSE
    seconds: int = Field(default=USUAL_SECONDS, ge=LEAST_SECONDS, le=MOST_SECONDS)
    counts_speed: bool = True
    teams: int = Field(default=USUAL_TEAMS, ge=2, le=len(TEAMS))
    # With no phones there is no clock, and the teacher enters each team's answers.
    takes_turns: bool = False


class Plan(BaseModel):
    rules: Rules
    theme_id: UUID
    theme_name: str
    language: str
    keys: str  # These are the letters on offer in Ahorcado.
    questions: list[Step] = Field(min_length=1, max_length=MOST_QUESTIONS)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.is_hangman:
            if not all(words_in(step.question) for step in self.questions):
                raise ValueError("an answer is not a word")
            needed = Alphabet.of((step.word.text for step in self.questions), self.language)
            if not set(needed.keys) <= set(self.keys):
                raise ValueError("a word has a letter with no key")
        return self

    @property
    def is_hangman(self) -> bool:
        return self.rules.game is Game.HANGMAN

    @property
    def names_colours(self) -> bool:
        """Says whether any question has a patch of colour as its picture.

        If so, the answer buttons are drawn without their usual colours, which would mislead.
        """
        return any(step.question.picture.startswith("#") for step in self.questions)

    def seconds_for(self, step: Step) -> int:
        is_quick = self.is_hangman or step.asking.response in _ONE_TAP
        return self.rules.seconds * (1 if is_quick else _SLOWNESS)


def make_plan(theme: Theme, rules: Rules, count: int, random: Random) -> Plan:
    """Plans a game with up to `count` random questions of the theme, the easiest first."""
    if not 1 <= count <= MOST_QUESTIONS:
        message = _("Una partida lleva entre 1 y {limit} preguntas.")
        raise RecreoError(message.format(limit=MOST_QUESTIONS))
    is_hangman = rules.game is Game.HANGMAN
    if is_hangman:
        usable = list({word.id: word.question for word in theme.words}.values())
    else:
        usable = [question for question in theme.questions if not flaw_in_a_test(question)]
    if not usable:
        no_clues = _("«{name}» no tiene preguntas completas, ni palabras con pista o dibujo.")
        message = _("«{name}» no tiene palabras.") if is_hangman else no_clues
        raise RecreoError(message.format(name=theme.name))
    count = min(count, len(usable))
    chosen = sorted(random.sample(usable, count), key=lambda question: question.level)
    return Plan(
        rules=rules,
        theme_id=theme.id,
        theme_name=theme.name,
        language=theme.language,
        keys="".join(Alphabet.of((word.text for word in theme.words), theme.language).keys),
        questions=[
            _step(question, theme, _has_options(rules, place), random)
            for place, question in enumerate(chosen)
        ],
    )


def _has_options(rules: Rules, place: int) -> bool:
    """Says whether the question at that place is answered by choosing, rather than by typing.

    In a mixed game, every third question is typed.
    """
    return rules.game is Game.CHOOSE or (rules.game is Game.MIXED and place % 3 != 1)


def _step(question: Question, theme: Theme, has_options: bool, random: Random) -> Step:
    asked = (
        as_a_choice(question, theme.questions, theme.language, random) if has_options else question
    )
    asking = shuffled_asking(asked, random)
    if asked.kind is QuestionKind.WORD:
        accepted = answers_to(question, theme.questions)[:MOST_IN_A_LIST]
        asked = question._replace(answers=tuple(accepted))
    elif question.kind is QuestionKind.WORD and asking.clue and not is_digest(asking.picture):
        # An emoji beside every definition would leave no reason to read it.
        asking = replace(asking, picture=random.choice((asking.picture, "")))
    return Step(question=question, asked=asked, asking=asking)
