"""How rows of format 3 become rows of format 4, in a database or from an older .recreo file.

Every computer and the server must get the same ids and texts from the same rows, so that these
merge afterwards. That is why this module uses none of Recreo's other code, which may change.
"""

import base64
import hashlib
import json
import re
import unicodedata
from uuid import NAMESPACE_URL, UUID, uuid5


def folded(text: str) -> str:
    """Drops case and accents, but keeps the ñ."""
    letters = unicodedata.normalize("NFC", " ".join(text.casefold().split()))
    bases = ((letter, unicodedata.normalize("NFD", letter)[0]) for letter in letters)
    return "".join(base if base.isascii() and letter != "ñ" else letter for letter, base in bases)


def group_id_for(name: str) -> UUID | None:
    key = "-".join(re.findall(r"\d+|[^\W\d_ºª]+", folded(name)))
    return uuid5(NAMESPACE_URL, f"recreo:group:{key}:1") if name else None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def without_bundles(content: str) -> tuple[str, dict[str, bytes]]:
    """Takes the stages' bundles out of an assignment's content, and returns them by digest."""
    parsed, bundles = json.loads(content), {}
    if parsed["kind"] != "stages":
        return content, {}
    for stage in parsed["stages"]:
        data = base64.b64decode(stage["bundle"])
        stage["bundle"] = digest_of(data)
        bundles[stage["bundle"]] = data
    return json.dumps(parsed), bundles
