"""Works out a pupil's stars and medals in Combate, the dice game, and what to play next."""

from collections.abc import Sequence

from sqlalchemy import select

from recreo.combate.duel.guessing import was_guessed
from recreo.combate.duel.results import (
    PastDuel,
    RivalProgress,
    ladder_of,
    next_to_challenge,
    past_duels,
)
from recreo.combate.duel.rivals import RIVALS
from recreo.combate.expedition.foes import BOSSES, FOES
from recreo.combate.expedition.record import PastExpedition, past_expeditions, stars_by_foe
from recreo.combate.lessons.catalogue import lessons
from recreo.combate.lessons.record import answers_of, is_done, stars_for
from recreo.combate.tables import fights, stored_setup
from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.standing import Medal, Standing
from recreo.pupils.identity import Player


def standing_of(database: Database, pupil: Player) -> Standing:
    past, answers = past_duels(database, pupil), answers_of(database, pupil.ids)
    ladder, predicted, taught = ladder_of(past), _pairs_predicted(database, pupil), lessons()
    stars = sum(progress.stars for progress in ladder) + sum(
        stars_for(lesson, answers) for lesson in taught
    )
    journeys = past_expeditions(database, pupil)
    guessed = sum(was_guessed(rival, answers) for rival in RIVALS)
    stars += guessed + sum(stars_by_foe(journeys).values())
    done = sum(is_done(lesson, answers) for lesson in taught)
    medals = (
        *_expedition_medals(journeys),
        *_duel_medals(past, ladder),
        Medal(_("Detective"), _("Descubre las manías de 5 rivales."), "magnify", guessed, 5),
        Medal(_("Buen ojo"), _("Acierta quién gana un combate clásico."), "eye", predicted),
        Medal(_("A experimentar"), _("Termina una lección."), "flask", done),
        Medal(_("A la larga"), _("Termina seis lecciones."), "dice-multiple", done, 6),
    )
    has_played = past or answers or predicted or journeys
    is_exploring = journeys and (not past or journeys[-1].started_at > past[-1].played_at)
    place = _("Expedición") if is_exploring else next_to_challenge(ladder).rival.fighter.name
    left_off = _("Sigue: {place}").format(place=place)
    return Standing(stars + predicted, medals, left_off if has_played else "")


def _expedition_medals(past: Sequence[PastExpedition]) -> tuple[Medal, ...]:
    won = sum(expedition.is_won for expedition in past)
    days = len({expedition.day for expedition in past if expedition.day and expedition.is_over})
    beaten = len({mark.foe for expedition in past for mark in expedition.marks if mark.won})
    everybody = len(FOES) + len(BOSSES)
    return (
        Medal(_("Hasta el volcán"), _("Completa una expedición."), "volcano", won),
        Medal(_("Día a día"), _("Termina 5 expediciones del día."), "calendar-star", days, 5),
        Medal(
            _("Trotamundos"),
            _("Vence a cada rival de la expedición."),
            "compass",
            beaten,
            everybody,
        ),
    )


def _duel_medals(past: Sequence[PastDuel], ladder: Sequence[RivalProgress]) -> tuple[Medal, ...]:
    lost_to, revenges = set(), 0
    for duel in past:
        if duel.won:
            revenges += duel.rival in lost_to
        elif duel.rival:
            lost_to.add(duel.rival)
    well_played = sum(duel.was_well_played for duel in past)
    beaten = sum(progress.is_beaten for progress in ladder)
    return (
        Medal(_("Primera victoria"), _("Vence a un rival."), "sword", beaten),
        Medal(_("Revancha"), _("Vence a un rival que te había ganado."), "sword-cross", revenges),
        Medal(
            _("Cabeza fría"),
            _("Elige muy bien en 3 duelos, ganes o pierdas."),
            "snowflake",
            well_played,
            3,
        ),
        Medal(_("En la cima"), _("Vence a los nueve rivales."), "crown", beaten, 9),
    )


def _pairs_predicted(database: Database, pupil: Player) -> int:
    """Counts the different pairs of characters for whose fight the pupil predicted the winner."""
    query = select(fights.c.fighters, fights.c.seed).where(
        fights.c.player_id.in_(pupil.ids), fights.c.predicted == fights.c.winner
    )
    with database.reading() as connection:
        setups = [stored_setup(*row) for row in connection.execute(query)]
    return len({frozenset(fighter.nombre for fighter in setup.fighters) for setup in setups})
