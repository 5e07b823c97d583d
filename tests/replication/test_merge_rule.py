"""Computers with wrong clocks edit and merge at random, beside a record of who had seen what."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

import pytest
import time_machine

from recreo.core.database import Database
from recreo.pupils.players import Players
from recreo.pupils.pupil_details import Details
from recreo.questions.library import Library
from recreo.questions.vocabulary import Word, built_in_themes
from recreo.replication.exporting import export_progress
from recreo.replication.merging import merge_files
from tests.support.recreo_files import page_of, unpacked
from tests.support.themes import change_words

NOW = datetime(2026, 3, 1, tzinfo=UTC)
SKEWS = [timedelta(days=days) for days in (-9000, 0, 4000)]
STEPS = 30
BUILT_IN = built_in_themes()[0]


class Edit(NamedTuple):
    id: int
    field: str
    value: object
    seen: frozenset


class Computer:
    """It has one pupil, a list of its own and a built-in one, each with a word to edit."""

    def __init__(self, path):
        self.database = Database(path)
        self.players, self.library = Players(self.database), Library(self.database)
        self.seen = frozenset()

    def set_up(self):
        self.players.enrol([Details("Ana", "Paz", "5A")])
        change_words(self.library, self.library.create("Ríos"), add=[Word("Nilo", "río")])

    def themes(self):
        themes = {theme.id: theme for theme in self.library.all()}
        own = self.library.own_first()[0]
        return {"own": (own, Word("Nilo")), "built-in": (themes[BUILT_IN.id], BUILT_IN.words[0])}

    def fields(self):
        (pupil,) = self.players.with_removed()
        fields = {
            "pupil given_names": pupil.details.given_names,
            "pupil group": pupil.group,
            "pupil removed": pupil.is_removed,
        }
        for kind, (theme, word) in self.themes().items():
            fields[f"{kind} name"] = theme.name
            fields[f"{kind} hidden"] = theme.hidden
            fields[f"{kind} has_word"] = any(each.key == word.key for each in theme.words)
        return fields

    def edit(self, field, value):
        kind, name = field.split()
        if kind == "pupil":
            (pupil,) = self.players.with_removed()
            if name == "removed":
                (self.players.remove if value else self.players.restore)([pupil])
            else:
                self.players.edit(pupil, replace(pupil.details, **{name: value}))
            return
        theme, word = self.themes()[kind]
        if name == "name":
            self.library.rename(theme, value)
        elif name == "hidden":
            self.library.set_hidden([theme], value)
        else:
            change_words(self.library, theme, **{"add" if value else "remove": [word]})


def allowed_values(field, seen, edits):
    """Returns the values of the edits that nobody edited again after seeing them."""
    known = [edit for edit in edits if edit.field == field and edit.id in seen]
    return {edit.value for edit in known if not any(edit.id in other.seen for other in known)}


def play(seed, kinds, skews, folder, empty):
    """Checks the rule after every step, and returns each computer's last file."""
    random, edits, files, numbers = Random(seed), [], [], count()
    folder.mkdir()
    computers = [Computer(shutil.copy(empty, folder / f"{place}.db")) for place in range(3)]
    for computer, skew in zip(computers, skews, strict=True):
        with time_machine.travel(NOW + skew):
            computer.set_up()
    start = computers[0].fields()
    focus = [field for field in start if field.split()[0] in kinds]

    def export(computer):
        return export_progress(computer.database, folder / f"{next(numbers)}.recreo")

    for step in range(STEPS):
        computer, skew = random.choice(list(zip(computers, skews, strict=True)))
        with time_machine.travel(NOW + skew + timedelta(hours=step)):
            if files and random.random() < 0.45:
                path, seen = random.choice(files[-6:])  # It may be a stale file.
                merge_files(computer.database, [path])
                computer.seen |= seen
            else:
                field = random.choice(focus)
                old = computer.fields()[field]
                value = not old if isinstance(old, bool) else f"V{random.randrange(10**9)}"
                computer.edit(field, value)
                edits.append(Edit(step, field, value, computer.seen))
                computer.seen |= {step}
                files.append((export(computer), computer.seen))
        for field, value in computer.fields().items():
            allowed = allowed_values(field, computer.seen, edits) or {start[field]}
            assert value in allowed, f"step {step}, {field}"
    for computer in computers:
        paths = [path for path, _seen in files]
        merge_files(computer.database, random.sample(paths, len(paths)) + paths[:2])
    return [export(computer).read_bytes() for computer in computers]


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    return Database(tmp_path_factory.mktemp("empty") / "recreo.db").path


# Edits that keep to one pupil or one list often meet in a row, and in a field.
@pytest.mark.parametrize(
    ("seed", "kinds"), [(0, ["pupil"]), (1, ["pupil"]), (2, ["own"]), (3, ["built-in"])], ids=str
)
def test_no_merge_undoes_an_edit_and_every_order_gives_the_same_data(seed, kinds, tmp_path, empty):
    assert len(set(play(seed, kinds, SKEWS, tmp_path / "school", empty))) == 1


def edited_part(data):
    """Leaves out the passwords, which are drawn at random, and the year in which a group began."""
    content = unpacked(data)
    for row in (groups := page_of(content, "groups"))["rows"]:
        del row[groups["columns"].index("year")]
    return [page for page in content["pages"] if page["table"] != "passwords"]


def test_the_clocks_make_no_difference(tmp_path, empty):
    kinds = ["pupil", "own", "built-in"]
    one = play(7, kinds, SKEWS, tmp_path / "one", empty)
    other = play(7, kinds, SKEWS[::-1], tmp_path / "other", empty)
    assert list(map(edited_part, other)) == list(map(edited_part, one))
