"""Finds which pupils need help, and with which themes, from their tests and their recall.

*Recall* is a pupil's first try of a day at a practice question that was asked as a test asks it.
Later tries say little, since practice goes on until the answer is right. Games never count.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sqlalchemy import func, select

from recreo.assignments.cells import Outcome
from recreo.assignments.content import Questions
from recreo.assignments.marking import Marking
from recreo.assignments.school_settings import settings_of
from recreo.assignments.setting import Assignments
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Cell, Sheet
from recreo.core.text import shortened, some_of, spanish_order
from recreo.exercises.answers import NO_TRY, Way, typed_answers
from recreo.pupils.game_report import as_stored, percent
from recreo.pupils.identity import Player
from recreo.questions.library import Library
from recreo.questions.texts import title_of

_LEAST_TRIES = 4  # Fewer than these say nothing of a theme.
_HARDEST = 20


class _Try(NamedTuple):
    pupil: Player
    theme: str
    question: str
    is_right: bool
    is_in_test: bool


@dataclass
class _Tally:
    tries: int = 0
    right: int = 0
    missed: Counter[str] = field(default_factory=Counter)

    def add(self, attempt: _Try) -> None:
        self.tries += 1
        self.right += attempt.is_right
        if not attempt.is_right:
            self.missed[attempt.question] += 1

    @property
    def percent(self) -> int | None:
        return percent(self.right, self.tries)


class Learning:
    """Tallies how often some pupils answer right, by theme and by question, to find who needs help.

    It counts tests, and also *recall*: a pupil's first try of a day at a practice question that is
    asked as a test would ask it.
    """

    def __init__(self, database: Database, pupils: Sequence[Player]) -> None:
        self._pupils, self._pass_percent = pupils, settings_of(database).scale.pass_percent
        self._totals = defaultdict[tuple[Player, bool], _Tally](_Tally)
        self._themes = defaultdict[Player, dict[tuple[str, bool], _Tally]](dict)
        self._questions = defaultdict[tuple[str, str], _Tally](_Tally)
        for attempt in (*_in_tests(database, pupils), *_recalled(database, pupils)):
            self._totals[attempt.pupil, attempt.is_in_test].add(attempt)
            tallies = self._themes[attempt.pupil]
            tallies.setdefault((attempt.theme, attempt.is_in_test), _Tally()).add(attempt)
            self._questions[attempt.question, attempt.theme].add(attempt)

    @staticmethod
    def titles() -> list[str]:
        return [_("Pruebas (%)"), _("Recuerda (%)")]

    def cells_of(self, pupil: Player) -> list[Cell]:
        return [self._totals[pupil, is_in_test].percent for is_in_test in (True, False)]

    def who_needs_help(self) -> Sheet:
        """Returns a sheet with a row for each pupil and theme below the pass mark, the weakest
        first.
        """
        rows = []
        for pupil in self._pupils:
            tallies = self._themes[pupil]
            for theme in dict.fromkeys(name for name, _is_in_test in tallies):
                own = [tallies.get((theme, is_in_test), _Tally()) for is_in_test in (True, False)]
                weak = [
                    tally
                    for tally, least in zip(own, (1, _LEAST_TRIES), strict=True)
                    if self._is_weak(tally, least)
                ]
                if weak:
                    misses = (own[0].missed + own[1].missed).most_common()
                    missed = [shortened(title, 40) for title, _count in misses]
                    row = (pupil.caption, theme, own[0].percent, own[1].percent, some_of(missed, 4))
                    rows.append((min(tally.right / tally.tries for tally in weak), row))
        rows.sort(key=lambda pair: pair[0])
        header = (_("Nombre"), _("Tema"), *self.titles(), _("Le cuesta"))
        return Sheet(_("Quién necesita ayuda"), header, [row for _share, row in rows])

    def hardest_questions(self) -> Sheet:
        rows = [
            (question, theme, tally.tries, tally.tries - tally.right, tally.percent)
            for (question, theme), tally in self._questions.items()
            if tally.missed
        ]
        rows.sort(key=lambda row: (-row[3], row[2], spanish_order(row[0])))
        header = (_("Pregunta"), _("Tema"), _("Respuestas"), _("Falladas"), _("Acierto (%)"))
        return Sheet(_("Lo que más cuesta"), header, rows[:_HARDEST], charted=3)

    def _is_weak(self, tally: _Tally, least_tries: int) -> bool:
        return tally.tries >= least_tries and 100 * tally.right < self._pass_percent * tally.tries


def _in_tests(database: Database, pupils: Sequence[Player]) -> Iterator[_Try]:
    """Yields the pupils' answers in tests, each as right or wrong.

    A question that a pupil left blank counts as wrong only once the test is closed, as it does for
    the mark.
    """
    for test in Assignments(database).concerning(pupils):
        if isinstance(content := test.content, Questions) and content.kind == "test":
            marking = Marking(database, test, content, pupils)
            titles = list(map(title_of, content.questions))
            for pupil in marking.papers:
                paper = marking.marked_paper(pupil)
                for title, cell in zip(titles, marking.cells_of(paper), strict=True):
                    if cell.outcome is not Outcome.EMPTY or (paper.typed and test.is_closed()):
                        yield _Try(
                            pupil, content.theme_name, title, cell.outcome is Outcome.RIGHT, True
                        )


def _recalled(database: Database, pupils: Sequence[Player]) -> Iterator[_Try]:
    columns, owners = typed_answers.c, {id.hex: pupil for pupil in pupils for id in pupil.ids}
    themes = {theme.id.hex: theme for theme in Library(database).all()}
    query = select(
        *(as_stored(columns.player_id), as_stored(columns.theme_id), columns.question_id),
        *(func.date(columns.answered_at, "localtime"), columns.is_right),
    ).where(columns.try_number == NO_TRY, columns.way == Way.AS_WRITTEN)
    with database.reading() as connection:
        rows = connection.execute(query.order_by(columns.answered_at)).all()
    seen = set()
    for player_id, theme_id, question_id, day, is_right in rows:
        pupil, theme = owners.get(player_id), themes.get(theme_id)
        question = theme and theme.by_id.get(question_id)
        if (
            pupil
            and theme
            and question
            and (key := (pupil, theme_id, question_id, day)) not in seen
        ):
            seen.add(key)
            yield _Try(pupil, theme.name, title_of(question), bool(is_right), False)
