"""Derives easier exercises from a question, such as choosing its meaning or filling a gap."""

from collections.abc import Sequence
from random import Random

from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.exercises.answers import Way
from recreo.questions.asking import blanked, clue_of, example_with_gap, needs_its_photo
from recreo.questions.clues import GAP
from recreo.questions.distractors import OPTIONS, as_a_choice
from recreo.questions.judge import as_judged, share_a_clue
from recreo.questions.question import Question, QuestionKind
from recreo.questions.spelling import Trap, spelling_question
from recreo.questions.vocabulary import Theme

PAIRS = 4
_LONGEST_PAIRED_CLUE = 90
_MOST_COMPARED = 200


def ladder_of(
    theme: Theme, question: Question, random: Random, *, can_play: bool, has_voice: bool
) -> dict[Way, Question]:
    """Returns the exercises through which a question is practised, from easiest to hardest.

    `can_play` says whether this computer has sound, and `has_voice` whether it can also speak the
    theme's language. Without sound, a question that can only be heard has no exercises, unless its
    answer is a word: the pupil then puts its shuffled letters in order.
    """
    others = random.sample(theme.questions, min(len(theme.questions), _MOST_COMPARED))
    is_seen = bool(clue_of(question) or question.picture)
    choice = as_a_choice(question, others, theme.language, random)
    steps: dict[Way, Question | None] = {Way.CHOOSE_ANSWER: None if choice is question else choice}
    if question.kind is not QuestionKind.WORD:
        steps = {**steps, Way.AS_WRITTEN: question} if is_seen or can_play or question.cues else {}
        return {way: step for way, step in steps.items() if step}
    # The teacher's recording usually says the word, so only the listening exercise plays it.
    silent = question._replace(recording="")
    if not question.wrong_options and (meanings := choice_of_meanings(silent, others)):
        steps = {Way.CHOOSE_MEANING: meanings}
    elif choice is not question:
        steps = {Way.CHOOSE_ANSWER: choice._replace(recording="") if is_seen else None}
    if (gapped := example_with_gap(question)) not in ("", clue_of(question)):
        # A sentence alone often fits other words too.
        meaning = question.translation or question.prompt
        steps[Way.GAP] = silent._replace(prompt=f"{gapped}\n({meaning})" if meaning else gapped)
    if theme.language == "es":
        steps[Way.SPELLING] = _choice_of_spellings(silent, theme)
    has_middle_step = steps.get(Way.GAP) or steps.get(Way.SPELLING)
    if (question.recording and can_play) or (has_voice and not (has_middle_step and is_seen)):
        steps[Way.HEAR] = question._replace(prompt="", translation="", example="", picture="")
    if is_seen:
        steps[Way.AS_WRITTEN] = silent
    else:
        steps[Way.UNSCRAMBLE] = silent._replace(prompt=_scrambled(question.answer, random))
    return {way: step for way, step in steps.items() if step}


def can_be_paired(word: Question, chosen: Sequence[Question]) -> bool:
    """Returns whether a word can join the `chosen` words in a matching exercise.

    It needs a short clue, and both its clue and its answer must differ from theirs.
    """
    return 0 < len(_meaning_of(word)) <= _LONGEST_PAIRED_CLUE and not any(
        share_a_clue(word, other) or clue_of(other) == clue_of(word) or other.answer == word.answer
        for other in chosen
    )


def pairs_of(words: Sequence[Question]) -> Question:
    answers = tuple(word.answer for word in words)
    return Question(QuestionKind.MATCH, answers=answers, cues=tuple(map(clue_of, words)))


def choice_of_meanings(word: Question, others: Sequence[Question]) -> Question | None:
    """Returns a multiple-choice question that asks what a word means, or None if none can be made.

    The wrong options are the hints of the first few words in `others`, skipping any word that has
    the same spelling or the same meaning.
    """
    if not (clue := _meaning_of(word)):
        return None
    options, own = {as_judged(clue): clue}, set(map(fold, word.answers))
    for other in others:
        is_distinct = own.isdisjoint(map(fold, other.answers)) and not share_a_clue(word, other)
        if other.kind is QuestionKind.WORD and is_distinct and (meaning := _meaning_of(other)):
            options.setdefault(as_judged(meaning), blanked(word, meaning))
        if len(options) == OPTIONS:
            break
    is_a_meaning = "?" not in clue and GAP not in clue
    prompt = _("¿Qué significa «{word}»?") if is_a_meaning else _("¿Qué va con «{word}»?")
    prompt = prompt.format(word=word.answer)
    choice = Question(QuestionKind.CHOICE, prompt, (clue,), tuple(options.values()))
    return choice if len(options) > 1 else None


def _meaning_of(word: Question) -> str:
    """Returns the text that stands for a word's meaning in an exercise, which is normally its hint.

    Returns "" if that text may make no sense without the word's photo.
    """
    return "" if needs_its_photo(word) else clue_of(word)


def _choice_of_spellings(word: Question, theme: Theme) -> Question | None:
    """Returns a question that asks to pick a word's right spelling, or None if it has no likely
    mistake.

    Adding an h is not offered for a word that has none, or every word that starts with a vowel
    would get this exercise. With no clue, a misspelling may be a word that Recreo does not know, so
    the question asks for the theme's own word.
    """
    traps = [trap for trap in Trap if trap is not Trap.H or "h" in word.answer.lower()]
    if clue_of(word) or word.picture:
        return spelling_question(word, traps)
    choice = spelling_question(word, traps, theme.lowered_answers)
    prompt = _("¿Cuál es una palabra de «{theme}»?").format(theme=theme.name)
    return choice and choice._replace(prompt=prompt)


def _shuffled(word: str, random: Random) -> str:
    shuffled = "".join(random.sample(word, len(word)))
    return word[1:] + word[0] if shuffled == word else shuffled


def _scrambled(text: str, random: Random) -> str:
    words = (_shuffled(word, random) for word in text.upper().split())
    letters = "  |  ".join("·".join(word) for word in words)
    return _("Ordena las letras: {letters}").format(letters=letters)
