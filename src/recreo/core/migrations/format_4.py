"""Helpers that upgrade old data, in a database or in a .recreo file from a USB stick, to format 4.

They give each group an id, and take embedded files out of assignments.

Every computer and the server must derive the same ids and texts from the same rows, or the rows
would not merge afterwards. So this module repeats a few helpers instead of importing Recreo's own,
which may change.
"""

import base64
import hashlib
import json
import re
import unicodedata
from uuid import NAMESPACE_URL, UUID, uuid5


def folded(text: str) -> str:
    """Returns the text in lower case, with single spaces and no accents. The ñ is kept."""
    letters = unicodedata.normalize("NFC", " ".join(text.casefold().split()))
    bases = ((letter, unicodedata.normalize("NFD", letter)[0]) for letter in letters)
    return "".join(base if base.isascii() and letter != "ñ" else letter for letter, base in bases)


def group_id_for(name: str) -> UUID | None:
    key = "-".join(re.findall(r"\d+|[^\W\d_ºª]+", folded(name)))
    return uuid5(NAMESPACE_URL, f"recreo:group:{key}:1") if name else None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def without_bundles(content: str) -> tuple[str, dict[str, bytes]]:
    """Takes the puzzle stages' files out of an old assignment's JSON, so they can be stored apart.

    Each embedded file is replaced by its digest, a hash of its content. Returns the new JSON, and
    the files by digest.
    """
    parsed, bundles = json.loads(content), {}
    if parsed["kind"] != "stages":
        return content, {}
    for stage in parsed["stages"]:
        data = base64.b64decode(stage["bundle"])
        stage["bundle"] = digest_of(data)
        bundles[stage["bundle"]] = data
    return json.dumps(parsed), bundles
