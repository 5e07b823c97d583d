"""A Pydantic type that validates a question inside stored JSON, such as an assignment's."""

from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator

from recreo.questions.flaws import flaw_of
from recreo.questions.question import Question, checked_question, question_from
from recreo.questions.vocabulary import stored_word


def _read_question(stored: Any) -> Question:
    if isinstance(stored, Question):
        return stored
    try:
        # Recreo 0.1.0 had only words, each with a text and a hint.
        question = stored_word(stored).question if "text" in stored else question_from(stored)
    except (KeyError, TypeError) as error:
        raise ValueError(stored) from error
    if flaw := flaw_of(checked_question(question)):
        raise ValueError(flaw)
    return question


StoredQuestion = Annotated[
    Question,
    PlainValidator(_read_question, json_schema_input_type=dict[str, Any]),
    PlainSerializer(Question.as_json),
]
