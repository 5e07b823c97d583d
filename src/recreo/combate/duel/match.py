"""Ties a dice duel to its players, who are pupils or a computer rival, and stores its result."""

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
    """The icon and text of a badge that explains a special rule or item that a fighter has."""

    icon: str
    words: str


@dataclass
class Duelist:
    """One of the two participants in a duel: a pupil or a computer rival, with their fighter.

    In the replay of a stored duel, the opponent has neither `pupil` nor `rival`.
    """

    fighter: Fighter
    pupil: Player | None = None
    rival: Rival | None = None
    was_coached: bool = False
    look: str = "common"  # The id of their die, which decides how it is drawn.
    sign: Sign | None = None

    @property
    def name(self) -> str:
        return self.pupil.details.given_names if self.pupil else self.fighter.name


def duelist_of(database: Database, pupil: Player) -> Duelist:
    """Returns a pupil ready for a duel, with the name, class and avatar that they have chosen."""
    plain = Fighter(pupil.details.given_names, Kind.GUERRERO)
    return Duelist(plain.with_preferences(preferences_of(database, pupil)), pupil)


class Match:
    """A dice duel together with who plays it: two pupils, or a pupil and a computer rival.

    The window and the terminal send it their moves.
    """

    def __init__(
        self, first: Duelist, second: Duelist, duel: Duel, setting: str = "castle"
    ) -> None:
        self.duelists, self.duel, self.setting = (first, second), duel, setting
        self._who_left: int | None = None

    @classmethod
    def plain(cls, first: Duelist, second: Duelist, seed: int) -> Self:
        """Begins a duel with the common die and no special rules."""
        return cls(first, second, Duel(plain_sides(first.fighter.kind, second.fighter.kind), seed))

    @classmethod
    def of_past(cls, past: PastDuel, pupil: Player) -> Self:
        fighters, duel = stored_duel(past.fighters, past.seed, past.choices)
        duelists = [Duelist(fighter) for fighter in fighters]
        duelists[past.side].pupil = pupil
        return cls(duelists[0], duelists[1], duel)

    @property
    def has_begun(self) -> bool:
        return bool(self.duel.moves)

    @property
    def to_move(self) -> Duelist:
        return self.duelists[self.duel.position.turn]

    @property
    def winner(self) -> int | None:
        return self.duel.position.winner if self._who_left is None else 1 - self._who_left

    def play(self, choice: int) -> Move:
        return self.duel.play(choice)

    def note_advice(self) -> None:
        """Records that the player to move was helped, by seeing each move's winning chance."""
        self.to_move.was_coached = True

    def walk_out(self, side: int | None = None) -> None:
        """Ends an unfinished duel as a loss for the `side` that leaves it.

        By default that is the pupil if the opponent is a computer rival, and otherwise the player
        whose turn it is.
        """
        if self.winner is None:
            presumed = 0 if self.duelists[1].rival else self.duel.position.turn
            self._who_left = presumed if side is None else side

    def store(self, database: Database, best_play: "BestPlay | None") -> None:
        """Stores the duel's result, with one row for each pupil who took part.

        `best_play` is used to rate their choices. It may be None if somebody left the duel.
        """
        shared = {
            "rival": self.duelists[1].rival and self.duelists[1].rival.id,
            "fighters": json.dumps([duelist.fighter.as_preferences() for duelist in self.duelists]),
            "seed": str(self.duel.seed),
            "choices": " ".join(str(move.choice) for move in self.duel.moves),
            "played_at": datetime.now(UTC),
        }
        with database.transaction() as connection:
            for side, duelist in enumerate(self.duelists):
                if duelist.pupil:
                    analysis = self._analysis_of(side, best_play)
                    own = {
                        "id": uuid4(),
                        "player_id": duelist.pupil.id,
                        "side": side,
                        "won": self.winner == side,
                        "cost": analysis and -analysis.points.own_choices,
                        "showed_skill": bool(analysis and analysis.showed_skill),
                        "coached": duelist.was_coached,
                    }
                    connection.execute(duels.insert().values(shared | own))

    def _analysis_of(self, side: int, best_play: "BestPlay | None") -> Analysis | None:
        if best_play is None or self._who_left is not None:
            return None
        return analyse(self.duel, side, best_play)
