"""Turns the sheets or decks read from an imported file into themes of questions, ready to store.

It also collects notes for the user on everything that was guessed, merged or skipped.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from recreo.core.blobs import digest_of
from recreo.core.bulk import in_bulk
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.progress import Report, unreported
from recreo.core.sheet_writer import unguarded
from recreo.core.text import MAX_NAME_LENGTH, fold, printable, quoted, some_of, some_quoted, tidy
from recreo.importing.column_choice import Choices, chosen_listings
from recreo.importing.listing import Listing, Skipped, check_word_count
from recreo.importing.plain_answers import are_truths
from recreo.importing.row_question import question_in_row
from recreo.questions.letters import is_letter
from recreo.questions.question import MAX_PROMPT_LENGTH, Question, QuestionKind
from recreo.questions.texts import solution_of, title_of
from recreo.questions.theme_update import identity_of
from recreo.questions.vocabulary import NewTheme, words_in

MEANING_SEPARATOR = " · "
_REPORT_EVERY, _SAMPLE_ROWS = 2000, 1000
# These are the marks of a line that was not split, of a sentence, or of a dictionary's "(m.)".
_DOUBTFUL = re.compile(
    r"[*#|:\[\]{}<>=]|\w{5}[.;!?] \S|^\W+ |^\(|^\d+ (?!de )|(\S+ ){4}|\w{2} \([^)]* [^)]*\)|[🀀-🫿]"
    r"|\(\w{1,5}\.\)"
)


@dataclass
class Extraction:
    themes: dict[str, NewTheme] = field(default_factory=dict)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    duplicates: int = 0

    @property
    def count(self) -> int:
        return sum(len(theme.questions) for theme in self.themes.values())


@in_bulk()
def extract(
    listings: Sequence[Listing], choices: Choices, report: Report = unreported
) -> Extraction:
    listings = chosen_listings(listings, choices)
    total, done = sum(len(listing.rows) + len(listing.entries) for listing in listings), 0
    check_word_count(total)
    collector = _Collector()
    for listing in listings:
        where = f"{tidy(listing.name)}: " if len(listings) > 1 else ""
        skipped, heading = list(listing.skipped), listing.name
        for line, question, theme in listing.entries:
            if choices.only_words and not words_in(question):
                skipped.append(Skipped(line, str(_no_word_in(question))))
            else:
                collector.add_entry(question, choices.theme or theme or heading, listing)
        has_truths = are_truths([row.cell(listing.word) for row in listing.rows[:_SAMPLE_ROWS]])
        for row in listing.rows:
            # A merged cell is blank below its first row.
            heading = row.cell(listing.theme).strip() or heading
            done += 1
            if done % _REPORT_EVERY == 0:
                report(done / total)
            try:
                question = question_in_row(
                    row, listing, has_truths=has_truths, only_words=choices.only_words
                )
                if choices.only_words and not any(map(is_letter, question.answer)):
                    raise _no_word_in(question)
                collector.add_row(question, choices.theme or heading, listing)
            except RecreoError as error:
                skipped.append(Skipped(row.line, str(error)))
        collector.result.skipped += [Skipped(line, where + why) for line, why in sorted(skipped)]
    collector.result.notes = [*collector.notes(), *_notes_of(listings)]
    return collector.result


def _no_word_in(question: Question) -> RecreoError:
    message = _("{answer} no es una palabra. «recreo questions import» sí la trae.")
    return RecreoError(message.format(answer=quoted(solution_of(question))))


class _Collector:
    """Sorts the questions read from an imported file into themes, and merges those that
    are repeated.
    """

    def __init__(self) -> None:
        self.result = Extraction()
        self._themes_by_cell: dict[str, NewTheme] = {}
        self._repeated: dict[str, None] = {}
        self._with_meanings: dict[str, None] = {}
        self._cut_names: list[str] = []
        self._from_rows: list[Question] = []

    def add_entry(self, question: Question, theme_name: str, listing: Listing) -> None:
        """Adds a question from an imported question bank to the theme that the file puts it in.

        It is counted as a duplicate, and kept once, only if that theme already has an identical
        one.
        """
        theme = self._theme_for(question, theme_name, listing)
        if theme.questions.get(identity := identity_of(question), question) != question:
            identity = digest_of(repr(question).encode())[:16]
        if identity in theme.questions:
            self._repeated[title_of(question)] = None
            self.result.duplicates += 1
        theme.questions[identity] = question

    def add_row(self, question: Question, theme_name: str, listing: Listing) -> None:
        if listing.has_questions or question.kind is not QuestionKind.WORD:
            self.add_entry(question, theme_name, listing)
            return
        questions = self._theme_for(question, theme_name, listing).questions
        if first := questions.get(identity := identity_of(question)):
            question = self._merged(first, question)
            self.result.duplicates += 1
        else:
            self._from_rows.append(question)
        questions[identity] = question

    def _theme_for(self, question: Question, cell: str, listing: Listing) -> NewTheme:
        if (theme := self._themes_by_cell.get(cell)) is None:
            language = dict(enumerate(listing.languages)).get(listing.word or 0) or "es"
            theme = self._new_theme(cell, language)
        if listing.media:
            theme.media |= {
                digest: listing.media[digest]
                for digest in question.digests
                if digest in listing.media
            }
        return theme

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
        """Returns the imported words that the user should check, since they may be headings or
        lines that were split wrongly.

        They contain odd signs or many words, or lack a hint in a list where most words have one.
        """
        words = self._from_rows
        are_hints_usual = sum(bool(word.prompt) for word in words) >= 0.7 * len(words)
        return [
            word.answer
            for word in words
            if _DOUBTFUL.search(word.answer)
            or (are_hints_usual and not (word.prompt or word.picture))
        ]

    def _new_theme(self, cell: str, language: str) -> NewTheme:
        name = printable(tidy(unguarded(cell)))
        if len(name) > MAX_NAME_LENGTH:
            name = name[:MAX_NAME_LENGTH].strip()
            self._cut_names.append(name)
        theme = self.result.themes.setdefault(fold(name), NewTheme(name, language))
        self._themes_by_cell[cell] = theme
        return theme

    def _merged(self, first: Question, other: Question) -> Question:
        meanings = [meaning for meaning in first.prompt.split(MEANING_SEPARATOR) if meaning]
        known = {fold(meaning).rstrip(".") for meaning in (*meanings, first.prompt, "")}
        self._repeated[first.answer] = None
        if fold(other.prompt).rstrip(".") in known:
            return first
        hint = MEANING_SEPARATOR.join([*meanings, other.prompt])
        if len(hint) > MAX_PROMPT_LENGTH:
            message = _("Otro significado de {word} no cabe en su pista, de {limit} caracteres.")
            raise RecreoError(message.format(word=quoted(first.answer), limit=MAX_PROMPT_LENGTH))
        if meanings:
            self._with_meanings[first.answer] = None
        return first._replace(prompt=hint)


def _notes_of(listings: Sequence[Listing]) -> list[str]:
    """Gathers the messages for the user about each sheet or deck of an import, without duplicates.

    A message that applies to only some sheets or decks is prefixed with their names.
    """
    names = defaultdict[str, dict[str, None]](dict)
    for listing in listings:
        for note in listing.notes:
            names[note][tidy(listing.name)] = None
    count = len({tidy(listing.name) for listing in listings})
    return [
        note if len(about) == count else f"{some_of(list(about), 3)}: {note}"
        for note, about in names.items()
    ]
