"""Ahorcado in a browser. The game is read, moved on and stored again for each tap.

The game counts its *steps*: each word, and each pause between rounds, is one. A move names the step
that its page showed, so one that comes late or twice never lands on the next word.
"""

from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus
from random import Random
from typing import Literal
from uuid import UUID

from pydantic import Field

from recreo.ahorcado import events, history, texts
from recreo.ahorcado.choices import Choices
from recreo.ahorcado.puzzle import Difficulty, GuessResult
from recreo.ahorcado.review import ReviewSchedule
from recreo.ahorcado.saved_game import rounds_in, state_of
from recreo.ahorcado.session import Session
from recreo.assignments.unfinished_tests import finish_the_test_first, themes_in_a_test
from recreo.core.errors import RecreoError
from recreo.core.i18n import _
from recreo.pupils.preferences import preferences_of, store_preferences
from recreo.questions.question import MAX_OPTION_LENGTH
from recreo.questions.vocabulary import Theme
from recreo.replication.errors import Refusal
from recreo.server.access import allow, guarded_router
from recreo.server.pupil import allowed, hangman_views
from recreo.server.pupil.database import OneConnection
from recreo.server.pupil.visit import Json, Sent, SignedIn, Visit

routes = guarded_router(prefix="/pupil/hangman", include_in_schema=False)

# Every tap reads the whole game, so its size is bounded.
MOST_WORDS, MOST_ROUNDS = 20, 20
_STATE = "ahorcado"
_SOUNDS = {GuessResult.RIGHT: "right-1", GuessResult.WRONG: "wrong"}


class Move(Sent):
    """One action of the pupil in Ahorcado, such as guessing a letter or starting a round."""

    step: int
    kind: Literal["start", "guess", "risk", "hint", "advice", "next", "end_round", "end"]
    text: str = Field("", max_length=MAX_OPTION_LENGTH)
    theme: UUID | None = None  # `theme`, `words` and `difficulty` are for starting a round.
    words: int = Field(5, ge=1, le=MOST_WORDS)
    difficulty: Difficulty = Difficulty.NORMAL


class _Game:
    """A pupil's Ahorcado game, rebuilt from its stored state for one request."""

    def __init__(self, database: OneConnection, visit: Visit) -> None:
        self._database, self._visit, self._pupil = database, visit, visit.pupil
        state = visit.recall(database, _STATE) or {}
        self.session = session = Session(())
        self._step: int = state.get("step", 0)
        self._last_move: str = state.get("move", "")
        self._outcome: Json = state.get("outcome", {})  # The last move's remark and sound.
        if state:
            session.rounds = rounds_in(state["game"])
        if (place := state.get("place")) is not None:
            session.puzzle = session.rounds[-1].puzzles[place]
            session.puzzle.advised_after = set(state["advised"])
        session.subscribe(self._follow)

    def take(self, move: Move) -> None:
        """Applies a pupil's hangman move, such as guessing a letter, and stores the game.

        A repeated or outdated move is ignored.
        """
        if move.id.hex == self._last_move or move.step != self._step:
            return
        session, before, self._outcome = self.session, self.session.puzzle, {}
        match move.kind:
            case "start" if not before:
                self._start_round(move)
            case "guess":
                session.guess(move.text)
            case "risk":
                session.risk(move.text)
            case "hint":
                session.ask_for_hint()
            case "advice":
                session.themes = self.themes()
                session.ask_for_advice()
            case "next":
                session.next_word()
            case "end_round":
                session.end_round()
            case "end":
                session.end()
        self._step += session.puzzle is not before or move.kind == "end"
        self._last_move = move.id.hex
        self._store()

    def themes(self) -> list[Theme]:
        return [theme for theme in allowed.free_themes(self._database, self._pupil) if theme.words]

    def last_choices(self, themes: list[Theme]) -> Choices:
        if not themes:
            raise RecreoError(_("No hay ningún tema visible. Se eligen en el área de docentes."))
        return Choices.from_preferences(preferences_of(self._database, self._pupil), themes)

    def shown(self, move: Move | None = None) -> Json:
        """Returns the hangman game's state for the browser, with `move`'s remark and sound."""
        session = self.session
        if session.puzzle and self._is_in_a_test():
            return {"step": self._step, "waiting": finish_the_test_first()}
        outcome = self._outcome if move and move.id.hex == self._last_move else {}
        shown: Json = {"step": self._step, **outcome}
        if puzzle := session.puzzle:
            digests = puzzle.word.question.digests if puzzle.over else ()
            shown |= {"word": hangman_views.word(session, puzzle)}
            return {**shown, "media": self._visit.addresses_of(digests)}
        if rounds := [round_ for round_ in session.rounds if round_.played]:
            waiting = themes_in_a_test(self._database, self._pupil)
            shown["round"] = hangman_views.round_end(rounds[-1], waiting)
        return shown

    def _is_in_a_test(self) -> bool:
        waiting = themes_in_a_test(self._database, self._pupil)
        return bool(self.session.puzzle and self.session.puzzle.theme.id in waiting)

    def _start_round(self, move: Move) -> None:
        if len(self.session.rounds) >= MOST_ROUNDS:
            raise RecreoError(_("Este juego ya tiene muchas rondas. Termínalo, y empieza otro."))
        themes = self.themes()
        if (
            theme := next((offered for offered in themes if offered.id == move.theme), None)
        ) is None:
            raise Refusal(HTTPStatus.NOT_FOUND, _("Ese tema no está disponible ahora."))
        choices = self.last_choices(themes).with_options(
            theme=theme, words=move.words, difficulty=move.difficulty
        )
        store_preferences(self._database, self._pupil, choices.as_preferences())
        plays = history.plays_of(self._database.connection, self._pupil, themes)
        options = replace(choices.options, dictation=False)  # The page has no voice.
        words = ReviewSchedule(plays, datetime.now(UTC)).pick_words(theme, options.length, Random())
        self.session.start_round(options, words)

    def _follow(self, event: events.Event) -> None:
        """Handles a hangman event: notes a remark or sound for the page, and stores ended words."""
        match event:
            case events.LetterGuessed(result=result):
                self._outcome = {"remark": texts.feedback(event), "sound": _SOUNDS.get(result)}
            case events.WordRisked(result=result):
                self._outcome = {"remark": texts.risk_feedback(result)}
            case events.AdviceGiven(advice):
                self._outcome = {"remark": advice}
            case events.HintShown(hint=""):
                self._outcome = {"remark": _("No tiene pista.")}
            case events.WordFinished(puzzle) | events.WordAbandoned(puzzle):
                round_ = self.session.rounds[-1]
                history.record_word(self._database.connection, self._pupil, round_, puzzle)
                self._outcome = {"sound": "win" if puzzle.won else "lose"} if puzzle.over else {}
            case events.RoundEnded(played=played) if played:
                self._outcome = {"sound": "fanfare"}
            case events.GameEnded(statistics):
                self._outcome = {"game": hangman_views.game_end(statistics)}

    def _store(self) -> None:
        rounds, puzzle = self.session.rounds, self.session.puzzle
        state = {
            "step": self._step,
            "move": self._last_move,
            "outcome": self._outcome,
            "game": state_of(rounds),
            "place": rounds[-1].puzzles.index(puzzle) if puzzle else None,
            "advised": sorted(puzzle.advised_after) if puzzle else [],
        }
        self._visit.note(self._database, _STATE, state)


@routes.get("")
@allow(None)
def game(visit: SignedIn) -> Json:
    with visit.reading() as database:
        allowed.require_no_limit(database, visit.pupil)
        return _Game(database, visit).shown()


@routes.get("/options")
@allow(None)
def options(visit: SignedIn) -> Json:
    with visit.reading() as database:
        found = _Game(database, visit)
        themes = found.themes()
        return hangman_views.options(themes, found.last_choices(themes).options, MOST_WORDS)


@routes.post("/moves")
@allow(None)
def take(move: Move, visit: SignedIn) -> Json:
    with visit.writing(move) as database:
        allowed.require_no_limit(database, visit.pupil)
        found = _Game(database, visit)
        found.take(move)
        return found.shown(move)
