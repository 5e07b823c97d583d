"""Words, themes, and the themes that come with Recreo."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from uuid import UUID

from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import fold, printable, tidy
from recreo.questions.clues import clue_for
from recreo.questions.letters import is_letter

DATA = Path(__file__).parent / "data"
MAX_WORD_LENGTH = 80
MAX_HINT_LENGTH = 1000
_MAX_PHRASE_WORDS = 15


@dataclass(frozen=True)
class Word:
    text: str
    hint: str = ""
    picture: str = ""  # It is an emoji, a colour as #RRGGBB, or nothing.
    level: int = 1

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", tidy(self.text))

    @property
    def key(self) -> str:
        return key_of(self.text)

    @property
    def clue(self) -> str:
        """Returns the hint as a pupil sees it while guessing."""
        return clue_for(self.text, self.hint)


def key_of(text: str) -> str:
    """Returns what identifies a word. Case does not count, but accents do: papa is not papá."""
    return text.lower()


def checked_word(text: str, hint: str = "") -> Word:
    word = Word(printable(tidy(text)), printable(tidy(hint)))
    if not word.text:
        raise RecreoError(_("Falta la palabra."))
    if len(word.text) > MAX_WORD_LENGTH or word.text.count(" ") >= _MAX_PHRASE_WORDS:
        message = _(
            "«{word}…» es demasiado larga para jugarla: el límite es de {limit} caracteres y "
            "{words} palabras."
        )
        raise RecreoError(
            message.format(word=word.text[:24], limit=MAX_WORD_LENGTH, words=_MAX_PHRASE_WORDS)
        )
    if not any(map(is_letter, word.text)):
        raise RecreoError(_("«{word}» no tiene letras.").format(word=word.text))
    if "\ufffd" in word.text:
        raise RecreoError(_("«{word}» tiene un carácter dañado.").format(word=word.text))
    if len(word.hint) > MAX_HINT_LENGTH:
        message = _("La pista de «{word}» pasa de {limit} caracteres.")
        raise RecreoError(message.format(word=word.text, limit=MAX_HINT_LENGTH))
    return word


def stored_word(fields: Mapping[str, Any]) -> Word:
    """Reads a word from Recreo's own JSON. Damage raises KeyError, TypeError or ValueError."""
    text, hint, picture = (printable(fields[key]) for key in ("text", "hint", "picture"))
    if not (any(map(is_letter, text)) and isinstance(fields["level"], int)):
        raise ValueError(fields)
    return Word(text, hint, picture, fields["level"])


@dataclass
class NewTheme:
    """Words on their way into the library, by their keys."""

    name: str
    language: str
    words: dict[str, Word] = field(default_factory=dict)


@dataclass(frozen=True)
class Theme:
    id: UUID
    name: str
    words: tuple[Word, ...]
    language: str = "es"
    picture: str = ""
    hidden: bool = False
    is_published: bool = False  # A teacher's own theme reaches pupils only while it is.
    # A theme that borrows its words, as Repaso does, keeps the theme that each came from.
    source_themes: Mapping[Word, "Theme"] = field(default_factory=dict, compare=False, repr=False)

    def source_of(self, word: Word) -> "Theme":
        # Most themes borrow nothing, and hashing every word of a long list is slow.
        return self.source_themes.get(word, self) if self.source_themes else self


@cache
def built_in_themes() -> tuple[Theme, ...]:
    return tuple(sorted(map(_read_theme, DATA.glob("*.toml")), key=lambda theme: fold(theme.name)))


def theme_named(name: str, themes: Sequence[Theme]) -> Theme:
    for theme in themes:
        if fold(theme.name) == fold(name):
            return theme
    message = _("No existe el tema «{name}». Los temas son: {names}.")
    raise RecreoError(message.format(name=name, names=", ".join(theme.name for theme in themes)))


def _read_theme(path: Path) -> Theme:
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    words = tuple(
        Word(entry["word"], entry["hint"], entry.get("picture", ""), entry["level"])
        for entry in data["words"]
    )
    return Theme(UUID(data["id"]), data["name"], words, data["language"], data["picture"])
