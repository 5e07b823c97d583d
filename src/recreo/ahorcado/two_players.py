"""Two players take turns: one writes a secret word, and the other guesses it. Nothing is stored."""

from uuid import uuid4

from recreo.ahorcado.events import Event, WordFinished
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.session import Session
from recreo.core.i18n import _
from recreo.questions.vocabulary import Theme, Word


class Match:
    """The turn and the points of players 1 and 2.

    The point goes to the guesser who gets the word, or else to its writer.
    """

    def __init__(self, session: Session) -> None:
        self.writer, self.guesser = 1, 2
        self.points = {1: 0, 2: 0}
        self._session = session
        session.subscribe(self._score)

    def start_turn(self, secret: Word) -> None:
        title = _("Jugador {number}").format(number=self.guesser)
        self._session.start_round(RoundOptions(Theme(uuid4(), title, (secret.question,))), [secret])

    def _score(self, event: Event) -> None:
        if isinstance(event, WordFinished):
            winner = self.guesser if event.puzzle.won else self.writer
            self.points[winner] += 1
            self.writer, self.guesser = self.guesser, self.writer
