"""Reads Aiken, a text format for multiple-choice questions.

Each question is followed by a line for each lettered option, and an "ANSWER:" line with the right
letter.
"""

import re
from functools import partial

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.importing.listing import Bank, Listing, Skipped
from recreo.importing.quiz_sheet import with_picked_options
from recreo.questions.question import Question

_OPTION = re.compile(r"([A-Za-z])[.)]\s+(.*)")
_ANSWER = re.compile(r"(?:ANSWER|RESPUESTA)\s*:\s*([A-Z](?:\s*,\s*[A-Z])*)[.)]?", re.IGNORECASE)
_SAMPLE_LINES = 60


def is_aiken(text: str) -> bool:
    lines = [line.strip() for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]]
    return any(map(_ANSWER.fullmatch, lines)) and any(map(_OPTION.fullmatch, lines))


def read_aiken(text: str) -> Listing:
    bank, start = Bank(), 0
    prompt: list[str] = []
    options: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        option, answer = _OPTION.fullmatch(line), _ANSWER.fullmatch(line)
        if answer:
            bank.add(start or number, partial(_question, prompt, options, answer[1]))
            start, prompt, options = 0, [], {}
        elif option and prompt and option[1].upper() == chr(ord("A") + len(options)):
            options[option[1].upper()] = option[2]
        elif line:
            if options:
                bank.skipped.append(Skipped(start, _("Le falta la línea «ANSWER:».")))
                start, prompt, options = 0, [], {}
            start = start or number
            prompt.append(line)
    if prompt:
        bank.skipped.append(Skipped(start, _("Le falta la línea «ANSWER:».")))
    return bank.as_listing()


def _question(prompt: list[str], options: dict[str, str], letters: str) -> Question:
    right = re.findall("[A-Z]", letters.upper())
    if not options.keys() >= set(right):
        raise RecreoError(_("No tiene la opción {letter}.").format(letter=letters))
    wording = re.sub(r"^\d{1,4}[.)] +(?=\D)", "", " ".join(prompt))
    return with_picked_options(
        wording, list(options.values()), [options[letter] for letter in right]
    )
