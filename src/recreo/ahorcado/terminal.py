"""Ahorcado in the terminal."""

from contextlib import suppress
from random import Random

from recreo.ahorcado import texts
from recreo.ahorcado.coach import advice_for, praise_for
from recreo.ahorcado.game import Game
from recreo.ahorcado.letters import capital
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.rounds import MAX_ROUND_WORDS, RoundOptions
from recreo.ahorcado.statistics import RoundStatistics
from recreo.ahorcado.vocabulary import Theme
from recreo.core.database import Database
from recreo.core.errors import RecreoError
from recreo.core.i18n import _, format_percent
from recreo.core.players import Player, Players
from recreo.core.terminal import ask, ask_choice, ask_yes_no, say

_GALLOWS = ("  ┌────┐ ", "  │    │ ", "  │    O ", "  │   /|\\", "  │   / \\", " ─┴──────")
# The part of the drawing, from 1 to 10, to which each character belongs.
_PARTS = ("  233333 ", "  2    4 ", "  2    5 ", "  2   768", "  2   9 A", " 11111111")
_BAR_WIDTH = 30


def play(seed: int | None, *, spelling: bool) -> None:
    say(_("AHORCADO"), "bold")
    with suppress(EOFError):
        while True:
            say()
            options = [_("Cómo jugar"), _("Para qué sirve"), _("Jugar"), _("Salir")]
            match ask_choice(_("Elige una opción:"), options, default=2):
                case 0:
                    _show(texts.how_to_play())
                case 1:
                    _show(texts.purpose())
                case 2:
                    _play_game(Random(seed), spelling)
                    break
                case _:
                    break


def _play_game(random: Random, spelling: bool) -> None:
    database = Database()
    game = Game(database, _ask_player(Players(database)), random)
    say(_("¡Hola, {name}!").format(name=game.player.name))
    unfinished = game.unfinished()
    if unfinished and ask_yes_no(texts.resume_question(unfinished)):
        game.rounds = unfinished
    with suppress(EOFError, KeyboardInterrupt):  # leaving in any way shows the statistics
        is_resuming = bool(game.rounds)
        while True:
            if not is_resuming:
                game.start_round(_ask_options(game.themes_to_choose(), spelling))
            _play_round(game)
            is_resuming = False
            if not ask_yes_no(_("¿Quieres jugar otra ronda?")):
                break
    say("\n" + _("Estadísticas del juego"), "bold")
    _show(texts.game_figures(game.statistics))
    for number, each in enumerate(game.statistics.rounds, 1):
        say(f"  {number:>3} {_bar(each)}")
    game.end()


def _ask_player(players: Players) -> Player:
    while True:
        try:
            return players.find_or_add(ask(_("¿Cómo te llamas?")))
        except RecreoError as error:
            say(str(error), "yellow")


def _play_round(game: Game) -> None:
    round_ = game.rounds[-1]
    while puzzle := round_.next_puzzle:
        say("\n" + texts.progress(round_, puzzle), "bold")
        _play_word(game, puzzle)
        if not puzzle.over or (round_.next_puzzle and not ask_yes_no(_("¿Quieres continuar?"))):
            break
    game.end_round()
    if round_.played:
        statistics = RoundStatistics.of(round_.played)
        say("\n" + _("Estadísticas de la ronda"), "bold")
        _show(texts.round_figures(statistics))
        say(f"  {_bar(statistics)}\n")


def _ask_options(themes: list[Theme], spelling: bool) -> RoundOptions:
    say()
    theme = themes[ask_choice(_("Elige un tema:"), [each.name for each in themes])]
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


def _play_word(game: Game, puzzle: Puzzle) -> None:
    """Returns when the word is over or the player ends the round."""
    _draw(puzzle)
    while not puzzle.over:
        typed = ask(_("Letra («?» pista, «*» consejo, «!» terminar la ronda):"))
        if typed == "!":
            return
        if typed == "?":
            say(_("Pista: {hint}").format(hint=puzzle.ask_for_hint()), "cyan")
            continue
        if typed == "*":
            puzzle.hint_used = True
            say(advice_for(puzzle, game.themes), "cyan")
            continue
        result = puzzle.guess(typed)
        game.save(puzzle if puzzle.over else None)
        style = {GuessResult.RIGHT: "green", GuessResult.WRONG: "red"}.get(result, "yellow")
        say(texts.feedback(result, puzzle.alphabet.key_for(typed) or ""), style)
        _draw(puzzle)
    say(texts.verdict(puzzle), "bold green" if puzzle.won else "bold red")
    emoji = "" if puzzle.word.picture.startswith("#") else puzzle.word.picture
    say(f"{emoji} {puzzle.word.hint}".strip())
    say(praise_for(puzzle, game.themes), "cyan")


def _draw(puzzle: Puzzle) -> None:
    drawn = max(Difficulty) - puzzle.remaining_attempts
    notes = [f"{name}: {count}" for name, count in texts.counters(puzzle)]
    notes += [*texts.used_letters(puzzle), ""]
    say()
    for signs, parts, note in zip(_GALLOWS, _PARTS, notes, strict=True):
        pairs = zip(signs, parts.replace(" ", "0"), strict=True)
        line = "".join(sign if int(part, 16) <= drawn else " " for sign, part in pairs)
        say(f"{line}    {note}".rstrip())
    say("\n  " + " ".join(capital(sign or "_") for sign in puzzle.pattern) + "\n", "bold")


def _show(paragraphs: texts.Paragraphs) -> None:
    for title, text in paragraphs:
        say(f"  {title}: {text}")


def _bar(statistics: RoundStatistics) -> str:
    filled = round(statistics.share * _BAR_WIDTH)
    return f"{'█' * filled:░<{_BAR_WIDTH}} {format_percent(statistics.guessed_percent)}"
