"""Blanks a word out of its own hint, so that the hint can be shown without giving the word away."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from recreo.core.text import tidy, without_accent
from recreo.questions.word_forms import other_forms

GAP = "___"
_ARTICLE = re.compile(
    r"^(?:(?:el|la|los|las|lo|un|una|unos|unas|the|a|an|to|le|les|une|der|die|das|il)[ /]+|l['’])+"
)
# An ending stands for another form of the word before it: abierto/a, actor(-triz), niño, -a.
_ENDING = re.compile(r"(?<=\w)\s*(?:[/,(\s]\s*-\w{1,4}|[/(](?:[aeo]s?|s|[a-zñ]a))\)?(?!\w)")
_ALTERNATIVES = re.compile(r"[/,;()\[\]=]| (?:o|u|or) ")
_PREPOSITION_AT_END = re.compile(r" (a|con|de|en|por|para)$")
_SHORTEST_STEM = 3
_MAIN_WORD = re.compile(r"\b(?!(?:los|las|del|con|por|una|que|the|and)\b)\w{3,}", re.IGNORECASE)
# A form that follows these words is what the question is about, as in "Plural de «lápiz»".
_GRAMMAR_QUESTION = re.compile(
    r"\b(plural|singular|femenino|masculino|hembra|macho|infinitivo|infinitive|feminine|masculine)"
    r"( form)?( del?| of|:)( el| la)?( verbo| palabra)? \W?$"
)
# With -o and with -a, each of these stems is two words and not two genders: puerto and puerta.
_TWO_WORDS = re.compile(
    "band|barr|cas|cer|cigarr|cuadr|cuent|foc|grad|libr|lim|mang|marc|mod|pal|pas|past|plat|plaz|"
    "plum|puert|punt|rat|ray|suel|tall|vel"
)


@lru_cache(10_000)  # The server works out every test's clues for each computer that joins.
def clue_for(word: str, hint: str) -> str:
    """Returns the hint with every form of the word replaced by a gap.

    That covers either gender, singular and plural, each alternative that the word lists, and its
    conjugations and irregular forms. Those last two stay if the hint has nothing else, as in a list
    of verbs that asks for "go" with "went, gone".
    """
    hint = tidy(hint)
    clue = _blanked(word, hint, with_other_forms=True)
    return clue if says_something(clue) else _blanked(word, hint, with_other_forms=False)


def can_fill_a_gap(word: str, sentence: str) -> bool:
    """Says whether a sentence has the word itself, and not only a conjugated or irregular form."""
    return GAP in _blanked(word, tidy(sentence), with_other_forms=False)


def says_something(clue: str) -> bool:
    return re.search(r"[^\s_.,;:/()¿?¡!·-]", clue) is not None


def _blanked(word: str, hint: str, *, with_other_forms: bool) -> str:
    plain = _plain(hint)
    forms = sorted({*_forms(_plain(word)), *_telling_parts(word, hint)}, key=len, reverse=True)
    patterns = [pattern for form in forms if (pattern := _pattern(form, plain, with_other_forms))]
    if not patterns:
        return hint
    found = re.finditer(rf"(?<![^\W_])(?:{'|'.join(patterns)})(?![^\W_])", plain)
    for match in reversed(list(found)):
        if match[0] in forms or not _GRAMMAR_QUESTION.search(plain, 0, match.start()):
            hint = hint[: match.start()] + GAP + hint[match.end() :]
    return hint


def _forms(word: str) -> Iterator[str]:
    """Yields the word, and its variants without articles, endings and brackets.

    "el gato" also gives "gato", "abierto/a" gives "abierto", and "nombre (sigla)" gives "nombre"
    and "sigla".
    """
    yield word
    parts = _ALTERNATIVES.split(_ARTICLE.sub("", _ENDING.sub("", word.replace("@", "o"))))
    for part in parts:
        form = _ARTICLE.sub("", part.strip()).strip(" ¿?¡!.")
        # A grammar note, such as "(m.)" or "(la)", is no form of the word.
        if form and (len(parts) == 1 or (len(form) > 1 and not _ARTICLE.fullmatch(form + " "))):
            yield form
            yield _PREPOSITION_AT_END.sub("", form)


def _telling_parts(phrase: str, hint: str) -> list[str]:
    """Returns the words to blank out of a hint, so that it does not give away an answer
    of several words.

    Those are all the main words of the answer, `phrase`, if the hint contains every one, and
    otherwise its proper nouns.
    """
    parts = _MAIN_WORD.findall(phrase)
    if len(parts) > 1 and {*map(_plain, parts)} <= {*re.findall(r"\w+", _plain(hint))}:
        return list(map(_plain, parts))
    has_names = any(part.istitle() and not phrase.startswith(part) for part in parts)
    return [_plain(part) for part in parts if has_names and part.istitle()]


def _pattern(form: str, hint: str, with_other_forms: bool) -> str:
    """Returns a regular expression that finds an answer in its hint, so that it can be blanked.

    It matches the plural and the other gender too, and conjugations if `with_other_forms`.

    It has only the spellings that the hint could contain, and is "" if there are none, since
    compiling it is most of the cost of a clue.
    """
    words = re.findall(r"\w+", form)
    if not words:
        return re.escape(form)
    patterns, said, letters = [], set(re.findall(r"[^\W_]+", hint)), "".join(words)
    spellings = [
        {spelling for spelling in _inflections(word) if spelling in hint}
        | (said & other_forms(word) if with_other_forms else set())
        for word in words
    ]
    if all(spellings):
        choices = ("|".join(sorted(own, key=len, reverse=True)) for own in spellings)
        patterns.append(r"[\W_]{1,3}".join(f"(?:{choice})" for choice in choices))
    if letters in re.sub("[-. ]", "", hint):
        is_acronym = 1 < len(letters) <= 6 and len(words) in (1, len(letters))
        # These gaps cover S.N.C., and also "arco iris" for arcoíris or a word in syllables.
        patterns.append((r"(?:\. ?|-)?" if is_acronym else "[- ]?").join(letters))
    return "|".join(patterns)


def _inflections(word: str) -> set[str]:
    singulars = {word, *_singulars(word)}
    genders = {form for singular in singulars for form in (singular, *_other_genders(singular))}
    return genders | {form for gender in genders for form in _plurals(gender)}


def _singulars(word: str) -> Iterator[str]:
    """Yields the possible singulars of a word, and "lavar" for a reflexive verb like "lavarse"."""
    for ending, singular in (("ces", "z"), ("ies", "y"), ("es", ""), ("s", ""), ("rse", "r")):
        stem = word.removesuffix(ending) + singular
        if word.endswith(ending) and len(stem) >= _SHORTEST_STEM:
            yield stem


def _plurals(word: str) -> list[str]:
    if word.endswith("z"):
        return [word[:-1] + "ces"]
    return [word + "s", word + "es", *([word[:-1] + "ies"] if word.endswith("y") else [])]


def _other_genders(word: str) -> Iterator[str]:
    if len(word) < _SHORTEST_STEM:
        return
    if word[-1] in "oa" and not _TWO_WORDS.fullmatch(word[:-1]):
        yield word[:-1] + ("a" if word[-1] == "o" else "o")
    if re.search(r"\w\w(or|on|es|in|an|ol|uz)$", word):  # These are like profesor and león.
        yield word + "a"
    if re.search(r"\w\w(or|on|es|in|an|ol|uz)a$", word):
        yield word[:-1]
    if re.search(r"\w\w(nt|f)[ea]$", word):  # These are like presidente and jefe.
        yield word[:-1] + ("a" if word[-1] == "e" else "e")


def _plain(text: str) -> str:
    """Returns the text in lower case and without accents, with every character at its original
    index.
    """
    return "".join(map(_plain_sign, text))


@lru_cache(1000)
def _plain_sign(sign: str) -> str:
    return without_accent(unicodedata.normalize("NFKC", sign).lower()[0])
