"""What Combate adds to a report: how often each pupil foretold a fight's winner."""

from collections import Counter
from collections.abc import Sequence

from sqlalchemy import select

from recreo.combate.tables import fights
from recreo.core.database import Database
from recreo.core.game_report import GameReport, owners_by_id, percent
from recreo.core.i18n import _
from recreo.core.identity import Player
from recreo.core.sheet_writer import Sheet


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
        [Sheet(_("Combate"), header, rows, charted=3)],
    )
