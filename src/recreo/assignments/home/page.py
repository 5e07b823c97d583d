"""Builds the file for home: one HTML page with its questions, media, styles and script.

Its Content Security Policy lets only that script and those styles run, by their hashes, and lets
nothing be loaded. Whatever a teacher wrote is escaped text, or JSON in an escaped attribute.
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
from recreo.assignments.home.worksheet import data_address, emoji_address, worksheet_of
from recreo.core.avatar import Avatar
from recreo.core.i18n import _, format_day, language
from recreo.exercises import web
from recreo.exercises.answers import Way
from recreo.exercises.ways import ladder_of
from recreo.pupils.pictures import PASSWORD_LENGTH, PICTURES
from recreo.questions.asking import Asking, Response, asking_of
from recreo.questions.flaws import flaw_in_a_test
from recreo.questions.question import Question
from recreo.questions.texts import solution_of
from recreo.ui.avatar_svg import badge_svg

FOLDER = Path(__file__).with_name("web")
_SOUNDS = ("right-1", "wrong", "win")
_STYLES = (web.FOLDER / "palette.css", web.FOLDER / "answering.css", FOLDER / "home.css")


def page_of(
    assignment: Assignment,
    content: Questions,
    media: Mapping[str, bytes],
    public_key: bytes,
    *,
    all_have_pictures: bool,
) -> str:
    """Returns a self-contained HTML page in which a pupil does an assignment at home.

    A test's page has no answers in it. `media` has the photos and recordings, by digest. The page
    encrypts the pupil's answers with `public_key`, as a text code to send to the teacher. It
    insists on a picture password only if `all_have_pictures`.
    """
    random = Random(assignment.id.int)  # Saving the file again gives the same steps.
    askings = [_worksheet_asking(content, question, random) for question in content.questions]
    is_test = content.kind == "test"
    if is_test:
        questions = list(map(_for_the_script, askings))
    else:
        questions = [_with_steps(content, question, random) for question in content.questions]
    last_day = assignment.closes_on and format_day(assignment.closes_on)
    instructions = assignment.instructions
    if is_test and any(asking.response is Response.TEXT for asking in askings):
        rule = _("Las tildes cuentan.") if assignment.accents_count else _("Las tildes no cuentan.")
        instructions = " · ".join(filter(None, (instructions, rule)))
    described = {
        "id": assignment.id.hex,
        "publicKey": public_key.hex(),
        "name": assignment.name,
        "instructions": instructions,
        "lastDay": last_day and _("Envía tu código hasta el {day}.").format(day=last_day),
        "isTest": is_test,
        "sounds": {} if is_test else {name: _sound_address(name) for name in _SOUNDS},
        "toucan": data_address("image/svg+xml", badge_svg(Avatar.from_code("toucan")).encode()),
        "language": content.language,
        "questions": questions,
        "pictures": [
            {"name": _(picture.name), "source": emoji_address(picture.emoji)}
            for picture in PICTURES
        ],
        "passwordLength": PASSWORD_LENGTH,
        "allHavePictures": all_have_pictures,
    }
    script = f"(() => {{\n{joined_script(FOLDER / 'home.js')}\n}})();"
    style = "\n".join(path.read_text(encoding="utf-8") for path in _STYLES)
    policy = (
        f"default-src 'none'; script-src {_hash_of(script)}; style-src {_hash_of(style)}; "
        "img-src data:; media-src data:; base-uri 'none'; form-action 'none'"
    )
    names_colours = any(asking.picture.startswith("#") for asking in askings)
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
 data-words="{_as_attribute(web.shared_words() | page_words())}"
 data-assignment="{_as_attribute(described)}">
<button id="sound" aria-label="{escape(_("Sonido"))}" hidden></button>
<p id="problem" class="problem" role="alert" hidden></p>
<main id="screen" hidden></main>
{worksheet_of(assignment.name, instructions, askings, media)}
<script>{script}</script>
</body>
</html>
"""


def _for_the_script(asking: Asking) -> dict[str, object]:
    return web.for_a_page(asking) | {"keepsOrder": asking.keeps_its_order}


def _with_steps(content: Questions, question: Question, random: Random) -> dict[str, object]:
    """Returns the exercises that practise one question at home, easy to hard, with answers.

    They are JSON for the script in the assignment's HTML file.
    """
    ladder = ladder_of(content.theme, question, random, can_play=True, has_voice=False)
    steps = [
        {
            **_for_the_script(asking_of(step)),
            "key": key_of(step, content.questions if way is Way.AS_WRITTEN else ()),
            "solution": solution_of(step),
        }
        for way, step in ladder.items()
    ]
    return {"steps": steps, "explanation": question.explanation, "example": question.example}


def _worksheet_asking(content: Questions, question: Question, random: Random) -> Asking:
    """Returns a question as it appears in the plain worksheet that a browser without scripts shows.

    A practice may have a word with no clue, picture or recording. That word is asked by its
    scrambled letters.
    """
    if content.kind == "practice" and flaw_in_a_test(question):
        steps = ladder_of(content.theme, question, random, can_play=False, has_voice=False)
        question = steps.get(Way.UNSCRAMBLE, question)
    return asking_of(question)


def _sound_address(name: str) -> str:
    return data_address("audio/wav", (web.SOUNDS_FOLDER / f"{name}.wav").read_bytes())


def _hash_of(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _as_attribute(data: object) -> str:
    return escape(json.dumps(data, separators=(",", ":")))
