"""A duel between particular people, from its start to its stored result."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple, Self
from uuid import uuid4

from recreo.combate.duel.analysis import Analysis, analyse
from recreo.combate.duel.fighters import Fighter
from recreo.combate.duel.results import PastDuel
from recreo.combate.duel.rivals import Rival
from recreo.combate.duel.rules import Duel, Kind, Move, plain_sides
from recreo.combate.tables import duels, stored_duel
from recreo.core.database import Database
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of

if TYPE_CHECKING:
    from recreo.combate.duel.best_play import BestPlay


class Sign(NamedTuple):
    """A rival's rule or a pupil's charm, as it is shown on them."""

    icon: str
    words: str


@dataclass
class Corner:
    """One side of a duel. It has a pupil or a rival, or neither in a replay."""

    fighter: Fighter
    pupil: Player | None = None
    rival: Rival | None = None
    was_coached: bool = False
    look: str = "common"  # It is the id of their die.
    sign: Sign | None = None

    @property
    def name(self) -> str:
        return self.pupil.details.given_names if self.pupil else self.fighter.name


def corner_of(database: Database, pupil: Player) -> Corner:
    """Returns the pupil with the fighter that they have dressed."""
    plain = Fighter(pupil.details.given_names, Kind.GUERRERO)
    return Corner(plain.with_preferences(preferences_of(database, pupil)), pupil)


class Match:
    """A duel and who is in each of its corners. The window and the terminal play it."""

    def __init__(self, first: Corner, second: Corner, duel: Duel, setting: str = "castle") -> None:
        self.corners, self.duel, self.setting = (first, second), duel, setting
        self._who_left: int | None = None

    @classmethod
    def plain(cls, first: Corner, second: Corner, seed: int) -> Self:
        """Begins a duel with the common die and no special rules."""
        return cls(first, second, Duel(plain_sides(first.fighter.kind, second.fighter.kind), seed))

    @classmethod
    def of_past(cls, past: PastDuel, pupil: Player) -> Self:
        fighters, duel = stored_duel(past.fighters, past.seed, past.choices)
        corners = [Corner(fighter) for fighter in fighters]
        corners[past.side].pupil = pupil
        return cls(corners[0], corners[1], duel)

    @property
    def has_begun(self) -> bool:
        return bool(self.duel.moves)

    @property
    def to_move(self) -> Corner:
        return self.corners[self.duel.position.turn]

    @property
    def winner(self) -> int | None:
        return self.duel.position.winner if self._who_left is None else 1 - self._who_left

    def play(self, choice: int) -> Move:
        return self.duel.play(choice)

    def note_advice(self) -> None:
        """Records that whoever is to move has seen the coach's figures."""
        self.to_move.was_coached = True

    def walk_out(self, side: int | None = None) -> None:
        """Makes a side lose: by default the pupil who faces a rival, or else whose turn it is."""
        if self.winner is None:
            presumed = 0 if self.corners[1].rival else self.duel.position.turn
            self._who_left = presumed if side is None else side

    def store(self, database: Database, best_play: "BestPlay | None") -> None:
        """Stores each pupil's result. A duel that somebody left needs no `best_play`."""
        shared = {
            "rival": self.corners[1].rival and self.corners[1].rival.id,
            "fighters": json.dumps([each.fighter.as_preferences() for each in self.corners]),
            "seed": str(self.duel.seed),
            "choices": " ".join(str(move.choice) for move in self.duel.moves),
            "played_at": datetime.now(UTC),
        }
        with database.transaction() as connection:
            for side, corner in enumerate(self.corners):
                if corner.pupil:
                    analysis = self._analysis_of(side, best_play)
                    own = {
                        "id": uuid4(),
                        "player_id": corner.pupil.id,
                        "side": side,
                        "won": self.winner == side,
                        "cost": analysis and -analysis.points.own_choices,
                        "showed_skill": bool(analysis and analysis.showed_skill),
                        "coached": corner.was_coached,
                    }
                    connection.execute(duels.insert().values(shared | own))

    def _analysis_of(self, side: int, best_play: "BestPlay | None") -> Analysis | None:
        if best_play is None or self._who_left is not None:
            return None
        return analyse(self.duel, side, best_play)
