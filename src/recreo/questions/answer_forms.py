"""Lists the answers that one entry of a word list stands for.

Teachers write "cansado/a", "mom/mum", "lavar(se)" and "ácido desoxirribonucleico (ADN)", and mean
that a pupil may give any one form. An entry whose signs mean something else, such as "km/h" or
"f(x)", has only itself.
"""

import re
from itertools import islice, product

from recreo.core.text import tidy, without_accent

_MOST_FORMS = 32
_ENDINGS = {"a", "as", "o", "os", "es", "ra", "ras", "na", "nas", "sa", "sas", "la", "las"}
_ARTICLES = {"el", "los", "un", "unos"}  # In "el/la", the second part is a word and no ending.
_SHORTEST_STEM = 3
_BRACKETS = re.compile(r"\(([^()]+)\)")


def forms_of(entry: str) -> list[str]:
    """Returns a word list's entry followed by each answer that it abbreviates.

    For example, "cansado/a" gives "cansado/a", "cansado" and "cansada".
    """
    entry = tidy(entry)
    forms = (
        form
        for unbracketed in _with_and_without_brackets(entry)
        for phrase in _alternative_phrases(unbracketed)
        for form in _alternative_words(phrase)
    )
    return list(dict.fromkeys([entry, *filter(None, islice(forms, _MOST_FORMS))]))


def _with_and_without_brackets(entry: str) -> list[str]:
    if not (found := _BRACKETS.search(entry)):
        return [entry]
    before, inside, after = entry[: found.start()], found[1], entry[found.end() :]
    if stem := re.search(r"\S+$", before):
        if len(stem[0]) < _SHORTEST_STEM or not inside.isalpha():
            return [entry]
        longer = before[: stem.start()] + _with_ending(stem[0], inside, is_added=True)
        choices = [before + after, longer + after]
    else:
        choices = [before + after, before + inside + after]
        if inside.isupper() and not after:  # An abbreviation stands alone, and a remark does not.
            choices.append(inside)
    return [form for choice in choices for form in _with_and_without_brackets(tidy(choice))]


def _alternative_phrases(entry: str) -> list[str]:
    """Splits an answer from a word list into its alternative phrases, as for "to lend/to borrow".

    An answer whose slash is between single words, such as "carro/coche viejo", is returned whole.
    """
    parts = [part.strip() for part in entry.split("/")]
    are_phrases = " / " in entry or all(" " in part for part in parts)
    first_words = [part.split()[0] for part in parts if part]
    has_ending = not (_ENDINGS - {"la", "las"}).isdisjoint(first_words[1:])
    return parts if are_phrases and all(map(_is_word, first_words)) and not has_ending else [entry]


def _alternative_words(phrase: str) -> list[str]:
    choices = [_choices_in(word) for word in phrase.split()]
    if len({len(forms) for forms in choices if len(forms) > 1}) == 1:
        # "el/la profesor/a" has two forms, whose words agree.
        count = max(map(len, choices))
        return [" ".join(forms[place % len(forms)] for forms in choices) for place in range(count)]
    return [" ".join(words) for words in islice(product(*choices), _MOST_FORMS)]


def _choices_in(word: str) -> list[str]:
    first, *others = word.split("/")
    if not others or not _is_word(first) or word.isupper():
        return [word]
    choices = [first]
    for other in others:
        ending = other.removeprefix("-")
        if ending in _ENDINGS and len(first) >= _SHORTEST_STEM and first.lower() not in _ARTICLES:
            choices.append(_with_ending(first, ending, is_added=False))
        elif _is_word(other):
            choices.append(other)
        else:
            return [word]
    return choices


def _with_ending(word: str, ending: str, *, is_added: bool) -> str:
    """Applies a gender or plural ending to a word: with "a", "cansado" gives "cansada".

    It also makes "profesora" from "profesor" and "alemana" from "alemán". `is_added` says that the
    ending was written in brackets, as in "flor(es)", instead of after a slash.
    """
    if ending not in _ENDINGS or (is_added and ending == "es"):
        return word + ending
    if ending[0] not in "aoe":  # It repeats the word's last consonant, as in "trabajador/ra".
        ending = ending[1:] if word.endswith(ending[0]) else ending
    stem = re.sub(r"[aoe]s?$" if ending.endswith("s") else r"[aoe]$", "", word)
    return re.sub(r"[áéíó](?=[ns]$)", lambda found: without_accent(found[0]), stem) + ending


def _is_word(text: str) -> bool:
    return len(text) > 1 and not any(map(str.isdecimal, text)) and text[0].isalpha()
