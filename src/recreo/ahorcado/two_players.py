"""The rules of two-player hangman: by turns, one writes a secret word and the other guesses it.

Nothing is stored.
"""

import re
from enum import Enum, auto
from uuid import uuid4

from recreo.ahorcado.events import Event, WordAbandoned, WordFinished
from recreo.ahorcado.rounds import RoundOptions
from recreo.ahorcado.session import Session
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.core.text import fold
from recreo.questions.rude_words import is_rude
from recreo.questions.vocabulary import Theme, Word

# No word has five letters and no vowel, six consonants in a row, or a triple letter.
_UNSPEAKABLE = re.compile(r"^[b-df-hj-np-tv-xzñ]{5,}$|[b-df-hj-np-tv-xzñ]{6}|([a-z])\1\1")


class Ruling(Enum):
    """Recreo's verdict when one player doubts that the other's secret word exists.

    Recreo's only dictionary is the text of its themes, so the verdict may be `UNKNOWN`.
    """

    EXISTS = auto()
    IMPOSSIBLE = auto()
    UNKNOWN = auto()


class Match:
    """Keeps the turn and the score of a game between players 1 and 2.

    The guesser scores a point by getting the word. The writer scores if the guesser loses it, or
    gives up after a miss or help. The guesser may challenge a word that they lost, and takes its
    point if it does not exist.
    """

    def __init__(self, session: Session) -> None:
        self.writer, self.guesser = 1, 2
        self.points = {1: 0, 2: 0}
        # The guesser may challenge this word until the next turn.
        self.lost_word: Word | None = None
        self._session = session
        session.subscribe(self._score)

    def start_turn(self, secret: Word) -> None:
        if is_rude(secret.text) or is_rude(secret.hint):
            raise RecreoError(_("Eso no es para jugar en clase. Escribe otra cosa."))
        self.lost_word = None
        title = _("Jugador {number}").format(number=self.guesser)
        self._session.start_round(RoundOptions(Theme(uuid4(), title, (secret.question,))), [secret])

    def ruling_on(self, word: Word) -> Ruling:
        """Decides whether a challenged word exists.

        It exists if it appears in any theme, and is impossible if nobody could pronounce it.
        Anything else, such as a phrase or initials like DVD, is `UNKNOWN` and left to the players.
        """
        known = [entry for theme in self._session.themes for entry in theme.words]
        in_texts = _words_in(" ".join(f"{entry.hint} {entry.example}" for entry in known).lower())
        if word.key in {*in_texts, *(entry.key for entry in known)}:
            return Ruling.EXISTS
        is_unspeakable = any(map(_UNSPEAKABLE.search, _words_in(fold(word.text))))
        return Ruling.IMPOSSIBLE if is_unspeakable else Ruling.UNKNOWN

    def settle_challenge(self, *, exists: bool) -> None:
        """Settles a player's complaint that the secret word that they missed does not exist.

        If it does not, the point that the word's author scored goes to that player instead. The
        turn has already passed, so that player is now `writer`.
        """
        if self.lost_word and not exists:
            self.points[self.writer] += 1
            self.points[self.guesser] -= 1
        self.lost_word = None

    def _score(self, event: Event) -> None:
        if isinstance(event, WordFinished | WordAbandoned):
            winner = self.guesser if event.puzzle.won else self.writer
            self.points[winner] += 1
            self.lost_word = None if event.puzzle.won else event.puzzle.word
            self.writer, self.guesser = self.guesser, self.writer


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)
