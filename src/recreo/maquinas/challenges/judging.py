"""Ranks the pupils in a challenge, a timed contest for the cheapest machine that wins a stage.

It runs the machines that pupils have sent, to check that they win or lose as reported.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Select, false, null, select

from recreo.core.database import Database
from recreo.core.i18n import _
from recreo.core.text import some_of, spanish_order
from recreo.maquinas import checks
from recreo.maquinas.challenges.arrival import Timing, timing_of
from recreo.maquinas.challenges.challenge import Challenge
from recreo.maquinas.machine import Machine, cost_of
from recreo.maquinas.play.machine_file import decode_machine
from recreo.maquinas.referee import Referee, Rejected
from recreo.maquinas.tables import challenge_collapses, challenge_entries
from recreo.pupils.game_report import owners_by_id
from recreo.pupils.identity import Player
from recreo.pupils.players import Players


class Exhibit(NamedTuple):
    """A pupil's winning or losing machine, to be replayed to the class after a challenge."""

    author: Player
    machine: Machine
    cost: int
    won: bool
    is_late: bool = False
    timing: Timing = Timing.RECEIVER


class Standings(NamedTuple):
    """The results so far of a challenge, a timed contest for the cheapest winning machine.

    They count only the pupils' machines that have already been checked by running them.
    """

    pupil_count: int
    winners: Sequence[Exhibit] = ()  # Each pupil's cheapest winning machine, the cheapest first.
    collapses: Sequence[Exhibit] = ()
    is_complete: bool = False  # No machine that could change the results waits to be run.
    unsigned: Sequence[Player] = ()  # Machines came in their names without their pictures.

    @property
    def parade(self) -> list[Exhibit]:
        """Returns the machines in the order in which they are replayed to the class.

        The losing ones come first, and then the winners from the dearest to the cheapest.
        """
        return [*self.collapses, *reversed(self.winners)]

    def place_of(self, winner: Exhibit) -> int:
        """Returns the winner's place, counted from 1. Equal costs share a place."""
        return 1 + sum(other.cost < winner.cost for other in self.winners)

    @property
    def remarks(self) -> str:
        """Returns sentences that tell the teacher whose machines are in doubt or were not counted.

        A machine is in doubt if it came late, or if only its pupil's computers timed it.
        """
        late = [winner.author for winner in self.winners if winner.is_late]
        in_time = [winner for winner in self.winners if not winner.is_late]
        own, several = (
            [winner.author for winner in in_time if winner.timing is timing]
            for timing in (Timing.OWN_COMPUTER, Timing.SEVERAL_COMPUTERS)
        )
        about_own = _("Solo su computadora midió el tiempo de: {names}.")
        if len(own) == len(self.winners):
            about_own = _("El tiempo lo midió solo la computadora de cada estudiante.")
        sentences = (
            (_("Llegó fuera de tiempo la máquina de: {names}."), late),
            (_("Pudo tener más tiempo, por empezar en varias computadoras: {names}."), several),
            (about_own, own),
            (_("No cuenta lo que se envió sin los dibujos de: {names}."), self.unsigned),
        )
        return " ".join(text.format(names=_names(pupils)) for text, pupils in sentences if pupils)


def _names(pupils: Iterable[Player]) -> str:
    return some_of(sorted((pupil.marked_name for pupil in pupils), key=spanish_order))


class Judging:
    """Checks the machines that pupils have entered for one challenge, by running them.

    A *claim* is a machine that a pupil's computer says has won or has collapsed. The outcome of
    each run is remembered, so that no machine is run twice.
    """

    def __init__(self, database: Database, challenge: Challenge, referee: Referee) -> None:
        self.stage = challenge.open_stage(database)
        self._database, self._challenge, self._referee = database, challenge, referee
        self._wins: dict[Machine, bool | None] = {}  # None marks a machine that cannot be run.

    def standings(self, waiting: Callable[[], object] = lambda: None) -> Iterator[Standings]:
        """Checks pupils' machines by running them, and yields the challenge's results as they grow.

        A round runs, for each pupil, the cheapest reported win and loss that are still in doubt. So
        a pupil who reports many false wins delays only their own result. `waiting` is called often
        during a run, and may raise to stop.
        """
        pupils = [pupil for pupil in Players(self._database).all() if self._challenge.is_for(pupil)]
        claims, blank = self._claims(pupils), Standings(len(pupils))
        blank = blank._replace(unsigned=self._with_unsigned_entries(pupils))
        while True:
            yield self._with_proven(blank, claims)
            unproven = [claim for claim in self._best_of(claims) if claim.machine not in self._wins]
            if not unproven:
                return
            for claim in unproven:
                self._run(claim.machine, waiting)
                yield self._with_proven(blank, claims)

    def _with_proven(self, blank: Standings, claims: list[list[Exhibit]]) -> Standings:
        best = self._best_of(claims)
        proven = [claim for claim in best if claim.machine in self._wins]
        return blank._replace(
            winners=sorted((claim for claim in proven if claim.won), key=lambda claim: claim.cost),
            collapses=[claim for claim in proven if not claim.won],
            is_complete=len(proven) == len(best),
        )

    def _best_of(self, claims: list[list[Exhibit]]) -> list[Exhibit]:
        """Picks from each pupil's list the cheapest machine whose reported result may be true.

        A claim is a machine that a pupil's computer says has won, or has lost. It is passed over
        once running the machine has shown otherwise.
        """
        return [claim for own in claims if (claim := next(filter(self._may_hold, own), None))]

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
        """Reads the machines that pupils' computers report as winning or losing, to be checked.

        It returns a list of wins for each pupil, and then a list of losses for each. Every list has
        its cheapest machine first.
        """
        owners, id = owners_by_id(pupils), self._challenge.id
        wins, losses = challenge_entries.c, challenge_collapses.c
        queries: dict[bool, Select[*tuple[Any, ...]]] = {
            True: select(wins.player_id, wins.machine, wins.is_late, wins.received_at).where(
                wins.challenge_id == id, wins.is_signed_in
            ),
            False: select(losses.player_id, losses.machine, false(), null()).where(
                losses.challenge_id == id, losses.is_agreed
            ),
        }
        claims = defaultdict[tuple[Player, bool], list[Exhibit]](list)
        starts = self._starts(pupils)
        for won, query in queries.items():
            with self._database.reading() as connection:
                rows = connection.execute(query).all()
            for player_id, encoded, is_late, arrival in rows:
                if encoded and (author := owners.get(player_id)):
                    machine = decode_machine(encoded, author.name)
                    cost, timing = cost_of(machine, self.stage), timing_of(arrival, starts[author])
                    claims[author, won].append(Exhibit(author, machine, cost, won, is_late, timing))
        in_order = (claims[pupil, won] for won in queries for pupil in pupils)
        return [sorted(own, key=lambda claim: (claim.cost, claim.is_late)) for own in in_order]

    def _starts(self, pupils: Sequence[Player]) -> dict[Player, list[datetime | None]]:
        """Returns, for each pupil, when the server or the teacher heard that they had started.

        A pupil has one such time for each computer on which they started the challenge.
        """
        query = select(*challenge_entries.c["player_id", "received_at"]).filter_by(
            challenge_id=self._challenge.id, machine=None, is_signed_in=True
        )
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return {pupil: [at for id, at in rows if id in pupil.ids] for pupil in pupils}

    def _with_unsigned_entries(self, pupils: Sequence[Player]) -> list[Player]:
        """Returns the pupils in whose names a machine was sent without their picture password.

        Such machines do not count in the challenge, and the teacher is told so.
        """
        query = select(challenge_entries.c.player_id).where(
            challenge_entries.c.machine.is_not(None)
        )
        query = query.filter_by(challenge_id=self._challenge.id, is_signed_in=False)
        with self._database.reading() as connection:
            ids = set(connection.scalars(query))
        return [pupil for pupil in pupils if pupil.ids & ids]
