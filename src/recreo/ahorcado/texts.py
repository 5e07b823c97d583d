"""Builds the messages that Ahorcado shows to the player, in the window, terminal and browser."""

from recreo.ahorcado.dictation import Dictation
from recreo.ahorcado.events import LetterGuessed, WordStarted
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics, TiedRounds
from recreo.core.i18n import _, format_list, format_percent, ngettext
from recreo.core.text import tidy, without_accent
from recreo.questions.letters import accented_letters, capital
from recreo.questions.vocabulary import Word

Paragraphs = list[tuple[str, str]]


def meaning(word: Word) -> str:
    """Returns the word's definition to show. For a foreign word, it starts with the translation."""
    if word.translation in ("", word.hint):
        return word.hint
    return _("Significa «{translation}». {hint}").format(
        translation=word.translation, hint=word.hint
    )


def example(word: Word) -> str:
    return word.example and f"«{word.example}»"


def risk_feedback(result: GuessResult) -> str:
    """Returns the message for a guess at the whole word that does not fit the letters on show.

    Such a guess costs nothing. Any other result ends the word and needs no message, so it gives "".
    """
    misfit = _("Esa no encaja con las casillas. Revísala: no has perdido nada.")
    return misfit if result is GuessResult.IGNORED else ""


def difficulty_names() -> dict[Difficulty, str]:
    return {
        Difficulty.EASY: _("Fácil"),
        Difficulty.NORMAL: _("Normal"),
        Difficulty.HARD: _("Difícil"),
    }


def attempts(count: int) -> str:
    return _("{count} intentos").format(count=int(count))


def shortage(options: RoundOptions) -> str:
    """Returns a warning if the theme has fewer words than the player asked for, or else ""."""
    if options.length == options.words:
        return ""
    return ngettext(
        "«{theme}» solo tiene {count} palabra, así que la ronda será de {count}.",
        "«{theme}» solo tiene {count} palabras, así que la ronda será de {count}.",
        options.length,
    ).format(theme=options.theme.name, count=options.length)


def progress(word: WordStarted) -> str:
    """Returns the heading of a word in play, such as "Frutas · Palabra 2 de 5".

    If the round takes its words from other themes, as Repaso does, the heading names the word's own
    theme too.
    """
    titles = dict.fromkeys((word.round_title, word.puzzle.theme.name))
    return _("{theme} · Palabra {number} de {total}").format(
        theme=": ".join(titles), number=word.number, total=word.total
    )


def streak(count: int) -> str:
    return _("¡{count} seguidas!").format(count=count) if count > 1 else ""


def resume_question(rounds: list[Round]) -> str:
    return _("Dejaste un juego a medias, en «{theme}». ¿Quieres seguirlo?").format(
        theme=rounds[-1].title
    )


def counters(puzzle: Puzzle) -> list[tuple[str, int]]:
    return [
        (_("Intentos usados"), puzzle.used_attempts),
        (_("Intentos restantes"), puzzle.remaining_attempts),
        (_("Intentos totales"), puzzle.total_attempts),
    ]


def wrong_answers(dictation: Puzzle) -> str:
    answers = " · ".join(dictation.wrong)
    return answers and _("✗ Escribiste: {answers}").format(answers=answers)


def used_letters(puzzle: Puzzle) -> tuple[str, str]:
    right, wrong = (" ".join(map(capital, keys)) or "—" for keys in (puzzle.right, puzzle.wrong))
    return (
        _("✓ Letras acertadas: {letters}").format(letters=right),
        _("✗ Letras falladas: {letters}").format(letters=wrong),
    )


def feedback(guess: LetterGuessed) -> str:
    puzzle, result, key = guess.puzzle, guess.result, guess.key
    if isinstance(puzzle, Dictation):
        return _dictation_feedback(puzzle, result)
    if result is GuessResult.REPEATED and tidy(guess.typed).lower() != key:
        if key in puzzle.right:
            text = _("Aquí la {letter} vale también por la {typed}: ya la tienes.")
        else:
            text = _(
                "La {typed} va junto con la {letter}, y ninguna está. No gastas ningún intento."
            )
        return text.format(letter=capital(key), typed=capital(tidy(guess.typed)))
    return {
        GuessResult.RIGHT: _("¡Bien! La {letter} sí está."),
        GuessResult.WRONG: _("La {letter} no está."),
        GuessResult.REPEATED: _("Ya probaste la {letter}. No gastas ningún intento."),
        GuessResult.IGNORED: _("Escribe una sola letra. No gastas ningún intento."),
    }[result].format(letter=capital(key))


def _dictation_feedback(dictation: Dictation, result: GuessResult) -> str:
    if result is GuessResult.WRONG and dictation.missed_only_accents:
        return _("¡Casi! Solo falta revisar las tildes.")
    return {
        GuessResult.RIGHT: _("¡Bien escrita!"),
        GuessResult.WRONG: _("Todavía no. Arriba están las letras que van bien."),
        GuessResult.REPEATED: _("Ya escribiste eso. No gastas ningún intento."),
        GuessResult.IGNORED: _("Escribe la palabra que oyes y pulsa Enter."),
    }[result]


def spelling_note(puzzle: Puzzle) -> str:
    """Returns a note on a Spanish word's accents and diaeresis, or "" if it has neither."""
    if puzzle.theme.language != "es":
        return ""
    notes = []
    if accented := accented_letters(puzzle.word.text):
        vowels = format_list([capital(without_accent(vowel)) for vowel in dict.fromkeys(accented)])
        notes.append(_("Fíjate: lleva tilde en la {vowels}.").format(vowels=vowels))
    if "ü" in puzzle.word.key:
        notes.append(_("Lleva diéresis: los dos puntos hacen sonar la U."))
    return " ".join(notes)


def verdict(puzzle: Puzzle) -> str:
    if puzzle.risked and not puzzle.won:
        text = _("No era «{risked}», sino «{word}».")
        return text.format(risked=puzzle.risked, word=puzzle.word.text)
    text = _("¡Adivinaste! Es «{word}».") if puzzle.won else _("Esta vez no. Era «{word}».")
    return text.format(word=puzzle.word.text)


def cheer(statistics: RoundStatistics) -> str:
    if not statistics.missed:
        return _("¡Ronda perfecta!")
    if statistics.guessed >= statistics.missed:
        return _("¡Muy bien!")
    return _("¡Buen intento!")


def round_figures(statistics: RoundStatistics) -> Paragraphs:
    guessed, missed = statistics.guessed_percent, statistics.missed_percent
    return [
        (_("Palabras adivinadas"), f"{statistics.guessed} ({format_percent(guessed)})"),
        (_("Palabras no adivinadas"), f"{statistics.missed} ({format_percent(missed)})"),
    ]


def game_figures(statistics: GameStatistics) -> Paragraphs:
    figures = [(_("Rondas jugadas"), str(len(statistics.rounds)))]
    if statistics.rounds:
        figures.append((_("Mejor ronda"), _tied_rounds(statistics.best)))
        figures.append((_("Peor ronda"), _tied_rounds(statistics.worst)))
    return [*figures, (_("Palabra con más acierto"), _top_word(statistics))]


def _tied_rounds(tied: TiedRounds) -> str:
    return ngettext(
        "Ronda {numbers} ({percent})", "Rondas {numbers} ({percent})", len(tied.numbers)
    ).format(
        numbers=format_list(list(map(str, tied.numbers))), percent=format_percent(tied.percent)
    )


def _top_word(statistics: GameStatistics) -> str:
    top = statistics.top_word
    if top is None:
        return _("Ninguna: no adivinaste ninguna palabra")
    return ngettext(
        "{word} ({count} vez, {percent} de letras acertadas)",
        "{word} ({count} veces, {percent} de letras acertadas)",
        top.times_guessed,
    ).format(
        word=top.word.text,
        count=top.times_guessed,
        percent=format_percent(float(top.right_letters) * 100),
    )
