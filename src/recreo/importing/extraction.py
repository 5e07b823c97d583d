"""The playable words of listings, with notes on all that is guessed, merged or left out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from recreo.core.bulk import in_bulk
from recreo.core.errors import RecreoError
from recreo.core.grids import Row
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.sheet_writer import unguarded
from recreo.core.text import MAX_NAME_LENGTH, fold, printable, quoted, some_of, some_quoted, tidy
from recreo.importing.column_choice import Choices, chosen_listings
from recreo.importing.listing import Listing, Skipped, check_word_count
from recreo.questions.vocabulary import MAX_HINT_LENGTH, NewTheme, Word, checked_word

MEANING_SEPARATOR = " · "
_REPORT_EVERY = 2000
_NUMBERING = re.compile(r"^\d{1,4}[.)]-? +(?=\D)")
# These are the marks of a line that was not split, of a sentence, or of a dictionary's "(m.)".
_DOUBTFUL = re.compile(
    r"[*#|:\[\]{}<>=]|\w{5}[.;!?] \S|^\W+ |^\(|^\d+ (?!de )|(\S+ ){4}|\w{2} \([^)]* [^)]*\)|[🀀-🫿]"
    r"|\(\w{1,5}\.\)"
)
_SIGNATURE = re.compile(
    r"(elaborado|revisado|hecho) por\b|firma del? (la )?(docente|profes|padre|tutor)", re.IGNORECASE
)
_ABBREVIATION = re.compile(
    r"([^\Waeiouáéíóú]{1,4}|sra|srta|dra|uds?|págs?|etc|av|núm|tel|lic|ing|prof)\.", re.IGNORECASE
)
_TOTAL = re.compile(
    r"(suma |sub|gran )?total(es)?( (de |of )?(palabras|t[ée]rminos|words|terms|general))?"
    r"\s*[:=]?\s*(?P<count>\d+( \w+)?)?",
    re.IGNORECASE,
)


@dataclass
class Extraction:
    themes: dict[str, NewTheme] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    duplicates: int = 0

    @property
    def count(self) -> int:
        return sum(len(theme.words) for theme in self.themes.values())


@in_bulk()
def extract(
    listings: Sequence[Listing], choices: Choices, report: Report = unreported
) -> Extraction:
    listings = chosen_listings(listings, choices)
    total, done = sum(len(each.rows) for each in listings), 0
    check_word_count(total)
    collector = _Collector()
    for listing in listings:
        where = f"{tidy(listing.name)}: " if len(listings) > 1 else ""
        language = dict(enumerate(listing.languages)).get(listing.word or 0) or "es"
        skipped, heading = list(listing.skipped), listing.name
        for row in listing.rows:
            # A merged cell is blank below its first row.
            heading = row.cell(listing.theme).strip() or heading
            done += 1
            if done % _REPORT_EVERY == 0:
                report(done / total)
            try:
                collector.add(_word(row, listing), choices.theme or heading, language)
            except RecreoError as error:
                skipped.append(Skipped(row.line, str(error)))
        collector.result.skipped += [Skipped(line, where + why) for line, why in sorted(skipped)]
    collector.result.notes = [*collector.notes(), *_notes_of(listings)]
    return collector.result


class _Collector:
    """Puts words in their themes, and merges those that are repeated."""

    def __init__(self) -> None:
        self.result = Extraction()
        self._themes_by_cell: dict[str, NewTheme] = {}
        self._repeated: dict[str, None] = {}
        self._with_meanings: dict[str, None] = {}
        self._cut_names: list[str] = []

    def add(self, word: Word, theme: str, language: str) -> None:
        words = (self._themes_by_cell.get(theme) or self._new_theme(theme, language)).words
        if first := words.get(word.key):
            word = self._merged(first, word)
            self.result.duplicates += 1
        words[word.key] = word

    def notes(self) -> list[str]:
        repeated = [text for text in self._repeated if text not in self._with_meanings]
        merged = list(self._with_meanings)
        notes = {
            _("Revisa estas entradas, que quizá no son palabras: {names}."): self._doubtful(),
            _("Tienen varios significados, que se juntan en su pista: {names}."): merged,
            _("Están repetidas, y se toman una vez: {names}."): repeated,
            _("Nombres de tema que se acortan: {names}."): self._cut_names,
        }
        return [note.format(names=some_quoted(names)) for note, names in notes.items() if names]

    def _doubtful(self) -> list[str]:
        """Also doubts the few words that have no hint, where the rest do."""
        words = [word for theme in self.result.themes.values() for word in theme.words.values()]
        are_hints_usual = sum(bool(word.hint) for word in words) >= 0.7 * len(words)
        return [
            word.text
            for word in words
            if _DOUBTFUL.search(word.text) or (are_hints_usual and not word.hint)
        ]

    def _new_theme(self, cell: str, language: str) -> NewTheme:
        name = printable(tidy(unguarded(cell)))
        if len(name) > MAX_NAME_LENGTH:
            name = name[:MAX_NAME_LENGTH].strip()
            self._cut_names.append(name)
        theme = self.result.themes.setdefault(fold(name), NewTheme(name, language))
        self._themes_by_cell[cell] = theme
        return theme

    def _merged(self, first: Word, other: Word) -> Word:
        meanings = [each for each in first.hint.split(MEANING_SEPARATOR) if each]
        known = {fold(each).rstrip(".") for each in (*meanings, first.hint, "")}
        self._repeated[first.text] = None
        if fold(other.hint).rstrip(".") in known:
            return first
        hint = MEANING_SEPARATOR.join([*meanings, other.hint])
        if len(hint) > MAX_HINT_LENGTH:
            message = _("Otro significado de {word} no cabe en su pista, de {limit} caracteres.")
            raise RecreoError(message.format(word=quoted(first.text), limit=MAX_HINT_LENGTH))
        if meanings:
            self._with_meanings[first.text] = None
        return replace(first, hint=hint)


def _notes_of(listings: Sequence[Listing]) -> list[str]:
    """Says a note once, after the names of the sheets or decks that it is about."""
    names = defaultdict[str, dict[str, None]](dict)
    for listing in listings:
        for note in listing.notes:
            names[note][tidy(listing.name)] = None
    count = len({tidy(listing.name) for listing in listings})
    return [
        note if len(about) == count else f"{some_of(list(about), 3)}: {note}"
        for note, about in names.items()
    ]


def _word(row: Row, listing: Listing) -> Word:
    text, hint = (unguarded(row.cell(column).strip()) for column in (listing.word, listing.hint))
    if _is_total(text, hint, row, listing):
        raise RecreoError(_("Es la fila del total."))
    if _SIGNATURE.match(text):
        raise RecreoError(_("Es una firma."))
    level, picture = row.cell(listing.level).strip(), row.cell(listing.picture).strip()
    word = checked_word(_NUMBERING.sub("", text).replace("_", " ").strip(",; "), hint)
    is_abbreviation = word.text.count(".") > 1 or _ABBREVIATION.fullmatch(word.text)
    if word.text.endswith(".") and not is_abbreviation:  # The full stop ends a typed list.
        word = replace(word, text=word.text[:-1])
    is_picture = len(picture) <= 12 and (
        picture.startswith("#") or not any(map(str.isalnum, picture))
    )
    if picture and is_picture:
        word = replace(word, picture=printable(picture))
    if re.fullmatch(r"[23]([.,]0+)?", level):
        word = replace(word, level=int(level[0]))
    return word


def _is_total(text: str, hint: str, row: Row, listing: Listing) -> bool:
    """Keeps the word "total" where it has a definition, or is one of a list with none."""
    found = _TOTAL.fullmatch(text)
    if not found or (hint and not re.fullmatch(r"[=\d].{0,20}", hint)):
        return False
    has_figure = (
        found["count"]
        or hint
        or any(cell.strip().isdigit() for cell in row.cells[(listing.word or 0) :])
    )
    closes_table = row is listing.rows[-1] and listing.rows[0].cell(listing.hint)
    return bool(has_figure or closes_table or text.casefold() != "total")
