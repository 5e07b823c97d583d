"""Plays Ahorcado in a terminal, with text prompts and a gallows drawn in characters."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from recreo.ahorcado import events, explanations, texts
from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.game import Game
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.rounds import MAX_ROUND_WORDS, RoundOptions
from recreo.ahorcado.session import Session
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics
from recreo.core.database import Database
from recreo.core.i18n import _, format_percent
from recreo.core.terminal import ask, ask_choice, ask_yes_no, say
from recreo.pupils.player_prompt import ask_player
from recreo.pupils.players import Players
from recreo.questions.letters import capital
from recreo.questions.vocabulary import Theme

_GALLOWS = ("  ┌────┐ ", "  │    │ ", "  │    O ", "  │   /|\\", "  │   / \\", " ─┴──────")
# For each character of `_GALLOWS`, the step at which it appears: from 1 to A, which is ten.
_STEPS = ("  233333 ", "  2    4 ", "  2    5 ", "  2   768", "  2   9 A", " 11111111")
_BAR_WIDTH = 30
_GUESS_STYLES = {GuessResult.RIGHT: "green", GuessResult.WRONG: "red"}


def play(seed: int | None, *, spelling: bool) -> None:
    say(_("AHORCADO"), "bold")
    with suppress(EOFError):
        while True:
            say()
            options = [*(pages := explanations.pages()), _("Jugar"), _("Salir")]
            match ask_choice(_("Elige una opción:"), options, default=2):
                case 0 | 1 as page:
                    _say_paragraphs([(point.heading, point.text) for point in pages[options[page]]])
                case 2:
                    _play_game(Random(seed), spelling)
                    break
                case _:
                    break


def _play_game(random: Random, spelling: bool) -> None:
    database = Database()
    game = Game(database, ask_player(Players(database)), random)
    session = game.session
    session.subscribe(game.save)
    session.subscribe(_draw_event)
    say(_("¡Hola, {name}!").format(name=game.player.name))
    unfinished = game.unfinished()
    resumes = unfinished and ask_yes_no(texts.resume_question(unfinished))
    if unfinished and not resumes:
        game.give_up(unfinished)
    with suppress(EOFError, KeyboardInterrupt):  # Leaving in any way shows the statistics.
        if resumes:
            session.resume(unfinished)
        else:
            game.start_round(_ask_options(game.themes_to_choose(), spelling))
        _play_round(session)
        while ask_yes_no(_("¿Quieres jugar otra ronda?")):
            game.start_round(_ask_options(game.themes_to_choose(), spelling))
            _play_round(session)
    session.end()


def _play_round(session: Session) -> None:
    while session.puzzle:
        if not session.puzzle.over:
            _ask_move(session)
        elif session.has_next_word and not ask_yes_no(_("¿Quieres continuar?")):
            session.end_round()
        else:
            session.next_word()


def _ask_move(session: Session) -> None:
    if isinstance(session.puzzle, Dictation):  # A dictation that began in the window goes on here.
        question = _("Palabra entera («?» pista, «!» terminar la ronda):")
    else:
        question = _("Letra («?» pista, «*» consejo, «=palabra» arriesgar, «!» terminar la ronda):")
    match ask(question):
        case "!":
            session.end_round()
        case "?":
            session.ask_for_hint()
        case "*":
            session.ask_for_advice()
        case typed if typed.startswith("="):
            session.risk(typed[1:])
        case typed:
            session.guess(typed)


def _ask_options(themes: Sequence[Theme], spelling: bool) -> RoundOptions:
    say()
    theme = themes[ask_choice(_("Elige un tema:"), [theme.name for theme in themes])]
    words = _ask_word_count()
    if shortage := texts.shortage(RoundOptions(theme, words)):
        say(shortage, "yellow")
    names = texts.difficulty_names()
    say(" · ".join(f"{names[level]}: {texts.attempts(level)}" for level in Difficulty))
    difficulty = list(Difficulty)[ask_choice(_("Elige la dificultad:"), list(names.values()), 1)]
    return RoundOptions(theme, words, difficulty, spelling)


def _ask_word_count() -> int:
    question = _("¿Cuántas palabras tendrá la ronda?") + f" [{RoundOptions.words}]"
    while True:
        with suppress(ValueError):
            if 1 <= (count := int(ask(question) or RoundOptions.words)) <= MAX_ROUND_WORDS:
                return count
        say(_("Escribe un número del 1 al {last}.").format(last=MAX_ROUND_WORDS), "yellow")


def _draw_event(event: events.Event) -> None:
    match event:
        case events.WordStarted(puzzle):
            say("\n" + texts.progress(event), "bold")
            if puzzle.opening_clue:
                say(_("Pista: {hint}").format(hint=puzzle.opening_clue), "cyan")
            _draw_puzzle(puzzle)
        case events.WordRisked(puzzle, result):
            say(texts.risk_feedback(result), "yellow")
            _draw_puzzle(puzzle)
        case events.LetterGuessed(puzzle, result):
            say(texts.feedback(event), _GUESS_STYLES.get(result, "yellow"))
            _draw_puzzle(puzzle)
        case events.HintShown(hint):
            say(_("Pista: {hint}").format(hint=hint) if hint else _("No tiene pista."), "cyan")
        case events.AdviceGiven(advice):
            say(advice, "cyan")
        case events.WordFinished(puzzle, praise):
            say(texts.verdict(puzzle), "bold green" if puzzle.won else "bold red")
            emoji = "" if puzzle.word.picture.isascii() else puzzle.word.picture
            say(f"{emoji} {texts.meaning(puzzle.word)}".strip())
            remarks = (
                texts.example(puzzle.word),
                texts.spelling_note(puzzle),
                praise,
                texts.streak(event.streak),
            )
            for remark in filter(None, remarks):
                say(remark, "cyan")
        case events.RoundEnded(played=played) if played:
            _draw_round_statistics(RoundStatistics.of(played))
        case events.GameEnded(statistics):
            _draw_game_statistics(statistics)


def _draw_round_statistics(statistics: RoundStatistics) -> None:
    say("\n" + _("Estadísticas de la ronda"), "bold")
    _say_paragraphs(texts.round_figures(statistics))
    say(f"  {_bar(statistics)}\n")


def _draw_game_statistics(statistics: GameStatistics) -> None:
    say("\n" + _("Estadísticas del juego"), "bold")
    _say_paragraphs(texts.game_figures(statistics))
    for number, round_ in enumerate(statistics.rounds, 1):
        say(f"  {number:>3} {_bar(round_)}")


def _draw_puzzle(puzzle: Puzzle) -> None:
    drawn = max(Difficulty) - puzzle.remaining_attempts
    notes = [f"{name}: {count}" for name, count in texts.counters(puzzle)]
    notes += [*texts.used_letters(puzzle), ""]
    say()
    for signs, steps, note in zip(_GALLOWS, _STEPS, notes, strict=True):
        pairs = zip(signs, steps.replace(" ", "0"), strict=True)
        line = "".join(sign if int(step, 16) <= drawn else " " for sign, step in pairs)
        say(f"{line}    {note}".rstrip())
    say("\n  " + " ".join(capital(sign or "_") for sign in puzzle.pattern) + "\n", "bold")


def _say_paragraphs(paragraphs: texts.Paragraphs) -> None:
    for title, text in paragraphs:
        say(f"  {title}: {text}")


def _bar(statistics: RoundStatistics) -> str:
    filled = round(statistics.share * _BAR_WIDTH)
    bar = ("█" * filled).ljust(_BAR_WIDTH, "░")
    return f"{bar} {format_percent(statistics.guessed_percent)}"
