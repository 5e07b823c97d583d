"""A live game with no phones: the teacher enters what each team says, and can take it back."""

from recreo.core.i18n import _
from recreo.live.match import Match
from recreo.live.plan import TEAMS, Plan
from recreo.live.state import Seat, State


class MatchByTurns(Match):
    """A whole-class game played without phones, in which the teacher enters each team's answer.

    Each team counts as one player, and whatever the teacher enters can be undone.
    """

    def __init__(self, plan: Plan) -> None:
        seats = [
            Seat(name=_(name), face=face, team=team)
            for team, (face, name) in enumerate(TEAMS[: plan.rules.teams])
        ]
        super().__init__(plan, State(seats=seats))
        self._earlier: list[State] = []
        self.go_on()

    @property
    def on_turn(self) -> int:
        """The number of the team whose answer the teacher enters next."""
        if self.plan.is_hangman:
            return self.state.turn % self.plan.rules.teams
        return len(self.state.answers)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def enter(self, text: str) -> None:
        """Records the answer or the letter of the team whose turn it is."""
        before = self.state.model_copy(deep=True)
        self.answer(self.on_turn, self.state.step, text)
        self._earlier.append(before)

    def next_question(self) -> None:
        self._earlier.append(self.state.model_copy(deep=True))
        self.skip()

    def finish(self) -> None:
        self._earlier.append(self.state.model_copy(deep=True))
        self.end()

    def undo(self) -> None:
        if self._earlier:
            self.state = self._earlier.pop()
