"""Spoils values inside JSON, but keeps their types, so that most files pass the outer checks."""

import gzip
import json
import re
from contextlib import suppress

from tests.support.mutation import ODD_TEXTS, mutated
from tests.support.recreo_files import packed, unpacked

_WHOLE_NUMBERS = [0, -1, 1, 2, 7, 1000, 2**31, 2**63 - 1, 1 - 2**63, 10**400]
_NUMBERS = [0.0, -5.0, -60.0, 0.1, 1e-320, 1e9, 9e18, -9e18]
_MOMENTS = ["1900-01-01 00:00:00+00:00", "2999-12-31 23:59:59+00:00", "2026-12-29 00:00:00-12:00"]
_DAYS = ["0001-01-01", "9999-12-31", "20260331", "2026-W01-1"]
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SHARE_OF_ANY_DAMAGE = 0.2


def with_odd_values(data, random):
    if random.random() < _SHARE_OF_ANY_DAMAGE:
        return mutated(data, random)
    content, spoiler = json.loads(data), _Spoiler(data, random)
    for _change in range(random.choice([1, 1, 2, 4])):
        content = spoiler.spoilt(content)
    return json.dumps(content).encode()


def with_odd_rows(data, random):
    """Takes a .recreo file of formats 1 to 3, and leaves its tables and columns as they are."""
    text = gzip.decompress(data)
    content, spoiler = json.loads(text), _Spoiler(text, random)
    filled = [table["rows"] for table in content["tables"].values() if table["rows"]]
    for _change in range(random.choice([1, 2, 4])):
        spoiler.spoilt(random.choice(filled))
    return gzip.compress(json.dumps(content).encode(), 1, mtime=0)


def with_odd_pages(data, random, keys=()):
    """Takes a .recreo file of today, spoils its rows, and gives it true hashes and signatures."""
    content = unpacked(data)
    _spoil_pages(content["pages"], random)
    return packed(content, keys)


def with_odd_manifest(data, random):
    return packed(unpacked(data), (), lambda text: with_odd_values(text, random))


def with_odd_message(data, random):
    """Takes a sync's request or answer, and most often spoils only its rows."""
    if random.random() < 0.3:
        return with_odd_values(data, random)
    content = json.loads(data)
    _spoil_pages(content["pages"], random)
    return json.dumps(content).encode()


def _spoil_pages(pages, random):
    spoiler = _Spoiler(json.dumps(pages).encode(), random)
    for _change in range(random.choice([1, 2, 4])):
        rows = random.choice([page["rows"] for page in pages if page["rows"]])
        if random.random() < 0.1:
            rows.append(spoiler.spoilt(list(random.choice(rows))))
        elif random.random() < 0.1:
            rows.remove(random.choice(rows))
        else:
            spoiler.spoilt(rows)


class _Spoiler:
    def __init__(self, data, random):
        self._random = random
        self._ids = sorted({*_UUID.findall(data.decode()), "0" * 32})

    def spoilt(self, value):
        """Changes one value, however deep. A list or an object is changed in place."""
        choice = self._random.choice
        match value:
            case list([_, *_]) | dict() if value:
                keys = list(value) if isinstance(value, dict) else range(len(value))
                # A long value has more in it to spoil.
                (key,) = self._random.choices(keys, [len(str(value[k])) ** 0.3 + 1 for k in keys])
                value[key] = self.spoilt(value[key])
                return value
            case bool():
                return not value
            case int():
                return choice(_WHOLE_NUMBERS)
            case float():
                return choice(_NUMBERS)
            case str():
                return self._text(value)
        return choice(choice([_WHOLE_NUMBERS, ODD_TEXTS, self._ids, _DAYS]))

    def _text(self, text):
        choice = self._random.choice
        if _UUID.fullmatch(text):
            return choice(self._ids)
        if re.match(r"\d{4}-\d\d-\d\d", text):
            return choice(_MOMENTS if len(text) > len(_DAYS[0]) else _DAYS)
        if text.startswith(("{", "[")):
            with suppress(ValueError):
                return json.dumps(self.spoilt(json.loads(text)) if text != "{}" else self._edits())
        if self._random.random() < 0.5:
            return choice([*ODD_TEXTS, "\ud800"])
        return mutated(text.encode(errors="replace"), self._random).decode(errors="replace")

    def _edits(self):
        field = self._random.choice(["name", "value", "content", "tries", "?"])
        return {field: self._random.choice(_WHOLE_NUMBERS)}
