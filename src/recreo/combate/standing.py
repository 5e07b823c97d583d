"""A pupil's stars and medals in Combate."""

from itertools import pairwise

from sqlalchemy import select

from recreo.combate.tables import fights, stored_setup
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.identity import Player
from recreo.core.standing import Medal, Standing


def standing_of(database: Database, pupil: Player) -> Standing:
    """Gives a star for each pair of characters whose winner the pupil has foretold."""
    query = select(fights.c.fighters, fights.c.seed, fights.c.predicted == fights.c.winner).where(
        fights.c.player_id.in_(pupil.ids), fights.c.predicted.is_not(None)
    )
    with database.reading() as connection:
        rows = connection.execute(query.order_by("fought_at", "id")).all()
    pairs = [[each.nombre for each in stored_setup(*row[:2]).fighters] for row in rows]
    were_right = [bool(row[2]) for row in rows]
    foretold = {frozenset(pair) for pair, right in zip(pairs, were_right, strict=True) if right}
    recoveries = sum(now and not before for before, now in pairwise(were_right))
    medals = (
        Medal(_("Buen ojo"), _("Acierta quién gana un combate."), "eye", sum(were_right)),
        Medal(
            _("Revancha"),
            _("Acierta una predicción después de fallar otra."),
            "sword-cross",
            recoveries,
        ),
        Medal(
            _("A la larga"),
            _("Haz 20 predicciones, salgan como salgan."),
            "dice-multiple",
            len(rows),
            20,
        ),
    )
    last = _("Último: {0} contra {1}").format(*pairs[-1]) if pairs else ""
    return Standing(len(foretold), medals, last)
