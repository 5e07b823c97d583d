"""Lists the conjugations and irregular forms of a Spanish or English word, to blank them in clues.

Words are in lower case and without accents. A clue's language is not known, so the rules of both
languages apply to every word, and most of the forms that they give do not exist.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_SHORTEST_STEM = 3
_FUTURE = "e as a emos eis an ia ias iamos iais ian"
_OF_AR = (
    "o as a amos ais an e es emos eis en aste asteis aron aba abas abamos abais aban ara aras "
    "aramos aran ase ases asen ando ado ada ados adas ad"
)
_OF_ER_AND_IR = (
    "o es e emos imos eis is en a as amos ais an i iste io isteis ieron ia ias iamos iais ian "
    "iera ieras ieramos ieran iese iesen iendo ido ida idos idas ed id eron era eran endo"
)
_ANY_ENDING = {*_OF_AR.split(), *_OF_ER_AND_IR.split(), "os"}
_PRONOUNS = "me te se nos lo la los las le les"
# A stem's last letters, and how they are written before some endings: buscar, busqué.
_RESPELLINGS = {
    "ar": (("c", "qu"), ("g", "gu"), ("z", "c")),
    "er": (("c", "zc"), ("c", "z"), ("g", "j"), ("e", "ey")),
    "ir": (("c", "zc"), ("c", "z"), ("g", "j"), ("gu", "g"), ("u", "uy")),
}
# These look like forms of comer, parar, entrar or par, but nearly always mean something else.
_OTHER_WORDS = "como para entre sobre una unas uno unos esta estas este esto cada solo tener pared"


def other_forms(word: str) -> set[str]:
    """Returns a word's conjugations, and its irregular plural, feminine or comparative.

    "tener" gives "tengo" and "tuvo", "actor" gives "actriz", and "go" gives "went". It goes only
    from a dictionary's form to the others, so "went" does not give "go".
    """
    base = re.sub(r"(?<=[aei]r)se$", "", word)
    forms = {*_conjugations(base), *_english_forms(word), *_listed_forms(base)}
    return forms.difference(_OTHER_WORDS.split())


def _conjugations(verb: str) -> Iterator[str]:
    stem, kind = verb[:-2], verb[-2:]
    if kind not in _RESPELLINGS or len(stem) < 2:
        return
    respelt = (
        stem.removesuffix(old) + new for old, new in _RESPELLINGS[kind] if stem.endswith(old)
    )
    endings = (_OF_AR if kind == "ar" else _OF_ER_AND_IR).split()
    yield from (start + ending for start in (stem, *respelt) for ending in endings)
    yield from (verb + ending for ending in _FUTURE.split())
    gerund = stem + ("ando" if kind == "ar" else "iendo")
    yield from (start + pronoun for start in (verb, gerund) for pronoun in _PRONOUNS.split())


def _english_forms(word: str) -> Iterator[str]:
    """Yields the regular forms, such as "baked", "running" and "happier"."""
    if len(word) >= _SHORTEST_STEM:
        stems = (word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word))
        yield from (stem + ending for stem in stems for ending in ("ed", "ing", "er", "est"))


def _listed_forms(word: str) -> Iterator[str]:
    listed = _irregular_forms()
    found = [("", listed.get(word, []))]
    found += [(word[:cut], listed.get("+" + word[cut:], [])) for cut in range(len(word))]
    for prefix, forms in found:
        for form in forms:
            endings = _ANY_ENDING if form.endswith("-") else [""]
            yield from (prefix + form.removesuffix("-") + ending for ending in endings)


@cache
def _irregular_forms() -> dict[str, list[str]]:
    text = (Path(__file__).parent / "data/irregular_forms.txt").read_text(encoding="utf-8")
    lines = (line.split() for line in text.splitlines() if not line.startswith("#"))
    return {word: forms for word, *forms in lines}
