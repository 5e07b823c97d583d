"""Works out who has won a challenge and at what cost, by running the machines that have come."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Select, select

from recreo.core.database import Database
from recreo.maquinas import checks
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.referee import Referee, Rejected
from recreo.maquinas.tables import challenge_collapses, challenge_entries
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import Players


class Exhibit(NamedTuple):
    """A machine in the parade."""

    author: Player
    machine: Machine
    cost: int
    won: bool


class Standings(NamedTuple):
    pupil_count: int
    winners: Sequence[Exhibit] = ()  # These are each pupil's cheapest, from the cheapest of all.
    collapses: Sequence[Exhibit] = ()
    is_complete: bool = False  # No machine that could change them waits to be run.

    @property
    def parade(self) -> list[Exhibit]:
        """Returns the collapses, and then the winners from the dearest to the cheapest."""
        return [*self.collapses, *reversed(self.winners)]

    def place_of(self, winner: Exhibit) -> int:
        """Returns their place, from 1. Those who tie share one."""
        return 1 + sum(each.cost < winner.cost for each in self.winners)


class Judging:
    """It remembers how each machine ended, so that none is run twice."""

    def __init__(self, database: Database, challenge: Challenge, referee: Referee) -> None:
        self.stage = challenge.open_stage(database)
        self._database, self._challenge, self._referee = database, challenge, referee
        self._wins: dict[Machine, bool | None] = {}  # None is for one that cannot be run.

    def standings(self, waiting: Callable[[], object] = lambda: None) -> Iterator[Standings]:
        """Yields them again after each run, until they are complete.

        A round runs one claim of each pupil, their cheapest that may still be true. So whoever
        sends many false ones delays only their own result. `waiting` may raise to stop.
        """
        pupils = [each for each in Players(self._database).all() if self._challenge.is_for(each)]
        claims = self._claims(pupils)
        while True:
            yield self._as_proven(len(pupils), claims)
            unproven = [each for each in self._best_of(claims) if each.machine not in self._wins]
            if not unproven:
                return
            for claim in unproven:
                self._run(claim.machine, waiting)
                yield self._as_proven(len(pupils), claims)

    def _as_proven(self, pupil_count: int, claims: list[list[Exhibit]]) -> Standings:
        best = self._best_of(claims)
        proven = [claim for claim in best if claim.machine in self._wins]
        winners = sorted((each for each in proven if each.won), key=lambda each: each.cost)
        collapses = [each for each in proven if not each.won]
        return Standings(pupil_count, winners, collapses, is_complete=len(proven) == len(best))

    def _best_of(self, claims: list[list[Exhibit]]) -> list[Exhibit]:
        """Returns the first of each list that has not been found false."""
        return [found for each in claims if (found := next(filter(self._may_hold, each), None))]

    def _may_hold(self, claim: Exhibit) -> bool:
        return self._wins.get(claim.machine, claim.won) == claim.won

    def _run(self, machine: Machine, waiting: Callable[[], object]) -> None:
        if machine not in self._wins:
            try:
                won = self._referee.run(
                    checks.wins, replace(self.stage, image=None), machine, waiting=waiting
                )
            except Rejected:
                won = None
            self._wins[machine] = won

    def _claims(self, pupils: Sequence[Player]) -> list[list[Exhibit]]:
        """Lists what each pupil says has won, and apart what has collapsed, cheapest first."""
        owners, id = owners_by_id(pupils), self._challenge.id
        wins, losses = challenge_entries.c, challenge_collapses.c
        queries: dict[bool, Select[*tuple[Any, ...]]] = {
            True: select(wins.player_id, wins.machine).filter_by(challenge_id=id),
            False: select(losses.player_id, losses.machine).filter_by(
                challenge_id=id, is_agreed=True
            ),
        }
        claims = defaultdict[tuple[Player, bool], list[Exhibit]](list)
        for won, query in queries.items():
            with self._database.reading() as connection:
                rows = connection.execute(query).all()
            for player_id, encoded in rows:
                if encoded and (author := owners.get(player_id)):
                    machine = decode_machine(encoded, author.name)
                    exhibit = Exhibit(author, machine, cost_of(machine, self.stage), won)
                    claims[author, won].append(exhibit)
        in_order = (claims[pupil, won] for won in queries for pupil in pupils)
        return [sorted(each, key=lambda claim: claim.cost) for each in in_order]
