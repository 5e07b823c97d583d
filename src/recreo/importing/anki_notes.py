"""Turns flash cards from Anki, in a deck or a text export, into rows of words and hints
to import.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import mean

from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.text import some_quoted
from recreo.importing.attachments import first_of_each
from recreo.importing.cloze import split_cloze
from recreo.importing.columns import role_of
from recreo.importing.line_signs import SPANISH_LOOK
from recreo.importing.listing import Listing, Skipped, cannot_be_asked, short_names
from recreo.importing.markup import as_one_line, files_named_in, text_of_html

_MEDIA = re.compile(r"\[sound:[^\]]*\]|<img\b[^<>]*>", re.IGNORECASE)
# A whole deck outweighs a chance "car" or "chair", so it can go by more signs than one word can.
_LOOKS_SPANISH = re.compile(
    SPANISH_LOOK + r"|[¿¡]|^(el|la|los|las|un|una) |([ai]r|dad)$", re.IGNORECASE
)
_SAMPLE_ROWS = 200
_CLEAR_LEAD = 0.25  # One side is the Spanish one if this share more of its fields look so.


def deck_names(decks: Iterable[str]) -> dict[str, str]:
    return short_names({deck: re.split("::|\x1f", deck) for deck in decks})


def deck_listings(
    name: str,
    notes: Sequence[Row],
    titles: list[str],
    fields: Sequence[int],
    take: Callable[[str], str],
    *,
    is_html: bool,
) -> list[Listing]:
    """Converts the Anki notes (flash cards) of one deck and note type into tables of
    words and hints.

    `titles` are the columns' names. `fields` are the indexes of the notes' own columns, as opposed
    to those that Anki's export adds. `take` imports a picture or a sound by its file name, and
    returns the hash under which it is stored.
    """
    cards, clozes, skipped, attached = [], [], [], {}
    has_masks = any(title.lower().endswith(" mask") for title in titles)
    for note in notes:
        whole = " ".join(note.cells)
        if has_masks or "::image-occlusion:" in whole:
            skipped.append(Skipped(note.line, str(cannot_be_asked(_("tapar una imagen")))))
            continue
        if files := files_named_in(whole):
            attached[note.line] = first_of_each(files, take)
        cells = [_MEDIA.sub("", cell) for cell in note.cells]
        cells = list(map(text_of_html, cells)) if is_html else cells
        gaps = [gap for cell in cells for gap in split_cloze(cell)]
        clozes += [Row(note.line, list(gap)) for gap in gaps]
        if not gaps:
            cards.append(Row(note.line, cells))
    listings = [Listing([], [], name=name, skipped=skipped, is_fixed=True)] if skipped else []
    if cards:
        firsts = [
            Row(card.line, [cell.partition("\n")[0] for cell in card.cells]) for card in cards
        ]
        word, hint = _sides(firsts[:_SAMPLE_ROWS], titles, fields)
        examples = (
            column
            for column in fields
            if role_of(titles[column]) == "example" and column not in (word, hint)
        )
        others = dict(zip(["example"], examples, strict=False))
        listing = Listing(cards, titles, word, hint, name=name, attached=attached, others=others)
        if any("\n" in card.cell(word) for card in cards):
            listing = listing.with_notes(_("De cada anverso se toma solo la primera línea."))
        for card in cards:
            card.cells[:] = [
                cell.partition("\n")[0] if column == word else as_one_line(cell)
                for column, cell in enumerate(card.cells)
            ]
        listings.append(listing)
    if clozes:
        remark = _("Cada hueco es una palabra, y su oración es la pista.")
        listings.append(
            Listing(
                clozes, ["", ""], 0, 1, name=name, notes=(remark,), is_fixed=True, attached=attached
            )
        )
    return listings


def _sides(sample: list[Row], titles: list[str], fields: Sequence[int]) -> tuple[int, int]:
    """Returns the indexes of the columns that hold the word and the hint in some Anki notes.

    The fields' names decide, or else their order. The two are swapped if the supposed word is much
    longer than the hint.
    """
    with_text = [
        column
        for column in fields
        if any(re.search(r"[^\W\d]", row.cell(column)) for row in sample)
    ]
    columns = list(dict.fromkeys([*with_text, *fields]))

    def named(*roles: str) -> list[int]:
        return [column for role in roles for column in with_text if role_of(titles[column]) == role]

    word = [*named("es", "word"), *columns][0]
    hint = next(column for column in (*named("hint"), *columns) if column != word)
    lengths = [mean(len(row.cell(side).split()) for row in sample) for side in (word, hint)]
    return (hint, word) if lengths[0] >= lengths[1] + 2 and lengths[1] >= 0.5 else (word, hint)


def in_one_direction(listings: list[Listing]) -> list[Listing]:
    """Swaps word and hint in the decks that have their Spanish on the back.

    This happens only if another deck has its Spanish on the front, so that all the decks agree.
    """
    leads = list(map(_spanish_lead, listings))
    if not leads or max(leads) < _CLEAR_LEAD:
        return listings
    opposite = [
        listing for listing, lead in zip(listings, leads, strict=True) if lead <= -_CLEAR_LEAD
    ]
    note = _("Mazos que van en sentido contrario, y de los que se toma el otro lado: {names}.")
    note = note.format(names=some_quoted([listing.name for listing in opposite]))
    return [
        replace(listing, word=listing.hint, hint=listing.word, notes=(*listing.notes, note))
        if lead <= -_CLEAR_LEAD
        else listing
        for listing, lead in zip(listings, leads, strict=True)
    ]


def _spanish_lead(listing: Listing) -> float:
    """Measures which side of an Anki deck's cards looks Spanish: 1 for the words, -1 for the hints.

    It serves to swap the sides of decks that are the other way round. Returns 0 for a deck whose
    hints are definitions instead of translations.
    """
    sample = listing.rows[:_SAMPLE_ROWS]
    words, hints = (
        [row.cell(side).strip() for row in sample] for side in (listing.word, listing.hint)
    )
    if listing.is_fixed or not any(hints) or mean(len(hint.split()) for hint in hints) > 3:
        return 0
    return mean(
        bool(_LOOKS_SPANISH.search(word)) - bool(_LOOKS_SPANISH.search(hint))
        for word, hint in zip(words, hints, strict=True)
    )
