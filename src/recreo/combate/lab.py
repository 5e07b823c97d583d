"""Computes charts on the odds of an automatic fight between two characters, with a sentence each.

They show the damage of a blow, the fight's length, the effect of levels, and a simulation.
"""

import math
from typing import NamedTuple

import numpy as np

from recreo.combate import texts
from recreo.combate.character import Character, generic_character
from recreo.combate.odds import Stats, damages, exact_odds
from recreo.combate.personaje import Personaje
from recreo.combate.simulation import simulate
from recreo.core.i18n import _, format_number, format_percent, ngettext
from recreo.core.progress import Report
from recreo.core.sheet_writer import Sheet

_DAMAGE_BINS = 20
_MAP_LEVELS = 10
_Z_95 = 1.959964


class Figure(NamedTuple):
    """One chart about the odds between two fighters: its data, and a sentence that explains it."""

    sentence: str
    sheet: Sheet  # Its first column is the horizontal axis, and the rest are percentages.


class Lab:
    def __init__(self, first: Character, second: Character) -> None:
        self._fighters = (first, second)
        self._names = (f"A: {first}", f"B: {second}")
        self._a, self._b = (Stats.of(fighter.build()) for fighter in self._fighters)
        self.odds = exact_odds(self._a, self._b)

    @property
    def headline(self) -> str:
        return texts.chances(self._names, self.odds.win)

    def damage(self) -> Figure:
        tables = [damages(self._a.power, self._b.defence), damages(self._b.power, self._a.defence)]
        width = math.ceil(max(int(table.max()) for table in tables) / _DAMAGE_BINS)
        # Rounding up leaves the first bin to the blocked blows alone.
        bins = [np.ceil(table / width).astype(int) for table in tables]
        shares = [
            np.bincount(binned, minlength=_DAMAGE_BINS + 1) * 100 / len(binned) for binned in bins
        ]
        rows = [
            (place * width, float(a), float(b))
            for place, (a, b) in enumerate(zip(*shares, strict=True))
        ]
        sentence = _(
            "Un golpe de A quita {a} puntos de vida en promedio, y uno de B, {b}. No se dibujan "
            "los bloqueados, que son el {blocked_a} de los de A y el {blocked_b} de los de B."
        ).format(
            a=format_number(tables[0].mean()),
            b=format_number(tables[1].mean()),
            blocked_a=format_percent(rows[0][1]),
            blocked_b=format_percent(rows[0][2]),
        )
        axis = _("Daño de un golpe, en tramos de {width}").format(width=width)
        return Figure(sentence, Sheet(_("Golpes (%)"), (axis, *self._names), rows))

    def length(self) -> Figure:
        lengths = np.array(self.odds.lengths)
        low, high, last = (
            int(np.searchsorted(lengths.cumsum(), share)) + 1 for share in (0.05, 0.95, 0.9999)
        )
        mean = format_number(self.odds.mean_rounds)
        duration = ngettext(
            "El combate dura {mean} ronda en promedio.",
            "El combate dura {mean} rondas en promedio.",
            1 if mean == "1" else 2,  # A number with decimals takes the plural.
        )
        ending = (
            _("Al menos nueve de cada diez terminan en la ronda {low}.")
            if low == high
            else _("Al menos nueve de cada diez terminan entre la ronda {low} y la {high}.")
        )
        sentence = f"{duration.format(mean=mean)} {ending.format(low=low, high=high)}"
        if self._a.level != self._b.level:
            sentence += " " + _(
                "El de menor nivel ataca, y solo puede ganar, en las rondas impares."
            )
        rows = [
            (rounds, chance * 100) for rounds, chance in enumerate(self.odds.lengths[: last + 1], 1)
        ]
        return Figure(
            sentence, Sheet(_("Combates (%)"), (_("Ronda en que termina"), _("Combates (%)")), rows)
        )

    def levels(self, report: Report) -> Figure:
        own, rival = (_levels_around(fighter.nivel) for fighter in self._fighters)
        rows: list[tuple[float, ...]] = []
        for level in own:
            report(len(rows) / len(own))
            a = Stats.of(generic_character(self._fighters[0].clase, level).build())
            rivals = (
                Stats.of(generic_character(self._fighters[1].clase, other).build())
                for other in rival
            )
            rows.append((level, *(exact_odds(a, b).win[0] * 100 for b in rivals)))
        sentence = _(
            "Cada casilla dice cuántos de cada 100 combates gana A, según su nivel (la fila) y "
            "el de B (la columna). Mira cuánto cambia con un solo nivel."
        )
        return Figure(
            sentence, Sheet(_("Gana A (%)"), (_("Nivel de A / de B"), *map(str, rival)), rows)
        )

    def simulation(self, fights: int, report: Report, seed: int | None = None) -> Figure:
        exact = self.odds.win[0]
        rows = []
        for done, wins, _rounds in simulate(self._a, self._b, fights, seed, report):
            margin = _Z_95 * math.sqrt(exact * (1 - exact) / done)
            shares = (wins / done, exact, max(0, exact - margin), min(1, exact + margin))
            rows.append((done, *(share * 100 for share in shares)))
        sentence = _(
            "En {count} combates, A ganó el {observed}; el valor exacto es {exact}. Con pocos "
            "combates manda la suerte. Con más, la franja se estrecha: en cada punto, 95 de cada "
            "100 simulaciones caen dentro de ella."
        ).format(
            count=fights, observed=format_percent(rows[-1][1]), exact=format_percent(exact * 100)
        )
        if exact in (0, 1):
            sentence = _(
                "Aquí no hay suerte que valga: la diferencia de nivel decide todos los combates."
            )
        header = (
            _("Combates"),
            _("Observado"),
            _("Exacto"),
            _("Franja: desde"),
            _("Franja: hasta"),
        )
        return Figure(sentence, Sheet(_("Gana A (%)"), header, rows))


def _levels_around(level: int) -> range:
    highest_first = Personaje.NIVEL_MAXIMO + 1 - _MAP_LEVELS
    first = min(max(Personaje.NIVEL_MINIMO, level - _MAP_LEVELS // 2), highest_first)
    return range(first, first + _MAP_LEVELS)
