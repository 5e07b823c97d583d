"""Finds the lines of a typed list that are not entries: a worksheet's header, instructions and
examples.
"""

import re

from recreo.importing.line_signs import (
    LONGEST_ITEM,
    Lines,
    are_enumerations,
    is_entry,
    split_entry,
)

_HEAD_LINES = 12
_HEAD_LABEL = (
    r"(nombre|apellidos?|fecha|curso|grado|grupo|alumn[oa]|estudiante|materia|asignatura|docente"
    r"|profesora?|maestr[oa]|tutora?|semestre|proyecto|nota|name|date|class|teacher)"
)
HEAD_FIELD = re.compile(_HEAD_LABEL + r"[\w /]{0,20}:", re.IGNORECASE)
_BLANK = re.compile(r"[_.…]{3,}")
_SCHOOL = re.compile(
    r"(escuela|colegio|instituto|liceo|universidad|ceip|ies) \w+ \w", re.IGNORECASE
)
_INSTRUCTIONS = re.compile(
    r"(instruccion|indicacion|consigna|instruction)\w*\s*:\s*\S", re.IGNORECASE
)
_EXAMPLE = re.compile(
    r"(ej|ejemplos?|ejm|example|e\.g|sinónimos?|antónimos?)\.?\s*:", re.IGNORECASE
)


def surrounding_lines(lines: Lines) -> dict[int, str]:
    entries = sum(is_entry(line) for _number, line in lines)
    found = _head(lines[:_HEAD_LINES])
    found |= _if_repeated({number: line for number, line in lines if _EXAMPLE.match(line)})
    letters = {number: line for number, line in lines if re.fullmatch(r"(#+ )?[A-ZÑ]\.?", line)}
    sentences = {number: line for number, line in lines if _is_remark(line, entries > 1)}
    if entries > 1:
        found |= letters  # They head the parts of a glossary.
    ended = sum(line.endswith((".", "?", "!")) for _number, line in lines)
    if max(len(sentences), 0 if entries else ended) <= max(entries, (len(lines) - 1) / 2):
        found |= sentences
    return dict(sorted(found.items()))


def _if_repeated(lines: dict[int, str]) -> dict[int, str]:
    """Returns a word list's lines that look like a worksheet's examples, unless there is only one.

    A single "ejemplo: …" may be the word "ejemplo" with its hint, which must be imported.
    """
    return lines if len(lines) > 1 else {}


def _head(lines: Lines) -> dict[int, str]:
    """Returns the lines, by number, that are a worksheet's header: school, name, date and
    instructions.

    "Docente: María López" could be an entry in a list of jobs, so it counts only if there is
    another such field, or a blank to fill in.
    """
    fields = {number: line for number, line in lines if HEAD_FIELD.match(line)}
    names = {
        n: line
        for n, line in fields.items()
        if _is_name(split_entry(line)[1]) or _BLANK.search(line)
    }
    is_worksheet = len(names) > 1 or any(map(_BLANK.search, names.values()))
    instructions = {
        n: line
        for n, line in lines
        if _INSTRUCTIONS.match(line) and (is_worksheet or n <= lines[:3][-1][0])
    }
    if not is_worksheet:
        return instructions
    school = {number: line for number, line in lines[:2] if _SCHOOL.match(line)}
    return names | school | instructions


def _is_name(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3 and word.isalpha()]
    return not text.endswith(".") and all(word[0].isupper() for word in words)


def _is_remark(line: str, is_among_entries: bool) -> bool:
    """Returns whether a line of a typed word list is a sentence, such as an instruction, instead of
    a word to import.

    `is_among_entries` says that other lines have bullets or hints. Shorter sentences count then.
    """
    if line.startswith("#") or is_entry(line) or ("," in line and are_enumerations([line])):
        return False
    count = len(line.split())
    if (
        is_among_entries
        and count > 1
        and (re.search(r"[.!?]\W{0,4}$", line) or count > LONGEST_ITEM + 1)
    ):
        return True
    return line.endswith((".", ":")) and count > LONGEST_ITEM
