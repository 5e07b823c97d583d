"""Spoils a file at random. Archives are opened first, so that their checksums hide nothing."""

import gzip
import json
import re
import zipfile
from contextlib import suppress
from io import BytesIO

ODD_TEXTS = [
    *("", " ", "0", "-1", "1,5", "1e308", "1e-320", "nan", "-inf", "9" * 5000, "²", "٣", "ñ" * 999),
    *(
        "../x",
        "/",
        "a\\b",
        "%s{0}",
        "&amp;",
        "&#0;",
        "<b>",
        '"',
        "'",
        "=1+1",
        "\t",
        "\n",
        "\0",
        "#",
    ),
    *("\ufeff", "\u0301", "İß", "🙂", ";;;", "|", "XFD1048576", "#separator:", "#guid column:9"),
    *("0001-01-01T00:00:00+09:00", "9999-12-31T23:59:59", "{}", "[]", "[1, 2]"),
]
ODD_VALUES = [None, True, 0, -1, 2, 2**63, 10**400, 0.0, -5.0, 1e18, float("nan"), [], {}, "\ud800"]
_TOKEN = re.compile(rb'"[^"]{0,80}"|[\w.-]+')


def mutated(data, random):
    if random.random() < 0.8:
        if data.startswith(b"PK"):
            return _in_zip(data, random)
        if data.startswith(b"\x1f\x8b"):
            return gzip.compress(mutated(gzip.decompress(data), random), 1, mtime=0)
        with suppress(ValueError):
            return json.dumps(_in_json(json.loads(data), random)).encode()
    for _change in range(random.choice([1, 1, 2, 5])):
        data = _in_bytes(data, random)
    return data


def _in_zip(data, random):
    buffer = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(buffer, "w") as new:
        victim = random.choice(old.namelist())
        for name in old.namelist():
            if name != victim:
                new.writestr(name, old.read(name))
            elif random.random() < 0.9:
                new.writestr(name, mutated(old.read(name), random))
            else:
                new.writestr(random.choice(["../", "/", "a/", "\\", "ñ"]) + name, old.read(name))
    return buffer.getvalue()


def _in_json(value, random):
    if isinstance(value, dict | list) and value and random.random() < 0.95:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.05:
            del value[key]
        else:
            value[key] = _in_json(value[key], random)
        return value
    if isinstance(value, str) and random.random() < 0.5:
        return mutated(value.encode(), random).decode(errors="replace")
    return random.choice([*ODD_VALUES, random.choice(ODD_TEXTS)] * 2 + ODD_TEXTS)


def _in_bytes(data, random):
    start = random.randint(0, len(data))
    end = start + random.choice([0, 1, 2, 4, 30, 300])
    odd = random.choice(ODD_TEXTS).encode()
    if random.random() < 0.5 and (token := _TOKEN.search(data, start)):
        quote = b'"' * token[0].startswith(b'"')
        return data[: token.start()] + quote + odd + quote + data[token.end() :]
    if random.random() < 0.05:
        return data[:start]
    piece = data[start:end]
    new = random.choice([b"", odd, piece * 2, random.randbytes(len(piece)), b"\xff" * len(piece)])
    return data[:start] + new + data[end:]
