"""Keeps each pupil's measurements and predictions in the laboratory from one visit to the next.

They are stored among the pupil's preferences, so they follow the pupil to other computers.
"""

from contextlib import suppress
from random import Random

from pydantic import TypeAdapter, ValidationError

from recreo.core.database import Database
from recreo.maquinas.play.lab import Bench, Notes
from recreo.maquinas.play.lab_missions import Mission
from recreo.pupils.identity import Player
from recreo.pupils.preferences import preferences_of, store_preferences

_NOTES = TypeAdapter(Notes)


class LabWork:
    """Loads and saves one pupil's progress in each of the physics laboratory's experiments."""

    def __init__(self, database: Database, pupil: Player, random: Random) -> None:
        self._database, self._pupil, self._random = database, pupil, random
        self._stored = preferences_of(database, pupil)
        self._benches: dict[Mission, Bench] = {}
        self._saved: dict[Mission, Notes] = {}

    def bench_for(self, mission: Mission) -> Bench:
        """Returns the mission's bench as the pupil left it."""
        if mission not in self._benches:
            bench = self._benches[mission] = Bench(mission, self._random)
            with suppress(ValidationError):  # They have no notes, or damaged ones.
                bench.resume(_NOTES.validate_json(self._stored.get(_name_of(mission), "")))
            self._saved[mission] = bench.notes
        return self._benches[mission]

    def start_again(self, mission: Mission) -> None:
        self._benches[mission] = Bench(mission, self._random)

    def save(self) -> None:
        """Stores the notes of every bench that has changed."""
        for mission, bench in self._benches.items():
            if (notes := bench.notes) != self._saved.get(mission):
                text = _NOTES.dump_json(notes).decode()
                store_preferences(self._database, self._pupil, {_name_of(mission): text})
                self._saved[mission] = notes


def _name_of(mission: Mission) -> str:
    return f"maquinas.lab.{mission.title}"
