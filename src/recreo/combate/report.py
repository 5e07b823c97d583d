"""Builds the tables of the teacher's report on how pupils did in Combate, the dice game.

They cover predictions of who wins a fight, single duels, runs of five duels (expeditions), and the
probability lessons.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import mean

from sqlalchemy import select

from recreo.combate.duel.results import ladder_of, past_duels
from recreo.combate.expedition.record import past_expeditions
from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.record import Answer, answers_of
from recreo.combate.tables import fights
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.sheet_writer import Sheet
from recreo.pupils.game_report import GameReport, owners_by_id, percent
from recreo.pupils.identity import Player


def build_report(database: Database, pupils: Sequence[Player]) -> GameReport:
    owners = owners_by_id(pupils)
    query = select(fights.c.player_id, fights.c.predicted == fights.c.winner).where(
        fights.c.player_id.in_(list(owners)), fights.c.predicted.is_not(None)
    )
    with database.reading() as connection:
        predictions = connection.execute(query).all()
    made = Counter(owners[id] for id, _was_right in predictions)
    right = Counter(owners[id] for id, was_right in predictions if was_right)
    rows = [
        (pupil.caption, made[pupil], right[pupil], percent(right[pupil], made[pupil]))
        for pupil in pupils
        if made[pupil]
    ]
    header = (_("Nombre"), _("Predicciones"), _("Acertadas"), _("Acierto (%)"))
    return GameReport(
        (_("Predicciones"), _("Acertadas")),
        {pupil: (made[pupil], right[pupil]) for pupil in pupils},
        [
            Sheet(_("Combate"), header, rows, charted=3),
            _duels(database, pupils),
            _expeditions(database, pupils),
            _lessons(database, pupils),
        ],
    )


def _duels(database: Database, pupils: Sequence[Player]) -> Sheet:
    rows = []
    for pupil in pupils:
        if past := past_duels(database, pupil):
            costs = [duel.cost for duel in past if duel.cost is not None and not duel.coached]
            beaten = sum(progress.is_beaten for progress in ladder_of(past))
            won = sum(duel.won for duel in past)
            rows.append(
                (pupil.caption, len(past), won, beaten, round(mean(costs)) if costs else None)
            )
    header = (
        _("Nombre"),
        _("Duelos"),
        _("Ganados"),
        _("Rivales vencidos"),
        _("Costo de sus decisiones"),
    )
    return Sheet(_("Duelos"), header, rows, charted=3)


def _expeditions(database: Database, pupils: Sequence[Player]) -> Sheet:
    """Returns the report's table of the expeditions (runs of five duels) each pupil began and won.

    It also has the chance of winning that they gave up in an average fight, by their choice of die
    and charm and by their moves.
    """
    rows = []
    for pupil in pupils:
        past = past_expeditions(database, pupil)
        if marks := [mark for expedition in past for mark in expedition.marks]:
            picks = mean(mark.pick_cost for mark in marks)
            moves = mean(mark.cost for mark in marks)
            won = sum(expedition.is_won for expedition in past)
            rows.append((pupil.caption, len(past), won, round(picks), round(moves)))
    header = (
        _("Nombre"),
        _("Expediciones"),
        _("Completas"),
        _("Probabilidad perdida al equiparse (puntos)"),
        _("Probabilidad perdida al pelear (puntos)"),
    )
    return Sheet(_("Expediciones"), header, rows, charted=2)


def _lessons(database: Database, pupils: Sequence[Player]) -> Sheet:
    """Returns the report's table of how the class answered each probability lesson's questions.

    It has the number of pupils who answered, the percentage who were right, and the commonest wrong
    option. Only each pupil's first try counts.
    """
    owners = owners_by_id(pupils)
    first: dict[tuple[str, Player], Answer] = {}
    for answer in answers_of(database, owners):
        first.setdefault((answer.question, owners[answer.player_id]), answer)
    rows = []
    for lesson in lessons():
        for number, experiment in enumerate(lesson.experiments, 1):
            if given := [answer for answer in first.values() if answer.question == experiment.id]:
                wrong = Counter(answer.answer for answer in given if not answer.is_right)
                options = dict(enumerate(experiment.options))
                commonest = options.get(wrong.most_common(1)[0][0]) if wrong else None
                right = percent(len(given) - wrong.total(), len(given))
                rows.append((f"{lesson.title} {number}", len(given), right, commonest))
    header = (_("Pregunta"), _("Respuestas"), _("Aciertos (%)"), _("El error más común"))
    return Sheet(_("Lecciones"), header, rows, charted=2)
