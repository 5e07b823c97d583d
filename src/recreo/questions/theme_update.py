"""Works out how imported questions merge into an existing theme, without storing anything."""

from fractions import Fraction
from typing import NamedTuple
from uuid import uuid4

from recreo.core.blobs import digest_of
from recreo.core.i18n import _
from recreo.core.text import fold, quoted, some_of, some_quoted
from recreo.questions.clues import GAP
from recreo.questions.numbers import value_of
from recreo.questions.question import Question, QuestionKind
from recreo.questions.vocabulary import NewTheme, Theme, key_of


class ThemeUpdate(NamedTuple):
    questions: list[Question]  # Every question that the theme would have afterwards.
    changed_count: int
    with_other_hint: list[str]
    respelled: dict[str, str]  # Maps each old spelling to its correction.


def identity_of(question: Question) -> str:
    """Returns the key by which an import recognises a question that it has seen before.

    For a word with a definition, the key is the word in lower case. For any other question it is a
    hash of the kind, the prompt and the answer, since two questions may have the same answer.
    """
    is_asked = question.prompt.endswith("?") or GAP in question.prompt
    if question.kind is QuestionKind.WORD and not is_asked:
        return key_of(question.answer)
    asked = (question.kind, question.prompt, *question.cues, *question.answers[:1])
    return digest_of(repr(asked).encode())[:16]


def new_id() -> str:
    return uuid4().hex[:16]


def plan_update(theme: Theme, new: NewTheme) -> ThemeUpdate:
    known = {identity_of(question): question for question in reversed(theme.questions)}
    for identity in new.questions.keys() & theme.by_id.keys() - known.keys():
        if theme.by_id[identity].answer == new.questions[identity].answer:
            known[identity] = theme.by_id[identity]  # It came from this file, and was edited since.
    respelled, corrected = _respelled(known, new.questions), _corrected(known, new.questions)
    questions, changed_count, with_other_hint = dict(theme.by_id), 0, []
    for identity, question in new.questions.items():
        if old := known.get(identity) or respelled.get(identity) or corrected.get(identity):
            question = _updated(old, question, keeps_spelling=identity in known)
            if old.prompt not in ("", question.prompt):
                with_other_hint.append(question.answer)
        else:  # The same list, imported on two computers, gets the same ids and merges into one.
            question = question._replace(id=new_id() if identity in questions else identity)
        if question.id != identity:
            new.ids[identity] = question.id
        changed_count += question != questions.get(question.id)
        questions[question.id] = question
    spellings = {old.answer: new.questions[key].answer for key, old in respelled.items()}
    return ThemeUpdate(list(questions.values()), changed_count, with_other_hint, spellings)


def describe_update(theme: Theme, update: ThemeUpdate) -> list[str]:
    exists = _("El tema {name} ya existe, y conserva sus otras preguntas.")
    notes = [exists.format(name=quoted(theme.name))]
    if update.with_other_hint:
        names = some_quoted(update.with_other_hint)
        notes.append(_("Cambian su pista por la del archivo: {names}.").format(names=names))
    if update.respelled:
        names = some_of([f"{old} → {new}" for old, new in update.respelled.items()])
        notes.append(_("Se corrige su ortografía: {names}.").format(names=names))
    return notes


def _updated(old: Question, new: Question, *, keeps_spelling: bool) -> Question:
    """Returns a stored question updated with the fields of its imported version.

    Fields that the file does not give are kept, such as a photo that was added in the editor.
    """
    given = new._replace(id=old.id).as_json()
    if new.kind is QuestionKind.WORD and len(new.answers) == 1:
        given["answers"] = (old.answer if keeps_spelling else new.answer, *old.answers[1:])
    if new.kind is QuestionKind.NUMBER and new.answers != old.answers:
        given["is_decimal"] = new.is_decimal
    if new.kind is QuestionKind.NUMBER and _is_only_rounded(old, new):
        given = {
            name: value for name, value in given.items() if name not in ("answers", "tolerance")
        }
    elif new.kind is QuestionKind.NUMBER and not new.options and old.answer in old.options:
        given["options"] = tuple(
            new.answer if option == old.answer else option for option in old.options
        )
    return old._replace(**given)


def _is_only_rounded(old: Question, new: Question) -> bool:
    """Returns whether an imported number question has the stored one's value, apart from rounding.

    Moodle has no fractions, so 3/35 comes back from it as 0.08571 with a tiny tolerance.
    """
    before, after = (
        [value_of(text) or Fraction(0) for text in (question.answer, question.tolerance)]
        for question in (old, new)
    )
    return all(abs(x - y) <= Fraction(2, 10**5) for x, y in zip(before, after, strict=True)) and (
        "/" in old.answer or before == after
    )


def _corrected(known: dict[str, Question], incoming: dict[str, Question]) -> dict[str, Question]:
    """Finds the stored questions whose right answer is corrected by a file that is imported again.

    Returns each under the key that its new version has in `incoming`, so that it is updated instead
    of duplicated. The two must share a prompt that no other question has.
    """

    def by_prompt(own: dict[str, Question], others: dict[str, Question]) -> dict[object, str]:
        found: dict[object, str] = {}
        for identity, question in own.items():
            if question.kind is not QuestionKind.WORD and question.prompt:
                key = (question.kind, question.prompt, question.picture, question.cues)
                found[key] = "" if key in found or identity in others else identity
        return found

    missing = by_prompt(known, incoming)
    new = by_prompt(incoming, known) if missing else {}
    pairs = ((new[key], known[missing[key]]) for key in new if new[key] and missing.get(key))
    # "¿Cuál es un mamífero?" with other options is another question.
    return {
        identity: old
        for identity, old in pairs
        if old.kind is QuestionKind.NUMBER or _parts(old) == _parts(incoming[identity])
    }


def _parts(question: Question) -> set[str]:
    return (
        set()
        if question.kind is QuestionKind.TRUE_FALSE
        else {*question.answers, *question.options}
    )


def _respelled(known: dict[str, Question], incoming: dict[str, Question]) -> dict[str, Question]:
    """Finds the stored words whose accents the imported file corrects, as "árbol" does "arbol".

    Returns them by the key of the incoming word. The two must have the same hint or, if either has
    none, the file must contain most of the theme's words. Otherwise "papá" would replace "papa".
    """
    missing = {fold(key): word for key, word in known.items() if key not in incoming}
    pairs = {
        key: missing[fold(key)]
        for key in incoming
        if missing and key not in known and fold(key) in missing
    }
    is_same_list = (len(missing) - len(pairs)) * 2 < len(known)

    def is_the_same(old: str, new: str) -> bool:
        return fold(old) == fold(new) if old and new else is_same_list

    return {key: old for key, old in pairs.items() if is_the_same(old.prompt, incoming[key].prompt)}
