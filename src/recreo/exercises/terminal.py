"""Asks a question of any kind in a terminal, where an option is given by its letter or its text."""

import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from recreo.core.blobs import read_blob
from recreo.core.database import Database
from recreo.core.files import write_atomically
from recreo.core.i18n import _
from recreo.core.terminal import ask, say
from recreo.core.text import fold
from recreo.questions.asking import Asking, Response
from recreo.questions.judge import as_judged
from recreo.questions.question import FALSE, TRUE, is_digest

_TRUTHS = {
    "v": TRUE,
    "t": TRUE,
    "true": TRUE,
    "verdadero": TRUE,
    "f": FALSE,
    "false": FALSE,
    "falso": FALSE,
}


def answer_with_media(database: Database, asking: Asking, heading: str) -> str:
    """Asks a question in the terminal, and returns the pupil's answer.

    Its photos and its recording are saved as temporary files, whose paths are printed. The files
    are deleted once the pupil has answered.
    """
    with TemporaryDirectory() as folder:
        return _answer_to(asking, heading, partial(_saved_in, Path(folder), database, asking))


def _saved_in(folder: Path, database: Database, asking: Asking, digest: str) -> Path:
    path = folder / f"{digest[:8]}.{'mp3' if digest == asking.recording else 'jpg'}"
    with database.reading() as connection:
        write_atomically(path, read_blob(connection, digest) or b"")
    return path


def _answer_to(asking: Asking, heading: str, file_of: Callable[[str], object]) -> str:
    say(f"{heading}  {' '.join(filter(None, (asking.clue, asking.instruction)))}")
    for medium in filter(None, (asking.picture, asking.recording)):
        if is_digest(medium) or not asking.clue:
            say(f"  [{file_of(medium) if is_digest(medium) else medium}]")
    for number, cue in enumerate(asking.cues, 1):
        say(f"  {number}. {cue}")
    for sign, option in zip(_signs_for(asking), asking.options, strict=False):
        shown = f"[{file_of(option)}]" if is_digest(option) else asking.caption_of(option)
        say(f"  {sign}) {shown}")
    if asking.response in (Response.SEVERAL, Response.ARRANGE):
        say(_("  Escríbelas en una línea, separadas por comas."))
    while True:
        typed = ask(f"({asking.unit}) >" if asking.unit else ">")
        picked = options_in(typed, asking) if asking.options and typed.strip() else typed
        # A script's next line is for the next question, so only a person is asked again.
        if picked is not None or not sys.stdin.isatty():
            return typed if picked is None else picked
        say(_("Elige una de las opciones."))


def options_in(typed: str, asking: Asking) -> str | None:
    """Returns the options that a typed line picks, by their letters or texts, one option on each
    line.

    Returns None if any part of the line is not an option.
    """
    if asking.response is Response.TRUE_OR_FALSE and fold(typed).rstrip(".") in _TRUTHS:
        return _TRUTHS[fold(typed).rstrip(".")]
    if (whole := _option_named(typed, asking)) is not None:
        return whole
    if asking.response not in (Response.SEVERAL, Response.ARRANGE):
        return None
    if asking.cues and (numbered := dict(re.findall(r"(\d)[-.:=) ]*([a-z])\b", typed.lower()))):
        typed = " ".join(numbered[number] for number in sorted(numbered))
    for separator in (r"\s*(?:;|→|->|\|)\s*", r"\s*,\s+", r"\s*,\s*", r"[\s,]+", ""):
        picks = [_option_named(part, asking) for part in re.split(separator, typed.strip()) if part]
        if picks and None not in picks:
            return "\n".join(map(str, picks))
    return None


def _option_named(typed: str, asking: Asking) -> str | None:
    """Returns the option that the pupil typed, by its text or its letter, or None if there is none.

    An exact match of the text wins, then a match that ignores case or accents, and then the letter.
    """
    for same in (str.strip, as_judged, fold):
        found = {
            option
            for option in asking.options
            if same(asking.caption_of(option)) == same(typed) != ""
        }
        if len(found) == 1:
            return found.pop()
    return dict(zip(_signs_for(asking), asking.options, strict=False)).get(
        typed.strip(" ).").lower()
    )


def _signs_for(asking: Asking) -> Sequence[str]:
    """Returns the labels for a question's options in the terminal: a, b, c and so on.

    Numbers are used instead if an option is itself one of those letters, as in "b or v".
    """
    letters = ascii_lowercase[: len(asking.options)]
    is_taken = any(fold(option) in list(letters) for option in asking.options)
    return [str(number) for number in range(1, len(letters) + 1)] if is_taken else letters
