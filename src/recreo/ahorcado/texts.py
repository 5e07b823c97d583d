"""What the window and the terminal both say."""

from recreo.ahorcado.events import WordStarted
from recreo.ahorcado.letters import capital
from recreo.ahorcado.puzzle import Difficulty, GuessResult, Puzzle
from recreo.ahorcado.rounds import Round, RoundOptions
from recreo.ahorcado.statistics import GameStatistics, RoundStatistics, TiedRounds
from recreo.ahorcado.wordlists.extraction import Extraction
from recreo.ahorcado.wordlists.listing import Skipped
from recreo.core.i18n import _, format_list, format_percent, ngettext

Paragraphs = list[tuple[str, str]]


def how_to_play() -> Paragraphs:
    return [
        (
            _("Elige un tema"),
            _("Escribe tu nombre, escoge un tema y decide cuántas palabras tendrá la ronda."),
        ),
        (
            _("Prueba letras"),
            _(
                "Cada casilla esconde una letra. Si aciertas, aparece en todos sus lugares. "
                "La A también destapa la Á, y la Ñ es una letra aparte."
            ),
        ),
        (
            _("Cuida tus intentos"),
            _(
                "Cada letra que no está gasta un intento y hace avanzar el dibujo. "
                "Repetir una letra o pedir la pista no cuesta nada."
            ),
        ),
        (
            _("Tú decides cuándo parar"),
            _(
                "Después de cada palabra puedes seguir o terminar la ronda. "
                "Al final verás tus estadísticas."
            ),
        ),
    ]


def purpose() -> Paragraphs:
    return [
        (
            _("Ganar vocabulario"),
            _("Aciertes o no, cada palabra termina con su significado y su ortografía correcta."),
        ),
        (
            _("Crear estrategias"),
            _("¿Conviene empezar por las vocales? ¿Qué consonantes se usan más? Ponlo a prueba."),
        ),
        (
            _("Hacer deducciones"),
            _(
                "El tema, el largo y las letras descartadas son pistas: "
                "tras una Q casi siempre va una U."
            ),
        ),
        (
            _("Divertirte"),
            _("Juega a solas o con toda la clase, sin internet, e intenta superar tu mejor ronda."),
        ),
    ]


def difficulty_names() -> dict[Difficulty, str]:
    return {
        Difficulty.EASY: _("Fácil"),
        Difficulty.NORMAL: _("Normal"),
        Difficulty.HARD: _("Difícil"),
    }


def attempts(difficulty: Difficulty) -> str:
    return _("{count} intentos").format(count=int(difficulty))


def spelling_mode() -> str:
    return _("Modo ortografía: las vocales con tilde son letras aparte")


def shortage(options: RoundOptions) -> str:
    """Returns the warning that the theme has fewer words than were asked for, or nothing."""
    if options.length == options.words:
        return ""
    return ngettext(
        "«{theme}» solo tiene {count} palabra, así que la ronda será de {count}.",
        "«{theme}» solo tiene {count} palabras, así que la ronda será de {count}.",
        options.length,
    ).format(theme=options.theme.name, count=options.length)


def progress(word: WordStarted) -> str:
    return _("{theme} · Palabra {number} de {total}").format(
        theme=word.round_title, number=word.number, total=word.total
    )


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


def used_letters(puzzle: Puzzle) -> tuple[str, str]:
    right, wrong = (" ".join(map(capital, keys)) or "—" for keys in (puzzle.right, puzzle.wrong))
    return (
        _("✓ Letras acertadas: {letters}").format(letters=right),
        _("✗ Letras falladas: {letters}").format(letters=wrong),
    )


def feedback(result: GuessResult, key: str) -> str:
    return {
        GuessResult.RIGHT: _("¡Bien! La {letter} sí está."),
        GuessResult.WRONG: _("La {letter} no está."),
        GuessResult.REPEATED: _("Ya probaste la {letter}. No gastas ningún intento."),
        GuessResult.IGNORED: _("Escribe una sola letra. No gastas ningún intento."),
    }[result].format(letter=capital(key))


def verdict(puzzle: Puzzle) -> str:
    text = _("¡Adivinaste! Es «{word}».") if puzzle.won else _("Esta vez no. Era «{word}».")
    return text.format(word=puzzle.word.text)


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


def skipped(entry: Skipped) -> str:
    return _("Se omite la línea {line}: {reason}").format(line=entry.line, reason=entry.reason)


def word_count(count: int) -> str:
    return ngettext("{count} palabra", "{count} palabras", count).format(count=count)


def found(extraction: Extraction) -> str:
    return _("{words}. Temas: {themes}. Repetidas: {duplicates}. Omitidas: {skipped}.").format(
        words=word_count(extraction.count),
        themes=len(extraction.themes),
        duplicates=extraction.duplicates,
        skipped=len(extraction.skipped),
    )


def imported(count: int) -> str:
    if not count:
        return _("Ya estaban todas: no cambió nada.")
    return ngettext(
        "Se guardó {count} palabra nueva o cambiada.",
        "Se guardaron {count} palabras nuevas o cambiadas.",
        count,
    ).format(count=count)
