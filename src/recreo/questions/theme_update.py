"""What importing words into a theme would change in it."""

from dataclasses import replace
from typing import NamedTuple

from recreo.core.i18n import _
from recreo.core.text import fold, quoted, some_of, some_quoted
from recreo.questions.vocabulary import NewTheme, Theme, Word


class ThemeUpdate(NamedTuple):
    changed: list[Word]  # These are new, or have another hint or picture.
    with_other_hint: list[Word]
    respelled: dict[Word, Word]  # Each of these gives way to its corrected spelling.


def plan_update(theme: Theme, new: NewTheme) -> ThemeUpdate:
    known = {word.key: word for word in theme.words}
    respelled = _respelled(known, new.words)
    earlier = {word.key: replace(old, text=word.text) for old, word in respelled.items()} | known
    merged = [_updated(earlier.get(key), word) for key, word in new.words.items()]
    changed = [word for word in merged if word != known.get(word.key)]
    with_other_hint = [
        word
        for word in changed
        if word.key in earlier and earlier[word.key].hint not in ("", word.hint)
    ]
    return ThemeUpdate(changed, with_other_hint, respelled)


def describe_update(theme: Theme, update: ThemeUpdate) -> list[str]:
    notes = [
        _("El tema {name} ya existe, y conserva sus otras palabras.").format(
            name=quoted(theme.name)
        )
    ]
    if update.with_other_hint:
        names = some_quoted([word.text for word in update.with_other_hint])
        notes.append(_("Cambian su pista por la del archivo: {names}.").format(names=names))
    if update.respelled:
        names = some_of([f"{old.text} → {new.text}" for old, new in update.respelled.items()])
        notes.append(_("Se corrige su ortografía: {names}.").format(names=names))
    return notes


def _updated(old: Word | None, new: Word) -> Word:
    if old is None:
        return new
    return replace(old, hint=new.hint or old.hint, picture=new.picture or old.picture)


def _respelled(known: dict[str, Word], incoming: dict[str, Word]) -> dict[Word, Word]:
    """Pairs words that differ only in accents, if they share a hint or it is the same list.

    Without that proof, papá would replace papa.
    """
    missing = {fold(key): word for key, word in known.items() if key not in incoming}
    pairs = {
        missing[fold(key)]: word
        for key, word in incoming.items()
        if missing and key not in known and fold(key) in missing
    }
    is_same_list = (len(missing) - len(pairs)) * 2 < len(known)
    return {
        old: new
        for old, new in pairs.items()
        if (fold(old.hint) == fold(new.hint) if old.hint and new.hint else is_same_list)
    }
