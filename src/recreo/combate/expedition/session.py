"""Plays and stores a pupil's expedition of five duels, for both the window and the terminal.

Each choice is stored before its outcome is shown, so leaving at any moment loses nothing, and
undoes nothing either.
"""

import json
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Self
from uuid import UUID, uuid4

from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.match import Duelist, Match, Sign
from recreo.combate.duel.rivals import Rival
from recreo.combate.duel.rules import Move
from recreo.combate.expedition.gear import Gear
from recreo.combate.expedition.marks import read_marks, write_marks
from recreo.combate.expedition.pairing import Load, looks_for
from recreo.combate.expedition.record import PastExpedition
from recreo.combate.expedition.trail import COACHED, RIGHT, WRONG, Fight, carrying, picking
from recreo.combate.fight import new_seed
from recreo.combate.tables import EXPEDITIONS, stored_trail
from recreo.core.database import Database
from recreo.core.edits import Row
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.replicated_table import rows_of
from recreo.pupils.identity import Player

if TYPE_CHECKING:
    from recreo.combate.expedition.judging import Judgement


class Expedition:
    """Plays and stores a pupil's expedition, a run of five dice duels with a prize after each win.

    Its methods take the pupil's choices. `trail` says how far the pupil has got, and what they may
    choose next.
    """

    def __init__(self, database: Database, pupil: Player, row: Row) -> None:
        self.pupil, self._database, self._row = pupil, database, row
        self.fighter, self.trail = stored_trail(row)
        self.marks = read_marks(row["marks"])

    @classmethod
    def begin(
        cls,
        database: Database,
        pupil: Player,
        fighter: Fighter,
        *,
        day: date | None = None,
        seed: int | None = None,
        luck: int | None = None,
    ) -> Self:
        """Creates and stores a new expedition, which is that of the `day` if one is given.

        `seed` decides the rivals and prizes, and `luck` decides the throws. In the expedition of
        the day everybody has the same seed but their own luck, or whoever played first could tell
        the others each throw.
        """
        seed = day.toordinal() if day else new_seed() if seed is None else seed
        row = {
            "id": uuid4(),
            "player_id": pupil.id,
            "day": day and day.isoformat(),
            "fighter": json.dumps(fighter.as_preferences()),
            "seed": str(seed),
            "luck": str(new_seed() if luck is None else luck),
            "steps": "",
            "marks": write_marks([]),
            "started_at": datetime.now(UTC),
        }
        with database.transaction() as connection:
            EXPEDITIONS.add(connection, [row])
        return cls(database, pupil, row)

    @classmethod
    def open(cls, database: Database, pupil: Player, id: UUID) -> Self:
        with database.reading() as connection:
            (row,) = rows_of(connection, EXPEDITIONS.select().filter_by(id=id))
        return cls(database, pupil, row)

    def again(self, fighter: Fighter) -> Self:
        """Begins a run of five duels with this one's rivals and prizes, but different throws."""
        return self.begin(self._database, self.pupil, fighter, seed=int(self._row["seed"]))

    @property
    def summary(self) -> PastExpedition:
        row = self._row
        day = date.fromisoformat(row["day"]) if row["day"] else None
        return PastExpedition(row["id"], day, self.marks, row["started_at"])

    @property
    def fight_to_judge(self) -> Fight | None:
        """A finished fight in which the pupil's choices have not been rated yet, or None.

        The caller must compare them with perfect play, and store that rating with `keep_mark`,
        before the expedition goes on.
        """
        return next(iter(self.trail.finished_fights[len(self.marks) :]), None)

    def carry(self, load: Load) -> None:
        self._take(carrying(load))

    def pick(self, gear: Gear) -> None:
        self._take(picking(gear))

    def answer(self, *, is_right: bool) -> None:
        self._take(RIGHT if is_right else WRONG)

    def move(self, choice: int) -> Move:
        self._take(str(choice))
        return self.trail.fights[-1].duel.moves[-1]

    def note_advice(self) -> None:
        if not self.trail.fights[-1].was_coached:
            self._take(COACHED)

    def keep_mark(self, judgement: "Judgement") -> None:
        if judgement.fight is self.fight_to_judge:
            self.marks.append(judgement.mark)
            self._store()

    def match_of(self, fight: Fight) -> Match:
        """Returns one duel of this run of five as a `Match`, which the duel's screens play.

        Each move played on it is stored with the run.
        """
        charm, foe, looks = fight.load.charm, fight.foe, looks_for(fight.load, fight.foe)
        own = Duelist(self.fighter, self.pupil, was_coached=fight.was_coached, look=looks[0])
        own.sign = Sign(charm.icon, _(charm.effect)) if charm else None
        rival = Rival(foe.id, foe.fighter, foe.rule, "", habit=None)
        other = Duelist(foe.fighter, rival=rival, look=looks[1], sign=Sign(foe.icon, _(foe.rule)))
        return _StoredMatch(self, own, other, fight)

    def _take(self, step: str) -> None:
        self.trail.take(step)
        self._store()

    def _store(self) -> None:
        change = {"id": self._row["id"], "steps": " ".join(self.trail.steps)}
        change["marks"] = write_marks(self.marks)
        with self._database.transaction() as connection:
            (stored,) = EXPEDITIONS.stored(connection, [change]).values()
            if stored["steps"] != self._row["steps"]:
                raise RecreoError(_("Esta expedición avanzó en otro lugar. Sal y ábrela de nuevo."))
            EXPEDITIONS.edit(connection, [change])
        self._row = {**self._row, **change}


class _StoredMatch(Match):
    def __init__(self, expedition: Expedition, own: Duelist, other: Duelist, fight: Fight) -> None:
        super().__init__(own, other, fight.duel, fight.foe.setting)
        self._expedition = expedition

    def play(self, choice: int) -> Move:
        return self._expedition.move(choice)

    def note_advice(self) -> None:
        super().note_advice()
        self._expedition.note_advice()
