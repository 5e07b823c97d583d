"""Builds the file for home: one page with its questions, pictures, sound, styles and script.

Its policy lets only that script and those styles run, by their hashes, and lets nothing be loaded.
Whatever a teacher wrote is escaped text, or JSON in an escaped attribute.
"""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from pathlib import Path
from random import Random

from recreo.assignments.assignment import Assignment
from recreo.assignments.content import Questions
from recreo.assignments.home.answer_keys import key_of
from recreo.assignments.home.scripts import joined_script
from recreo.assignments.home.words import page_words
from recreo.assignments.home.worksheet import emoji_address, worksheet_of
from recreo.core.i18n import _, format_day, language
from recreo.exercises import web
from recreo.exercises.answers import Way
from recreo.exercises.ways import ladder_of
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.questions.asking import Asking, asking_of
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.question import Question
from recreo.questions.texts import solution_of

FOLDER = Path(__file__).with_name("web")
_STYLES = (web.FOLDER / "palette.css", web.FOLDER / "answering.css", FOLDER / "home.css")


def page_of(
    assignment: Assignment,
    content: Questions,
    media: Mapping[str, bytes],
    public_key: bytes,
    *,
    all_have_pictures: bool,
) -> str:
    askings = [_asking(content, each) for each in content.questions]
    questions = [web.for_a_page(each) | {"keepsOrder": each.keeps_its_order} for each in askings]
    if content.kind == "practice":
        for shown, question in zip(questions, content.questions, strict=True):
            shown["key"] = key_of(question, content.questions)
            shown |= {"solution": solution_of(question), "explanation": question.explanation}
    last_day = assignment.closes_on and format_day(assignment.closes_on)
    work = {
        "id": assignment.id.hex,
        "publicKey": public_key.hex(),
        "name": assignment.name,
        "instructions": assignment.instructions,
        "lastDay": last_day and _("Envía tu código hasta el {day}.").format(day=last_day),
        "isTest": content.kind == "test",
        "language": content.language,
        "questions": questions,
        "pictures": [{"name": _(x.name), "source": emoji_address(x.emoji)} for x in PICTURES],
        "passwordLength": PASSWORD_LENGTH,
        "allHavePictures": all_have_pictures,
    }
    script = f"(() => {{\n{joined_script(FOLDER / 'home.js')}\n}})();"
    style = "\n".join(path.read_text(encoding="utf-8") for path in _STYLES)
    policy = (
        f"default-src 'none'; script-src {_hash_of(script)}; style-src {_hash_of(style)}; "
        "img-src data:; media-src data:; base-uri 'none'; form-action 'none'"
    )
    names_colours = any(each.picture.startswith("#") for each in askings)
    return f"""<!doctype html>
<html lang="{language()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(assignment.name)} · Recreo</title>
<style>{style}</style>
</head>
<body class="{"names-colours" * names_colours}" data-language="{escape(content.language)}"
 data-words="{_as_attribute(web.shared_words() | page_words())}" data-work="{_as_attribute(work)}">
<p id="problem" class="problem" role="alert" hidden></p>
<main id="screen" hidden></main>
{worksheet_of(assignment.name, assignment.instructions, askings, media)}
<script>{script}</script>
</body>
</html>
"""


def _asking(content: Questions, question: Question) -> Asking:
    """In a practice, a word that has nothing to ask it by has its letters to put in order."""
    if content.kind == "practice" and flaw_in_a_test(question):
        steps = ladder_of(content.theme, question, Random(), can_play=False, has_voice=False)
        question = steps.get(Way.UNSCRAMBLE, question)
    return asking_of(question)


def _hash_of(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _as_attribute(data: object) -> str:
    return escape(json.dumps(data, separators=(",", ":")))
